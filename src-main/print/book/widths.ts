import { checkRecipe } from '#main/engine/making/check-recipe';
import { BOOK_LIMITS, type BookOrder, type MazesPerPage } from '#shared/print/book';
import { UserError } from '#shared/text/user-error';
import { clamp } from '#shared/util/numbers';
import type { Dimensions } from '../maze/placement';
import { AGE_PRESETS } from './age-presets';
import { cellIn, kindsOf, smallestCellOf, specIn } from './maze-specs';

export type SizedOrder = BookOrder & Required<Pick<BookOrder, 'firstWidth' | 'lastWidth'>>;

/** From cells that suit a crayon to cells of about 4 to 6 mm. */
const USUAL_WIDTHS: Readonly<Record<MazesPerPage, readonly [first: number, last: number]>> = {
  1: [8, 30],
  2: [10, 34],
  4: [6, 18],
  6: [7, 20],
};
const POINTS_IN_MM = 72 / 25.4;
/** The width of the box on an A4 page, for which the presets are given. */
const FULL_BOX = 511;
/** A smaller box gets both fewer and smaller cells. The cell size scales with the box's width to this power. */
const CELL_EXPONENT = 0.35;

/** Fills in the widths that the order leaves open, and refuses mazes that would not fit the box. */
export function sized(order: BookOrder, box: Dimensions): SizedOrder {
  const { perPage, generator = 'backtracker' } = order;
  const kinds = kindsOf(order, box);
  for (const kind of kinds) checkRecipe({ ...kind, generator, seed: 'any', width: 5, height: 5 });
  const limit = Math.floor(box.width / Math.max(...kinds.map(smallestCellOf)));
  const [first, last] = usualWidths(order, box).map((width) => clamp(width, BOOK_LIMITS.side.min, limit));
  const firstWidth = order.firstWidth ?? Math.min(first, order.lastWidth ?? first);
  const lastWidth = order.lastWidth ?? Math.max(last, firstWidth);
  if (lastWidth < firstWidth) throw new UserError('book.shrinking', { firstWidth, lastWidth });
  if (lastWidth > limit) throw new UserError('book.tooFine', { perPage, limit, value: lastWidth });
  for (const kind of kinds) {
    if (kind.floors && cellIn(box, specIn(box, firstWidth, kind)) < smallestCellOf(kind))
      throw new UserError('book.tooManyFloors', { perPage, floors: kind.floors });
  }
  return { ...order, firstWidth, lastWidth };
}

function usualWidths({ age, perPage }: BookOrder, { width }: Dimensions): readonly number[] {
  if (!age) return USUAL_WIDTHS[perPage];
  return AGE_PRESETS[age].cells.map((cell) =>
    Math.round(width / (cell * POINTS_IN_MM * (width / FULL_BOX) ** CELL_EXPONENT)),
  );
}
