import { BookOpen, FilePlus2, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { printedOrder } from '#renderer/shell/open-book';
import { Button } from '#renderer/widgets/button.tsx';
import { useIsInSight } from '#renderer/widgets/hooks';
import { PagedList } from '#renderer/widgets/paged-list.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { usePages } from '#renderer/widgets/use-pages';
import type { BookId } from '#shared/ipc/books';
import { Arrangement } from '#shared/print/arrangement';
import { formatAgo, formatDate } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { PageView } from '../export/page-view';
import { useBin } from '../records/bin';

export function BooksTab(): VNode {
  const { book, client, notices, outbox, panels } = useApp();
  const pages = usePages((offset) => outbox.settled().then(() => client.call('book.list', { offset })), null);
  const bin = useBin('book', ({ name }) => name || t('booklet.firstTitle'), pages.reload);
  const open = async (id: BookId): Promise<void> => {
    try {
      await book.open(id);
      if (panels.dialog.value === 'books') panels.open('book');
    } catch (error) {
      notices.report(error);
    }
  };
  const startNew = (): void => {
    book.startNew();
    panels.open('book');
  };
  const putInBin = async (id: BookId): Promise<void> => {
    await bin.put(id);
    // While saving fails nothing is deleted, and the open book may hold changes that are not saved.
    if (id === book.id && !outbox.saveError.value) book.startNew();
  };
  const offer = <Button icon={FilePlus2} label={t('booklet.startNew')} kind="primary" onClick={startNew} />;
  return (
    <>
      <PagedList pages={pages} empty={t('myMazes.noBooks')} offer={offer}>
        {(rows) => (
          <ul class="tiles" data-testid="books">
            {rows.map(({ id, title, mazes, savedAt }) => (
              <li key={id} class="tile" data-entry={id}>
                <FirstPage id={id} />
                <div>
                  <strong class="one-line">{title || t('booklet.firstTitle')}</strong>
                  <small>{t('printing.front.mazes', { count: mazes })}</small>
                  <small title={formatDate(savedAt)}>{formatAgo(savedAt)}</small>
                  <div class="row">
                    <Button icon={BookOpen} label={t('myMazes.openBook')} kind="outlined" onClick={() => open(id)} />
                    <Button icon={Trash2} label={t('records.delete')} showLabel="never" onClick={() => putInBin(id)} />
                  </div>
                </div>
              </li>
            ))}
          </ul>
        )}
      </PagedList>
      {bin.list}
    </>
  );
}

function FirstPage({ id }: { id: BookId }): VNode {
  const { client, director } = useApp();
  const [ref, isInSight] = useIsInSight<HTMLSpanElement>();
  const { value: page } = useJob(
    async (job) => {
      if (!isInSight) return undefined;
      const order = printedOrder((await client.call('book.load', { book: id })).order);
      // The page could show the traps of the maze in play, or what its fog hides.
      if (new Arrangement(order).ownIds.some((own) => own === director.setup.peek()?.id)) return undefined;
      return client.call('export.bookPage', { job, order, page: 0 });
    },
    [id, isInSight],
  );
  return (
    <span ref={ref} class="first-page" aria-hidden>
      {page ? <PageView page={page} /> : <BookOpen size={32} />}
    </span>
  );
}
