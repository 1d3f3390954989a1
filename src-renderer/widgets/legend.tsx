import type { VNode } from 'preact';
import type { AlgorithmInfo } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { titleOf } from '#shared/text/format';
import type { Palette } from '../board/paint/palette';
import { useShell } from './shell-context';

/** What an algorithm's colours mean: on the board, unless another palette is given. */
export function Legend({ algorithm, palette }: { algorithm: AlgorithmInfo; palette?: Palette }): VNode {
  const { board } = useShell();
  const { marks } = palette ?? board.palette;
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
