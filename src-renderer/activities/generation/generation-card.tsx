import type { VNode } from 'preact';
import { Legend } from '#renderer/widgets/legend.tsx';
import { ViewerCard } from '#renderer/widgets/side-card.tsx';
import { summaryOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { TracePanel } from '../trace/trace-panel';
import type { GenerationViewer } from './generation-viewer';

export function GenerationCard({ viewer }: { viewer: GenerationViewer }): VNode {
  return (
    <ViewerCard label={viewer.title} size={viewer.inspector && 'medium'}>
      <p class="muted">{summaryOf(viewer.generator)}</p>
      {viewer.inspector && <TracePanel inspector={viewer.inspector} transport={viewer.transport} />}
      <Legend algorithm={viewer.generator} />
      {viewer.showsArrows && <p class="muted">{t('cellNotes.arrows')}</p>}
    </ViewerCard>
  );
}
