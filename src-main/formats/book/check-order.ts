import { MAX_SEED_LENGTH } from '../../../src-shared/maze/limits';
import { BOOK_LIMITS, type BookOrder, MAZES_PER_PAGE, PAPERS } from '../../../src-shared/print/book';
import { t } from '../../../src-shared/text/translate';
import { UserError } from '../../../src-shared/text/user-error';
import { GENERATORS } from '../../engine/generators/registry';
import { mazeBox, PUZZLE_ARRANGEMENTS, SMALLEST_CELL, slotsOf } from './page-layout';
import { missingCharacters, tidy } from './typeface';

/** Refuses a book that cannot be made or used. The title comes back as it will be printed. */
export function checkOrder(order: BookOrder): BookOrder {
  const { count, paper, perPage, firstWidth, lastWidth, seed, generator } = order;
  if (!isWithin(count, BOOK_LIMITS.count)) throw new UserError('book.badCount', { ...BOOK_LIMITS.count, value: count });
  if (!PAPERS.includes(paper)) throw new UserError('book.badPaper', { known: PAPERS.join(', '), value: paper });
  if (!MAZES_PER_PAGE.includes(perPage))
    throw new UserError('book.badPerPage', { known: MAZES_PER_PAGE.join(', '), value: perPage });
  for (const value of [firstWidth, lastWidth]) {
    if (!isWithin(value, BOOK_LIMITS.side)) throw new UserError('book.badWidth', { ...BOOK_LIMITS.side, value });
  }
  if (lastWidth < firstWidth) throw new UserError('book.shrinking', { firstWidth, lastWidth });
  const limit = Math.floor(mazeBox(slotsOf(paper, PUZZLE_ARRANGEMENTS[perPage])[0]).width / SMALLEST_CELL);
  if (lastWidth > limit) throw new UserError('book.tooFine', { perPage, limit, value: lastWidth });
  if (seed.length === 0 || seed.length > MAX_SEED_LENGTH)
    throw new UserError('recipe.badSeed', { limit: MAX_SEED_LENGTH });
  if (generator !== undefined) GENERATORS.get(generator);
  const title = tidy(order.title) || t('printing.page.title');
  if ([...title].length > BOOK_LIMITS.titleLength)
    throw new UserError('book.longTitle', { limit: BOOK_LIMITS.titleLength });
  const characters = missingCharacters(title);
  if (characters) throw new UserError('book.missingCharacters', { characters });
  return { ...order, title };
}

function isWithin(value: number, { min, max }: { min: number; max: number }): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
