import { BookImage } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { CheckField, choicesOf, NumberField, SelectField, SwitchField, TextField } from '#renderer/widgets/fields.tsx';
import { Fold } from '#renderer/widgets/fold.tsx';
import { Arrangement } from '#shared/print/arrangement';
import { AGES, BOOK_LIMITS, PUZZLE_GRADES } from '#shared/print/book';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { PicturesField } from './book-art';
import { BookDetails } from './book-details';
import { LibraryChoice, OwnFields } from './book-own';
import { PaperField, PrintAsField } from './print-fields';

/** Choosing an age clears these fields, so that its preset decides them. */
const LEFT_TO_PRESET = {
  firstWidth: undefined,
  lastWidth: undefined,
  grid: undefined,
  weave: undefined,
  floors: undefined,
};

interface SettingsProps {
  readonly onCover: () => void;
}

export function BookSettings({ onCover }: SettingsProps): VNode {
  const { book } = useApp();
  const { order } = book;
  return (
    <div class="book-choices">
      <MainFields onCover={onCover} />
      <Fold title={t(order.puzzles ? 'booklet.ownMazes' : 'booklet.own')}>
        {!order.puzzles && <OwnFields />}
        <LibraryChoice />
        {new Arrangement(order).ownIds.length > 0 && (
          <div class="whole-row stack">
            <PrintAsField forBook value={order.printAs} onChange={(printAs) => book.change({ printAs })} />
          </div>
        )}
      </Fold>
      <Fold title={t('booklet.more')}>
        <BookDetails />
      </Fold>
    </div>
  );
}

function MainFields({ onCover }: SettingsProps): VNode {
  const { book } = useApp();
  const { order } = book;
  const hasOwn = Boolean(order.text?.trim() || order.include?.length);
  const { titleLength, count } = BOOK_LIMITS;
  const counts = hasOwn && !order.puzzles ? { ...count, min: 0 } : count;
  const chooseKind = (kind: 'mazes' | 'puzzles'): void => {
    const usual = { mazes: t('booklet.firstTitle'), puzzles: t('puzzleBook.title') };
    const title = Object.values(usual).includes(order.title) ? usual[kind] : order.title;
    book.change({ title, puzzles: kind === 'puzzles' ? 'mixed' : undefined });
  };
  return (
    <div class="form">
      <div class="whole-row">
        {order.puzzles ? (
          <SwitchField
            label={t('booklet.grade')}
            takesFocus
            choices={choicesOf(PUZZLE_GRADES, 'booklet.grades')}
            value={order.puzzles}
            onChange={(puzzles) => book.change({ puzzles })}
          />
        ) : (
          <SwitchField
            label={t('booklet.age')}
            takesFocus
            choices={choicesOf([...AGES, 'any'], 'booklet.ages')}
            value={order.age ?? 'any'}
            onChange={(id) => book.change({ ...LEFT_TO_PRESET, age: id === 'any' ? undefined : id })}
          />
        )}
      </div>
      <TextField label={t('booklet.bookTitle')} maxLength={titleLength} {...book.field('title', '')} />
      <NumberField label={t('booklet.count')} {...counts} {...book.field('count', 0)} />
      <SelectField
        label={t('booklet.kind')}
        choices={choicesOf(['mazes', 'puzzles'], 'booklet.kinds')}
        value={order.puzzles ? 'puzzles' : 'mazes'}
        onChange={chooseKind}
      />
      <PaperField value={order.paper} onChange={(paper) => book.change({ paper })} />
      {!order.puzzles && (
        <div class="whole-row">
          <PicturesField />
        </div>
      )}
      <div class="whole-row">
        <CheckField label={t('booklet.bound')} {...book.field('bound', false)} />
      </div>
      {order.bound && (
        <div class="whole-row author-and-cover">
          <TextField label={t('booklet.author')} maxLength={titleLength} {...book.field('author', '')} />
          <Button icon={BookImage} label={t('cover.title')} kind="outlined" onClick={onCover} />
        </div>
      )}
    </div>
  );
}
