import type { VNode } from 'preact';
import { Legend } from '#renderer/widgets/legend.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { SideCard } from '#renderer/widgets/side-card.tsx';
import { summaryOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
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
