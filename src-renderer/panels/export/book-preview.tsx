import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#renderer/widgets/button.tsx';
import { useJob } from '#renderer/widgets/use-job';
import type { BookRequest } from '#shared/ipc/exchange';
import { t } from '#shared/text/translate';
import type { UserError } from '#shared/text/user-error';
import { useApp } from '../app-context';
import { inputsOf } from './book-form';
import { PageView } from './page-view';

export function BookPreview({ order, savingError }: { order: BookRequest; savingError?: UserError }): VNode {
  const { client } = useApp();
  const [wanted, setWanted] = useState(0);
  const complete = [order.count, order.weave ?? 0, order.floors ?? 1].every(Number.isFinite);
  const preview = useJob(
    async (job) => (complete ? client.call('export.bookPage', { job, order, page: wanted }) : undefined),
    [...inputsOf(order), wanted],
  );
  const shown = preview.value;
  // While the job is busy, its error is still that of the order before.
  const error = savingError ?? (preview.busy ? undefined : preview.error);
  const total = shown?.pageCount ?? 1;
  const page = Math.min(wanted, total - 1);
  // Paging wraps around, so that the answers are one click from the first page.
  const turn = (way: number): void => setWanted((page + way + total) % total);
  return (
    <div class="stack">
      <div class="live-preview paper-preview">
        {error ? <p role="alert">{error.message}</p> : shown && <PageView page={shown} />}
      </div>
      <div class="row pager">
        <Button icon={ChevronLeft} label={t('booklet.previous')} showLabel="never" onClick={() => turn(-1)} />
        <span class="muted" data-testid="page">
          {t('booklet.page', { page: page + 1, total })}
        </span>
        <Button icon={ChevronRight} label={t('booklet.next')} showLabel="never" onClick={() => turn(1)} />
      </div>
    </div>
  );
}
