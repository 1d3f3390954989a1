import { SaveOff, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '#shared/text/translate';
import type { LongJob } from '../host/jobs';
import type { EscapeLayer } from '../shell/panel-stack';
import { Button } from './button';
import { useEscape } from './hooks';
import { useServices } from './shell-context';

/** The notice and any long work, in the half of the window that the player is not in. */
export function Messages(): VNode {
  const { notices, jobs, board, outbox } = useServices();
  const notice = notices.current.value;
  const hasButtons = notice?.tone === 'error' || notice?.button !== undefined;
  const saveError = outbox.saveError.value;
  const { camera, focus } = board;
  const playerIsLow = focus !== undefined && camera.toPixel(focus).y > camera.view.height * 0.6;
  return (
    <div class={`messages ${playerIsLow ? 'high' : 'low'}`}>
      {saveError && (
        <div class="card notice unsaved" role="alert" data-testid="unsaved">
          <SaveOff size={18} aria-hidden />
          <span>
            {saveError.message} {t('saving.retrying')}
          </span>
        </div>
      )}
      {jobs.long.value.map((job) => (
        <JobProgress key={job.id} job={job} />
      ))}
      <div
        class={notice ? `card notice ${notice.tone}` : ''}
        onPointerMove={() => notices.stopTimer()}
        onPointerLeave={() => notices.startTimer()}
        onPointerUp={() => hasButtons || notices.clear()}
      >
        <div role="status" data-testid="notice">
          {notice?.text}
        </div>
        {notice?.button && (
          <Button label={notice.button.label} kind="outlined" tooltip="Enter" onClick={() => notices.accept()} />
        )}
        {hasButtons && <Dismiss layer={notice?.isQuestion ? 'question' : 'message'} onClose={() => notices.clear()} />}
      </div>
    </div>
  );
}

function Dismiss({ layer, onClose }: { layer: EscapeLayer; onClose: () => void }): VNode {
  useEscape(onClose, layer);
  return <Button icon={X} label={t('close')} showLabel="never" onClick={onClose} />;
}

function JobProgress({ job }: { job: LongJob }): VNode {
  useEscape(job.cancel, 'message');
  return (
    <div class="card progress">
      <span>{job.label}</span>
      {job.fraction.value === undefined ? (
        <progress key="unknown" aria-label={job.label} />
      ) : (
        <progress key="known" aria-label={job.label} value={job.fraction.value} />
      )}
      <Button label={t('cancel')} kind="outlined" onClick={job.cancel} />
    </div>
  );
}
