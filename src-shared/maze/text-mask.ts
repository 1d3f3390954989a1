import type { Dimensions } from '../grid/area';
import type { GridKind } from '../grid/build';
import { UserError } from '../text/user-error';
import { dotLettersOf, hasPunctuation, LETTER_ROWS, rowsWithAccent } from './dot-letters';
import { MAX_PHRASE_LENGTH, Phrase, stretchFor } from './phrase';

/* A recipe's `mask` holds a text as a name, which is one line of letters, or as a `Phrase`. */

const NAME = 'text:';
const PHRASE = 'phrase:';
const MAX_NAME_LENGTH = 24;
/** This makes each dot four cells wide, which leaves room for a maze in each stroke. */
const USUAL_WORD_ROWS = 20;
/** A phrase gets fewer cells to a dot where it would have more columns than a pencil can follow on a page. */
const MOST_COLUMNS_PER_ROW = 6;

/** A short line without punctuation is a name, spaces and all, because its seeds must keep their mazes. */
export function textMask(text: string): string {
  const isName = [...text.normalize()].length <= MAX_NAME_LENGTH && !/[\r\n\\]/.test(text) && !hasPunctuation(text);
  return (isName ? NAME : PHRASE) + text;
}

/** As `textMask`, but several words are always a phrase, which fills a page better. */
export function wrappedTextMask(text: string): string {
  return /\S\s+\S/.test(text) ? PHRASE + text : textMask(text);
}

export function wordOfMask(mask: string | undefined): string | undefined {
  const prefix = [NAME, PHRASE].find((one) => mask?.startsWith(one));
  return prefix && mask?.slice(prefix.length);
}

export function phraseOfMask(mask: string | undefined): Phrase | undefined {
  return mask?.startsWith(PHRASE) ? new Phrase(mask.slice(PHRASE.length)) : undefined;
}

/** The rows of dots, `#` and `.`, of a mask that holds a text. Throws if it cannot be written. */
export function dotsOfText(mask: string): readonly string[] {
  return phraseOfMask(mask)?.dots ?? dotsOfName(mask.slice(NAME.length));
}

/** It has two more rows on top if it has an accent. */
function dotsOfName(name: string): string[] {
  const letters = [...name.normalize()].length > MAX_NAME_LENGTH ? [] : dotLettersOf(name);
  if (!letters.some(({ rows }) => rows.join().includes('#')))
    throw new UserError('recipe.badWord', { limit: MAX_PHRASE_LENGTH });
  const columns = letters.map(rowsWithAccent);
  const rows = columns[0].map((_, row) => columns.map((letter) => letter[row]).join('.'));
  return rows[0].includes('#') ? rows : rows.slice(2);
}

/** A size in which the letters are about `rows` high, and each dot is a whole number of cells. */
export function sizeForText(mask: string, rows: number): Dimensions {
  const dots = dotsOfText(mask);
  const [width, height] = [dots[0].length, dots.length];
  const cells = Math.max(1, Math.round(rows / LETTER_ROWS));
  if (!mask.startsWith(PHRASE)) return { width: cells * width, height: cells * height };
  const across = Math.min(cells, Math.max(2, Math.floor((MOST_COLUMNS_PER_ROW * rows) / Math.max(width, height))));
  return { width: across * width, height: Math.floor(across * stretchFor({ width, height })) * height };
}

export function usualSizeForText(mask: string, grid: GridKind | undefined): Dimensions {
  const { width, height } = sizeForText(mask, USUAL_WORD_ROWS);
  // A row has nearly two triangles in the room of one square.
  return { width: grid === 'triangle' ? 2 * width : width, height };
}
