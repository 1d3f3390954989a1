import type { VNode } from 'preact';
import { Legend } from '#renderer/widgets/legend.tsx';
import { ViewerCard } from '#renderer/widgets/side-card.tsx';
import { summaryOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { TracePanel } from '../trace/trace-panel';
import type { GenerationViewer } from './generation-viewer';

export function GenerationCard({ making }: { making: GenerationViewer }): VNode {
  return (
    <ViewerCard label={making.title} size={making.inspector && 'medium'}>
      <p class="muted">{summaryOf(making.generator)}</p>
      {making.inspector && <TracePanel inspector={making.inspector} transport={making.transport} />}
      <Legend algorithm={making.generator} />
      {making.showsArrows && <p class="muted">{t('cellNotes.arrows')}</p>}
    </ViewerCard>
  );
}
