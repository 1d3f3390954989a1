import { Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { CheckField, choicesOf, NumberField, SelectField, SwitchField, TextField } from '#renderer/widgets/fields.tsx';
import { Fold } from '#renderer/widgets/fold.tsx';
import { submitting } from '#renderer/widgets/hooks';
import type { MazeId } from '#shared/game/ids';
import type { BookRequest } from '#shared/ipc/exchange';
import { freshSeed } from '#shared/maze/seed';
import { AGES, BOOK_LIMITS, THEMES } from '#shared/print/book';
import { t } from '#shared/text/translate';
import { BookDetails } from './book-details';
import { changeBook, fieldFor, formOrder } from './book-form';
import { LibraryChoice, OwnFields } from './book-own';
import { BookPreview } from './book-preview';
import { PaperField, PrintAsField } from './print-fields';
import { useBookSaving } from './use-saving';

/** Choosing an age clears these fields, so that its preset decides them. */
const LEFT_TO_PRESET = {
  firstWidth: undefined,
  lastWidth: undefined,
  grid: undefined,
  weave: undefined,
  floors: undefined,
};

export function BookDialog(): VNode {
  // The included mazes are not remembered, because the book shows their answers and the player may be playing one.
  const [include, setInclude] = useState<readonly MazeId[]>([]);
  const order = formOrder(include);
  const saving = useBookSaving(include);
  const shuffle = (): void => changeBook({ seed: freshSeed() });
  return (
    <Dialog title={t('booklet.title')} size="wide">
      <form class="with-preview paper" onSubmit={submitting(() => saving.save())}>
        <div class="book-choices">
          <MainFields order={order} />
          <Fold title={t('booklet.own')}>
            <OwnFields order={order} />
            <LibraryChoice chosen={include} onChange={setInclude} />
            {include.length > 0 && (
              <div class="whole-row stack">
                <PrintAsField forBook value={order.printAs} onChange={(printAs) => changeBook({ printAs })} />
              </div>
            )}
          </Fold>
          <Fold title={t('booklet.more')}>
            <BookDetails order={order} />
          </Fold>
        </div>
        <BookPreview order={order} savingError={saving.error} />
        <div class="form-end">
          <span />
          <Button icon={Shuffle} label={t('booklet.shuffle')} kind="outlined" onClick={shuffle} />
          <button type="submit" class="button primary">
            {t('booklet.go')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function MainFields({ order }: { order: BookRequest }): VNode {
  const hasOwn = Boolean(order.text?.trim() || order.include?.length);
  const { titleLength, count } = BOOK_LIMITS;
  const counts = hasOwn ? { ...count, min: 0 } : count;
  const themes = choicesOf(THEMES, 'booklet.themes');
  return (
    <div class="form">
      <div class="whole-row">
        <SwitchField
          label={t('booklet.age')}
          takesFocus
          choices={choicesOf([...AGES, 'any'], 'booklet.ages')}
          value={order.age ?? 'any'}
          onChange={(id) => changeBook({ ...LEFT_TO_PRESET, age: id === 'any' ? undefined : id })}
        />
      </div>
      <TextField label={t('booklet.bookTitle')} maxLength={titleLength} {...fieldFor(order, 'title', '')} />
      <NumberField label={t('booklet.count')} {...counts} {...fieldFor(order, 'count', 0)} />
      <SelectField
        label={t('booklet.theme')}
        choices={[{ id: '' as const, title: t('booklet.byAge') }, ...themes]}
        value={order.theme ?? ''}
        onChange={(id) => changeBook({ theme: id || undefined })}
      />
      <PaperField />
      <div class="whole-row">
        <CheckField label={t('booklet.bound')} {...fieldFor(order, 'bound', false)} />
      </div>
      {order.bound && (
        <div class="whole-row">
          <TextField label={t('booklet.author')} maxLength={titleLength} {...fieldFor(order, 'author', '')} />
        </div>
      )}
    </div>
  );
}
