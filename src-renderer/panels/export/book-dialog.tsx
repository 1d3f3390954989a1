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
import { BookCover } from './book-cover';
import { BookPages } from './book-pages';
import { BookPreview, Pager } from './book-preview';
import { BookSettings } from './book-settings';
import { type BookSpot, pageOfSpot, spotsOn } from './page-grid';
import { PageLoader } from './page-loader';
import { useAnswerPermit } from './use-answer-permit';
import { useBookSaving } from './use-saving';

/** The open book in one of three views: its settings beside one page, all its pages, or its cover. */
export function BookDialog(): VNode {
  const { book } = useApp();
  const mayShow = useAnswerPermit();
  const loader = usePageLoader(mayShow);
  const [asked, setView] = useState<'settings' | 'pages' | 'cover'>('settings');
  // An undo can take away the binding, and with it the cover.
  const view = asked === 'cover' && !book.order.bound ? 'settings' : asked;
  const saving = { pages: useBookSaving('export.book'), cover: useBookSaving('export.cover') }[
    view === 'cover' ? 'cover' : 'pages'
  ];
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
        {view === 'pages' && <BookPages {...{ loader, chosen, page }} onChoose={choose} savingError={saving.error} />}
        {view === 'cover' && <BookCover mayShow={mayShow && isComplete(book.order)} savingError={saving.error} />}
        {view === 'settings' && (
          <>
            <BookSettings onCover={() => setView('cover')} />
            <div class="stack">
              <BookPreview {...{ loader, page }} savingError={saving.error} />
              <Pager page={page} total={outline?.pages.length ?? 1} onTurn={(next) => choose({ page: next })} />
            </div>
          </>
        )}
        <div class="form-end">
          <span class={leftOut > 0 ? 'caution' : 'muted'} role="status">
            {leftOut > 0 ? t('booklet.leftOut', { amount: leftOut }) : view === 'pages' && t('booklet.dragTip')}
          </span>
          {view === 'settings' && (
            <Button
              icon={Shuffle}
              label={t('booklet.shuffle')}
              kind="outlined"
              onClick={() => book.change({ seed: freshSeed() })}
            />
          )}
          <Button
            icon={view === 'settings' ? LayoutGrid : ChevronLeft}
            label={t(view === 'settings' ? 'booklet.allPages' : 'booklet.settings')}
            kind="outlined"
            onClick={() => setView(view === 'settings' ? 'pages' : 'settings')}
          />
          <button type="submit" class="button primary">
            {t(view === 'cover' ? 'cover.save' : 'booklet.go')}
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
