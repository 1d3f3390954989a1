import type { VNode } from 'preact';
import { CheckField, choicesOf, NumberField, SelectField, SwitchField } from '#renderer/widgets/fields.tsx';
import { MAX_FLOORS } from '#shared/grid/build';
import { BOOK_GRIDS, BOOK_LIMITS, type BookGrid, MAZES_PER_PAGE, type MazesPerPage, MIXED } from '#shared/print/book';
import { titleOf } from '#shared/text/format';
import { LANGUAGE_NAMES, LANGUAGES } from '#shared/text/languages';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

const WIDTHS = ['firstWidth', 'lastWidth'] as const;
const PUZZLE_SWITCHES = ['answers', 'dots', 'headings'] as const;
const SWITCHES = ['shapes', 'answers', 'codes', 'dots', 'headings'] as const;

/** The settings that few people change. */
export function BookDetails(): VNode {
  const { book } = useApp();
  const { order } = book;
  return (
    <>
      <SwitchField
        label={t('booklet.perPage')}
        choices={MAZES_PER_PAGE.map((count) => ({ id: String(count), title: String(count) }))}
        value={String(order.perPage)}
        onChange={(id) => book.change({ perPage: Number(id) as MazesPerPage })}
      />
      <SelectField
        label={t('access.language')}
        choices={LANGUAGES.map((id) => ({ id, title: LANGUAGE_NAMES[id] }))}
        {...book.field('language', 'en')}
      />
      {!order.puzzles && <MazeFields />}
      {(order.puzzles ? PUZZLE_SWITCHES : SWITCHES).map((key) => (
        <CheckField key={key} label={t(`booklet.${key}`)} {...book.field(key, true)} />
      ))}
    </>
  );
}

function MazeFields(): VNode {
  const { book, catalogue } = useApp();
  const { order } = book;
  const generators = catalogue.generators
    .filter((entry) => suits(entry, order.grid))
    .map((entry) => ({ id: entry.id, title: titleOf(entry) }));
  return (
    <>
      {WIDTHS.map((which) => (
        <NumberField
          key={which}
          label={t(`booklet.${which}`)}
          {...BOOK_LIMITS.side}
          placeholder={t('booklet.automatic')}
          value={order[which] ?? Number.NaN}
          onChange={(width) => book.change({ [which]: Number.isNaN(width) ? undefined : width }, which)}
        />
      ))}
      <KindFields />
      <div class="whole-row">
        <SelectField
          label={t('newMaze.generator')}
          choices={[{ id: '', title: t('booklet.mix') }, ...generators]}
          value={order.generator ?? ''}
          onChange={(id) => book.change({ generator: id || undefined })}
        />
      </div>
    </>
  );
}

function suits({ needsSquares }: { needsSquares?: boolean }, grid: BookGrid = 'square'): boolean {
  return !needsSquares || grid === 'square';
}

function KindFields(): VNode {
  const { book, catalogue } = useApp();
  const { order } = book;
  const grid = order.grid ?? (order.age ? '' : 'square');
  const canWeave = (kind: BookGrid | ''): boolean => kind === 'square' || kind === 'mixed';
  const { weave, floors } = grid === 'mixed' ? MIXED : { weave: 0, floors: 1 };
  const choose = (next: BookGrid | ''): void =>
    book.change({
      grid: next || undefined,
      weave: canWeave(next) ? order.weave : undefined,
      floors: next ? order.floors : undefined,
      generator: catalogue.generators.find((entry) => entry.id === order.generator && suits(entry, next || undefined))
        ?.id,
    });
  const grids = choicesOf(BOOK_GRIDS, 'booklet.grids');
  return (
    <div class="whole-row book-kind">
      <SelectField<BookGrid | ''>
        label={t('booklet.grid')}
        choices={order.age ? [{ id: '', title: t('booklet.byAge') }, ...grids] : grids}
        value={grid}
        onChange={choose}
      />
      {grid && <NumberField label={t('booklet.floors')} min={1} max={MAX_FLOORS} {...book.field('floors', floors)} />}
      {canWeave(grid) && <NumberField label={t('booklet.weave')} min={0} max={100} {...book.field('weave', weave)} />}
    </div>
  );
}
