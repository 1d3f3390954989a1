import type { VNode } from 'preact';
import { CheckField, choicesOf, NumberField, SelectField, SwitchField } from '#renderer/widgets/fields.tsx';
import { MAX_FLOORS } from '#shared/grid/build';
import type { BookRequest } from '#shared/ipc/exchange';
import { BOOK_GRIDS, BOOK_LIMITS, type BookGrid, MAZES_PER_PAGE, type MazesPerPage, MIXED } from '#shared/print/book';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { changeBook, fieldFor } from './book-form';

const WIDTHS = ['firstWidth', 'lastWidth'] as const;
const SWITCHES = ['shapes', 'answers', 'codes', 'dots', 'headings'] as const;

/** The settings that few people change. */
export function BookDetails({ order }: { order: BookRequest }): VNode {
  const { catalogue } = useApp();
  const generators = catalogue.generators
    .filter((entry) => suits(entry, order.grid))
    .map((entry) => ({ id: entry.id, title: titleOf(entry) }));
  return (
    <>
      <SwitchField
        label={t('booklet.perPage')}
        choices={MAZES_PER_PAGE.map((count) => ({ id: String(count), title: String(count) }))}
        value={String(order.perPage)}
        onChange={(id) => changeBook({ perPage: Number(id) as MazesPerPage })}
      />
      <span />
      {WIDTHS.map((which) => (
        <NumberField
          key={which}
          label={t(`booklet.${which}`)}
          {...BOOK_LIMITS.side}
          placeholder={t('booklet.automatic')}
          value={order[which] ?? Number.NaN}
          onChange={(width) => changeBook({ [which]: Number.isNaN(width) ? undefined : width })}
        />
      ))}
      <KindFields order={order} />
      <div class="whole-row">
        <SelectField
          label={t('newMaze.generator')}
          choices={[{ id: '', title: t('booklet.mix') }, ...generators]}
          value={order.generator ?? ''}
          onChange={(id) => changeBook({ generator: id || undefined })}
        />
      </div>
      {SWITCHES.map((key) => (
        <CheckField key={key} label={t(`booklet.${key}`)} {...fieldFor(order, key, true)} />
      ))}
    </>
  );
}

function suits({ needsSquares }: { needsSquares?: boolean }, grid: BookGrid = 'square'): boolean {
  return !needsSquares || grid === 'square';
}

function KindFields({ order }: { order: BookRequest }): VNode {
  const { catalogue } = useApp();
  const grid = order.grid ?? (order.age ? '' : 'square');
  const canWeave = (kind: BookGrid | ''): boolean => kind === 'square' || kind === 'mixed';
  const { weave, floors } = grid === 'mixed' ? MIXED : { weave: 0, floors: 1 };
  const choose = (next: BookGrid | ''): void =>
    changeBook({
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
      {grid && (
        <NumberField label={t('booklet.floors')} min={1} max={MAX_FLOORS} {...fieldFor(order, 'floors', floors)} />
      )}
      {canWeave(grid) && (
        <NumberField label={t('booklet.weave')} min={0} max={100} {...fieldFor(order, 'weave', weave)} />
      )}
    </div>
  );
}
