import { EAST_OPEN, EAST_WEAK, SOLID, SOUTH_OPEN, SOUTH_WEAK } from '#shared/grid/square/square-grid';

export const FORMAT_NAME = 'mazewright';
/** The newest, which has pieces and other grids. A maze with neither is written as version 1, so that older programs open it. */
export const FORMAT_VERSION = 2;

/* Between a cell's byte in the grid and its character in the file. Both serve 100 million cells. */

const SOLID_CHARACTER = '#'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

export const NOT_A_CELL = 0xff;

/**
 * The characters of four cells in one word. Each starts as 8, two strong walls, and every bit of the cell takes its
 * share off: 2 and 6 for passages east and south, 1 and 3 for weak walls, and 21 down to # for a solid cell.
 */
export function spellFour(cells: number): number {
  const each = 0x01010101;
  const east = ((cells & each) << 1) | ((cells >> 2) & each);
  const south = (cells & (each << 1)) | ((cells >> 3) & each);
  return (0x38383838 - east - Math.imul(south, 3) - Math.imul((cells >> 4) & each, 21)) | 0;
}

export const BITS_OF_CHARACTER: Uint8Array = Uint8Array.from({ length: 256 }, (_, character) => {
  if (character === SOLID_CHARACTER) return SOLID;
  const digit = character - ZERO;
  if (digit < 0 || digit > 8) return NOT_A_CELL;
  return [EAST_OPEN, EAST_WEAK, 0][digit % 3] | [SOUTH_OPEN, SOUTH_WEAK, 0][Math.floor(digit / 3)];
});
