import { Side } from '../../../src-shared/grid/grid';
import { EAST_OPEN, EAST_WEAK, SOLID, SOUTH_OPEN, SOUTH_WEAK } from '../../../src-shared/grid/square/square-grid';

/** The values of the fields `format` and `version`. */
export const FORMAT_NAME = 'mazewright';
export const FORMAT_VERSION = 1;

/* Between a cell's byte in the grid and its character in the file. Tables, since they serve 100 million cells. */

const SOLID_CHARACTER = '#'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

export const NOT_A_CELL = 0xff;

export const CHARACTER_OF_BITS: Uint8Array = Uint8Array.from({ length: 256 }, (_, bits) => {
  const side = (open: number, weak: number): Side =>
    bits & open ? Side.Passage : bits & weak ? Side.Weak : Side.Strong;
  return bits & SOLID ? SOLID_CHARACTER : ZERO + side(EAST_OPEN, EAST_WEAK) + 3 * side(SOUTH_OPEN, SOUTH_WEAK);
});

export const BITS_OF_CHARACTER: Uint8Array = Uint8Array.from({ length: 256 }, (_, character) => {
  if (character === SOLID_CHARACTER) return SOLID;
  const digit = character - ZERO;
  if (digit < 0 || digit > 8) return NOT_A_CELL;
  return [EAST_OPEN, EAST_WEAK, 0][digit % 3] | [SOUTH_OPEN, SOUTH_WEAK, 0][Math.floor(digit / 3)];
});
