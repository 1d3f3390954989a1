import type { VNode } from 'preact';
import { Legend } from '#renderer/widgets/legend.tsx';
import { ViewerCard } from '#renderer/widgets/side-card.tsx';
import { summaryOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import type { GenerationViewer } from './generation-viewer';

export function GenerationCard({ making }: { making: GenerationViewer }): VNode {
  return (
    <ViewerCard label={making.title}>
      <p class="muted">{summaryOf(making.generator)}</p>
      <Legend algorithm={making.generator} />
      {making.showsArrows && <p class="muted">{t('cellNotes.arrows')}</p>}
    </ViewerCard>
  );
}
