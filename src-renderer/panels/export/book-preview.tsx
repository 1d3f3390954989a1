import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '#renderer/widgets/button.tsx';
import { t } from '#shared/text/translate';
import type { UserError } from '#shared/text/user-error';
import type { PageLoader } from './page-loader';
import { PageView } from './page-view';

interface PreviewProps {
  readonly loader: PageLoader;
  readonly page: number;
  readonly savingError?: UserError;
}

/** One page at a readable size, or why the book cannot be made. */
export function BookPreview({ loader, page, savingError }: PreviewProps): VNode {
  loader.foremost = page;
  useLayoutEffect(() => loader.want(page), [loader, page]);
  const shown = loader.page(page);
  const error = savingError ?? loader.outline.error ?? shown.error;
  return (
    <div class="live-preview paper-preview" aria-busy={!shown.isCurrent && !error}>
      {error ? <p role="alert">{error.message}</p> : shown.value && <PageView page={shown.value} />}
    </div>
  );
}

interface PagerProps {
  readonly page: number;
  readonly total: number;
  readonly onTurn: (page: number) => void;
}

export function Pager({ page, total, onTurn }: PagerProps): VNode {
  // Paging wraps around, so that the answers are one click from the first page.
  const turn = (way: number): void => onTurn((page + way + total) % total);
  return (
    <div class="row pager">
      <Button icon={ChevronLeft} label={t('booklet.previous')} showLabel="never" onClick={() => turn(-1)} />
      <span class="muted" data-testid="page">
        {t('booklet.page', { page: page + 1, total })}
      </span>
      <Button icon={ChevronRight} label={t('booklet.next')} showLabel="never" onClick={() => turn(1)} />
    </div>
  );
}
