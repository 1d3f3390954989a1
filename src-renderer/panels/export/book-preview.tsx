import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BookRequest } from '../../../src-shared/ipc/exchange';
import { t } from '../../../src-shared/text/translate';
import { Button } from '../../widgets/button';
import { useJob } from '../../widgets/use-job';
import { useApp } from '../app-context';
import { SheetView } from './sheet-view';

export function BookPreview({ order }: { order: BookRequest }): VNode {
  const { client } = useApp();
  const [wanted, setWanted] = useState(0);
  const { startPicture, finishPicture, ...rest } = order;
  const complete = [order.count, order.weave ?? 0, order.floors ?? 1].every(Number.isFinite);
  const { value: sheet, error } = useJob(
    async (job) => (complete ? client.call('export.bookPage', { job, order, page: wanted }) : undefined),
    [JSON.stringify(rest), startPicture, finishPicture, wanted],
  );
  const total = sheet?.pageCount ?? 1;
  const page = Math.min(wanted, total - 1);
  // Round the ends, so that the answers are one click from the first page.
  const turn = (way: number): void => setWanted((page + way + total) % total);
  return (
    <div class="stack">
      <div class="live-preview paper-preview">
        {error ? <p role="alert">{error.message}</p> : sheet && <SheetView sheet={sheet} />}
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
