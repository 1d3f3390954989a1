import type { GridKind } from '../grid/build';
import { UserError } from '../text/user-error';
import { dotLettersOf, LETTER_ROWS } from './dot-letters';

const PREFIX = 'text:';
export const MAX_WORD_LENGTH = 24;
/** This makes each dot four cells wide, which leaves room for a maze in each stroke. */
const USUAL_WORD_ROWS = 20;

/** For a recipe's `mask`: the outline of a word. */
export function textMask(word: string): string {
  return PREFIX + word;
}

export function wordOfMask(mask: string | undefined): string | undefined {
  return mask?.startsWith(PREFIX) ? mask.slice(PREFIX.length) : undefined;
}

/** Its rows of dots, `#` and `.`, with two more on top if it has an accent. Throws if it cannot be written. */
export function dotsOfWord(word: string): string[] {
  const letters = [...word.normalize()].length > MAX_WORD_LENGTH ? [] : dotLettersOf(word);
  if (!letters.some(({ rows }) => rows.join().includes('#')))
    throw new UserError('recipe.badWord', { limit: MAX_WORD_LENGTH });
  const columns = letters.map(({ rows, accent = '' }) => {
    const [{ length }] = rows;
    const over = accent
      .padStart((length + accent.length) >> 1, '.')
      .padEnd(length, '.')
      .slice(0, length);
    return [over, '.'.repeat(length), ...rows];
  });
  const rows = columns[0].map((_, row) => columns.map((letter) => letter[row]).join('.'));
  return rows[0].includes('#') ? rows : rows.slice(2);
}

/** A size in which the letters are about `rows` high, and each dot is a whole number of cells. */
export function sizeForText(word: string, rows: number): { width: number; height: number } {
  const dots = dotsOfWord(word);
  const cells = Math.max(1, Math.round(rows / LETTER_ROWS));
  return { width: cells * dots[0].length, height: cells * dots.length };
}

export function usualSizeForText(word: string, grid: GridKind | undefined): { width: number; height: number } {
  const { width, height } = sizeForText(word, USUAL_WORD_ROWS);
  // A row has nearly two triangles in the room of one square.
  return { width: grid === 'triangle' ? 2 * width : width, height };
}
