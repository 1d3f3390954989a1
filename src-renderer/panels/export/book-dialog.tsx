import { ChevronLeft, FilePlus2, LayoutGrid, Library, Redo2, Shuffle, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isComplete } from '#renderer/shell/open-book';
import { Button } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { submitting } from '#renderer/widgets/hooks';
import { freshSeed } from '#shared/maze/seed';
import { Arrangement } from '#shared/print/arrangement';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { BookPages } from './book-pages';
import { BookPreview, Pager } from './book-preview';
import { BookSettings } from './book-settings';
import { type BookSpot, pageOfSpot, spotsOn } from './page-grid';
import { PageLoader } from './page-loader';
import { useAnswerPermit } from './use-answer-permit';
import { useBookSaving } from './use-saving';

/** The open book in one of two views: its settings beside one page, or all its pages. */
export function BookDialog(): VNode {
  const { book } = useApp();
  const mayShow = useAnswerPermit();
  const loader = usePageLoader(mayShow);
  const saving = useBookSaving();
  const [showsAll, setShowsAll] = useState(false);
  const [wanted, choose] = useState<BookSpot>({ page: 0 });
  const { keys, leftOut } = new Arrangement(book.order);
  const outline = loader.outline.value;
  // What was chosen may be gone, and a page that had no maze may have one now.
  const spot = wanted.position === undefined ? wanted : { position: Math.min(wanted.position, keys.length - 1) };
  const page = outline ? pageOfSpot(outline, spot) : 0;
  const chosen = outline && spot.position === undefined ? spotsOn(outline.pages[page], page)[0] : spot;
  const onKeyDown = (event: KeyboardEvent): void => {
    const isTyping = (event.target as Element).matches('input[type=text], input[type=number]');
    if (isTyping || !(event.ctrlKey || event.metaKey) || !['KeyZ', 'KeyY'].includes(event.code)) return;
    event.preventDefault();
    if (event.shiftKey || event.code === 'KeyY') book.redo();
    else book.undo();
  };
  return (
    <Dialog title={t('booklet.title')} size="wide">
      <form class="with-preview paper" onSubmit={submitting(() => mayShow && saving.save())} onKeyDown={onKeyDown}>
        {showsAll ? (
          <BookPages {...{ loader, chosen, page }} onChoose={choose} savingError={saving.error} />
        ) : (
          <>
            <BookSettings />
            <div class="stack">
              <BookPreview {...{ loader, page }} savingError={saving.error} />
              <Pager page={page} total={outline?.pages.length ?? 1} onTurn={(next) => choose({ page: next })} />
            </div>
          </>
        )}
        <div class="form-end">
          <span class={leftOut > 0 ? 'caution' : 'muted'} role="status">
            {leftOut > 0 ? t('booklet.leftOut', { amount: leftOut }) : showsAll && t('booklet.dragTip')}
          </span>
          {!showsAll && (
            <Button
              icon={Shuffle}
              label={t('booklet.shuffle')}
              kind="outlined"
              onClick={() => book.change({ seed: freshSeed() })}
            />
          )}
          <Button
            icon={showsAll ? ChevronLeft : LayoutGrid}
            label={t(showsAll ? 'booklet.settings' : 'booklet.allPages')}
            kind="outlined"
            onClick={() => setShowsAll(!showsAll)}
          />
          <button type="submit" class="button primary">
            {t('booklet.go')}
          </button>
        </div>
        <BookBar />
      </form>
    </Dialog>
  );
}

function BookBar(): VNode {
  const { book, panels } = useApp();
  return (
    <div class="row book-bar">
      <Button
        icon={Undo2}
        label={t('booklet.undo')}
        showLabel="never"
        disabled={!book.canUndo}
        onClick={() => book.undo()}
      />
      <Button
        icon={Redo2}
        label={t('booklet.redo')}
        showLabel="never"
        disabled={!book.canRedo}
        onClick={() => book.redo()}
      />
      <Button icon={FilePlus2} label={t('booklet.startNew')} disabled={!book.isKept} onClick={() => book.startNew()} />
      <Button icon={Library} label={t('booklet.myBooks')} onClick={() => panels.open('books')} />
    </div>
  );
}

function usePageLoader(mayShow: boolean): PageLoader {
  const { book, client, jobs } = useApp();
  const loader = useMemo(() => new PageLoader(client, jobs), [client, jobs]);
  const { order } = book;
  useLayoutEffect(() => loader.show(mayShow && isComplete(order) ? order : undefined), [loader, order, mayShow]);
  useEffect(() => () => loader.close(), [loader]);
  return loader;
}
