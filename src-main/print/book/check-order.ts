import { MAX_SEED_LENGTH } from '#shared/maze/limits';
import { BOOK_LIMITS, type BookOrder, MAZES_PER_PAGE } from '#shared/print/book';
import { PAPERS } from '#shared/print/export-options';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { isWithin } from '#shared/util/numbers';
import { missingCharacters, tidy } from '../pages/typeface';
import { AGE_PRESETS } from './age-presets';

/** Throws if the order is invalid. Otherwise returns it with its texts tidied and its theme decided. */
export function checkOrder(order: BookOrder): BookOrder {
  const { count, paper, perPage, firstWidth, lastWidth, seed, age, include = [] } = order;
  const text = tidy(order.text ?? '') || undefined;
  const counts = { ...BOOK_LIMITS.count, ...((text || include.length > 0) && { min: 0 }) };
  if (!isWithin(count, counts.min, counts.max)) throw new UserError('book.badCount', { ...counts, value: count });
  if (include.length > BOOK_LIMITS.included) throw new UserError('book.manyIncluded', { limit: BOOK_LIMITS.included });
  if (!PAPERS.includes(paper)) throw new UserError('book.badPaper', { known: PAPERS.join(', '), value: paper });
  if (!MAZES_PER_PAGE.includes(perPage))
    throw new UserError('book.badPerPage', { known: MAZES_PER_PAGE.join(', '), value: perPage });
  for (const value of [firstWidth, lastWidth]) {
    if (value !== undefined && !isWithin(value, BOOK_LIMITS.side.min, BOOK_LIMITS.side.max))
      throw new UserError('book.badWidth', { ...BOOK_LIMITS.side, value });
  }
  if (seed.length === 0 || seed.length > MAX_SEED_LENGTH)
    throw new UserError('recipe.badSeed', { limit: MAX_SEED_LENGTH });
  const title = checkWords(order.title, 'book.longTitle', 'book.missingCharacters') || t('printing.page.title');
  const author = checkWords(order.author ?? '', 'book.longAuthor', 'book.missingInAuthor');
  const hasOwnPicture = order.startPicture ?? order.finishPicture;
  // With six on a page, pictures would leave little of the mazes.
  const theme = order.theme ?? (age && !hasOwnPicture && perPage < 6 ? AGE_PRESETS[age].theme : 'none');
  return { ...order, title, author, text, theme };
}

function checkWords(
  given: string,
  tooLong: 'book.longTitle' | 'book.longAuthor',
  unprintable: 'book.missingCharacters' | 'book.missingInAuthor',
): string {
  const words = tidy(given);
  if ([...words].length > BOOK_LIMITS.titleLength) throw new UserError(tooLong, { limit: BOOK_LIMITS.titleLength });
  const characters = missingCharacters(words);
  if (characters) throw new UserError(unprintable, { characters });
  return words;
}
