import { EAST_OPEN, EAST_WEAK, SOLID, SOUTH_OPEN, SOUTH_WEAK } from '#shared/grid/square/square-grid';
import { PIECE_KINDS } from '#shared/pieces/table';

export const FORMAT_NAME = 'mazewright';
/** The newest version. A maze is written in the lowest one that can hold it, so that older programs can open it. */
export const FORMAT_VERSION = Math.max(...PIECE_KINDS.map(({ version }) => version));

/* Converts between a cell's byte and its character in the file, fast enough for 100 million cells. */

const SOLID_CHARACTER = '#'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

export const NOT_A_CELL = 0xff;

/**
 * Turns cells into characters in place, four to a word, and returns the union of the original words. A character starts
 * as "8" (two strong walls). Subtract 2 and 6 for passages east and south, 1 and 3 for weak walls, and 21 to get "#"
 * for a solid cell. The formula is inside the loop because V8 does not always inline a call, which doubles the time.
 */
export function cellsToCharacters(words: Int32Array): number {
  const each = 0x01010101;
  let seen = 0;
  for (let at = 0; at < words.length; at++) {
    const cells = words[at];
    const east = ((cells & each) << 1) | ((cells >> 2) & each);
    const south = (cells & (each << 1)) | ((cells >> 3) & each);
    words[at] = 0x38383838 - east - Math.imul(south, 3) - Math.imul((cells >> 4) & each, 21);
    seen |= cells;
  }
  return seen;
}

export const BITS_OF_CHARACTER: Uint8Array = Uint8Array.from({ length: 256 }, (_, character) => {
  if (character === SOLID_CHARACTER) return SOLID;
  const digit = character - ZERO;
  if (digit < 0 || digit > 8) return NOT_A_CELL;
  return [EAST_OPEN, EAST_WEAK, 0][digit % 3] | [SOUTH_OPEN, SOUTH_WEAK, 0][Math.floor(digit / 3)];
});
