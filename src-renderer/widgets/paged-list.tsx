import type { ComponentChildren, VNode } from 'preact';
import { t } from '#shared/text/translate';
import { Button } from './button';
import type { Pages } from './use-pages';

interface PagedListProps<Row> {
  readonly pages: Pages<Row>;
  /** What to say when there is nothing, and how to get something. */
  readonly empty: string;
  /** A button that leads there. */
  readonly offer?: VNode;
  readonly children: (rows: readonly Row[]) => ComponentChildren;
}

export function PagedList<Row>({ pages: { rows, loadMore }, empty, offer, children }: PagedListProps<Row>): VNode {
  return (
    <div class="paged" aria-busy={!rows}>
      {rows &&
        (rows.length > 0 ? (
          children(rows)
        ) : (
          <div class="empty">
            <p>{empty}</p>
            {offer}
          </div>
        ))}
      {loadMore && <Button label={t('records.more')} kind="outlined" onClick={loadMore} />}
    </div>
  );
}
