import type { VNode } from 'preact';
import type { AlgorithmInfo } from '../../src-shared/ipc/catalogue';
import { Mark } from '../../src-shared/recording/recording';
import { summaryOf, titleOf } from '../../src-shared/text/format';
import type { Making } from '../activities/generation/making';
import { useApp } from './shell-context';
import { SideCard } from './side-card';

/** What an algorithm's colours mean. */
export function Legend({ algorithm }: { algorithm: AlgorithmInfo }): VNode {
  const { marks } = useApp().board.palette;
  const sets = `conic-gradient(${[0, 1, 2, 3].map((set) => `${marks[Mark.Set + set]} 0 ${25 * (set + 1)}%`).join()})`;
  return (
    <ul class="legend">
      {algorithm.legend?.map((entry) => (
        <li key={entry.id}>
          <i style={{ background: entry.mark === Mark.Set ? sets : marks[entry.mark] }} />
          {titleOf(entry)}
        </li>
      ))}
    </ul>
  );
}

export function MakingCard({ making }: { making: Making }): VNode {
  const { director } = useApp();
  return (
    <SideCard label={making.title} onClose={() => director.endScreening()}>
      <h2>{making.title}</h2>
      <p class="muted">{summaryOf(making.generator)}</p>
      <Legend algorithm={making.generator} />
    </SideCard>
  );
}
