import type { VNode } from 'preact';
import { summaryOf } from '../../../src-shared/text/format';
import { t } from '../../../src-shared/text/translate';
import { Legend } from '../../widgets/legend';
import { useShell } from '../../widgets/shell-context';
import { SideCard } from '../../widgets/side-card';
import type { Making } from './making';

export function MakingCard({ making }: { making: Making }): VNode {
  const { director } = useShell();
  return (
    <SideCard label={making.title} onClose={() => director.closeViewer()}>
      <h2>{making.title}</h2>
      <p class="muted">{summaryOf(making.generator)}</p>
      <Legend algorithm={making.generator} />
      {making.showsArrows && <p class="muted">{t('cellNotes.arrows')}</p>}
    </SideCard>
  );
}
