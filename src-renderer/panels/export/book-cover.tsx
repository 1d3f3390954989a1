import type { VNode } from 'preact';
import { choicesOf, SwitchField } from '#renderer/widgets/fields.tsx';
import { useJob } from '#renderer/widgets/use-job';
import type { PrintPage } from '#shared/print/book';
import { COVER_DESIGNS, type CoverOrder, designOf, STOCKS } from '#shared/print/cover';
import { t } from '#shared/text/translate';
import type { UserError } from '#shared/text/user-error';
import { useApp } from '../app-context';
import { PageView } from './page-view';

const POINTS_PER_INCH = 72;

/** The whole cover of the open book, with the choice of its design and of the paper that decides its spine. */
export function BookCover({ mayShow, savingError }: { mayShow: boolean; savingError?: UserError }): VNode {
  const { book, client } = useApp();
  const { order } = book;
  const preview = useJob(
    async (job) => (mayShow ? client.call('export.coverPage', { job, order }) : undefined),
    [order, mayShow],
  );
  const error = savingError ?? preview.error;
  const change = (changes: CoverOrder): void => book.change({ cover: { ...order.cover, ...changes } });
  return (
    <div class="book-cover">
      <SwitchField
        label={t('cover.design')}
        takesFocus
        choices={choicesOf(COVER_DESIGNS, 'cover.designs')}
        value={designOf(order)}
        onChange={(design) => change({ design })}
      />
      <SwitchField
        label={t('cover.stock')}
        choices={choicesOf(STOCKS, 'cover.stocks')}
        value={order.cover?.stock ?? STOCKS[0]}
        onChange={(stock) => change({ stock })}
      />
      <div class="live-preview paper-preview" aria-busy={preview.busy}>
        {error ? <p role="alert">{error.message}</p> : preview.value && <PageView page={preview.value} />}
        {!error && !preview.value && preview.busy && <p class="muted">{t('cover.making')}</p>}
      </div>
      <p class="muted" data-testid="cover-size">
        {!error && preview.value && sizeOf(preview.value)}
      </p>
    </div>
  );
}

function sizeOf(cover: PrintPage): string {
  const [width, height] = [cover.width, cover.height].map((side) => Number((side / POINTS_PER_INCH).toFixed(3)));
  return t('cover.size', { width, height, pages: cover.pageCount });
}
