import { ArrowLeft, ArrowRight, Dices, Replace, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#renderer/widgets/button.tsx';
import { Arrangement } from '#shared/print/arrangement';
import { t } from '#shared/text/translate';
import type { UserError } from '#shared/text/user-error';
import { clamp } from '#shared/util/numbers';
import { useApp } from '../app-context';
import { BookPreview } from './book-preview';
import { type BookSpot, PageGrid } from './page-grid';
import type { PageLoader } from './page-loader';
import { ReplacementChoice } from './replacement-choice';

interface PagesProps {
  readonly loader: PageLoader;
  readonly chosen: BookSpot;
  /** The page of the chosen spot. */
  readonly page: number;
  readonly onChoose: (spot: BookSpot) => void;
  readonly savingError?: UserError;
}

/** All pages of the open book, with the chosen one enlarged, and what can be done to one maze. */
export function BookPages({ loader, chosen, page, onChoose, savingError }: PagesProps): VNode {
  const { book } = useApp();
  const [isReplacing, setReplacing] = useState(false);
  const arrangement = new Arrangement(book.order);
  const { keys } = arrangement;
  const { position = Number.NaN } = chosen;
  const key: string | undefined = keys[position];

  const move = (from: number, wanted: number): void => {
    const to = clamp(wanted, 0, keys.length - 1);
    if (to === from || from >= keys.length) return;
    book.change({ changes: arrangement.move(keys[from], to) });
    onChoose({ position: to });
  };
  const canReroll = key !== undefined && arrangement.canReroll(key);
  const canRemove = key !== undefined && keys.length > 1;
  const reroll = (): void => book.change({ changes: arrangement.reroll(keys[position]) });
  const remove = (): void => book.change({ changes: arrangement.remove(keys[position]) });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || isReplacing) return;
    // A held key would empty the book.
    if (canRemove && !event.repeat && (event.key === 'Delete' || event.key === 'Backspace')) remove();
    if (canReroll && event.code === 'KeyR') reroll();
  };
  const outline = loader.outline.value;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only collects the keys of the buttons inside it.
    <div class="book-pages" onKeyDown={onKeyDown}>
      {outline ? <PageGrid {...{ loader, outline, chosen, onChoose }} onMove={move} /> : <span />}
      {isReplacing && key ? (
        <ReplacementChoice key={key} entry={key} page={page} onDone={() => setReplacing(false)} />
      ) : (
        <div class="chosen-page">
          <BookPreview {...{ loader, page, savingError }} />
          <div class="row maze-actions">
            <Button
              icon={Dices}
              label={t('booklet.reroll')}
              tooltip={`${t('booklet.reroll')} (R)`}
              kind="outlined"
              disabled={!canReroll}
              onClick={reroll}
            />
            <Button
              icon={Replace}
              label={t('booklet.replace')}
              kind="outlined"
              disabled={!key}
              onClick={() => setReplacing(true)}
            />
            <Button
              icon={ArrowLeft}
              label={t('booklet.earlier')}
              tooltip={`${t('booklet.earlier')} (Shift+←)`}
              showLabel="never"
              disabled={!key}
              onClick={() => move(position, position - 1)}
            />
            <Button
              icon={ArrowRight}
              label={t('booklet.later')}
              tooltip={`${t('booklet.later')} (Shift+→)`}
              showLabel="never"
              disabled={!key}
              onClick={() => move(position, position + 1)}
            />
            <Button
              icon={Trash2}
              label={t('booklet.remove')}
              tooltip={`${t('booklet.remove')} (Delete)`}
              showLabel="never"
              disabled={!canRemove}
              onClick={remove}
            />
          </div>
        </div>
      )}
    </div>
  );
}
