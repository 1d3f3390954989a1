import type { ParsedMaze } from '#main/formats/reader';
import type { Dimensions } from '#shared/grid/area';
import type { Cell } from '#shared/grid/grid';
import type { SquarePoint } from '#shared/grid/square/square-grid';
import { borderBits, EAST, fromWallCodes, NORTH, SOUTH, WEST } from '../coded/wall-codes';
import type { ReadContext } from '../drawn/drawn-reader';
import { borderOf, componentsOf } from '../resolve/tiles';
import type { TileTable } from './tile-table';

/** Four flags per cell, row by row. Their order and meaning may still be unknown. */
export interface SideCodes extends Dimensions {
  readonly codes: Uint8Array;
  /** What a set flag means, if the field's name says so. */
  readonly meaning?: 'wall' | 'passage';
}

/** The bits that stand for north, east, south and west. */
export type BitOrder = readonly number[];

export const CLOCKWISE: BitOrder = [NORTH, EAST, SOUTH, WEST];
/** Clockwise comes first, so it wins a tie. */
const ORDERS: readonly BitOrder[] = permutationsOf(CLOCKWISE);
/** The share of sides on which neighbours may disagree, to allow for a few mistakes in the file. */
const MAX_MISMATCHES = 0.02;
/** With fewer different numbers than this, the table is read as tiles, even if it would also fit as side bits. */
const MIN_CODES = 5;
/** Cells of 0 always agree with each other, so a table with more of them than this proves nothing. */
const MAX_BLANK = 0.7;

function permutationsOf(bits: BitOrder): BitOrder[] {
  if (bits.length === 1) return [bits];
  return bits.flatMap((bit) => permutationsOf(bits.filter((other) => other !== bit)).map((rest) => [bit, ...rest]));
}

/** Finds the bit order in which neighbouring cells agree about their shared side, if there is one. */
export function bitOrderOf({ width, height, codes }: SideCodes): BitOrder | undefined {
  // Count each pair of neighbouring codes once, so that trying 24 orders needs only one pass over the cells.
  const [beside, above] = [new Uint32Array(256), new Uint32Array(256)];
  for (let at = 0; at < codes.length; at++) {
    if ((at + 1) % width > 0) beside[16 * codes[at] + codes[at + 1]]++;
    if (at + width < codes.length) above[16 * codes[at] + codes[at + width]]++;
  }
  const mismatchesIn = (pairs: Uint32Array, here: number, there: number): number =>
    pairs.reduce((sum, count, pair) => (!((pair >> 4) & here) === !(pair & there) ? sum : sum + count), 0);
  const mismatches = ORDERS.map(([n, e, s, w]) => mismatchesIn(beside, e, w) + mismatchesIn(above, s, n));
  const least = Math.min(...mismatches);
  return least <= MAX_MISMATCHES * 2 * width * height ? ORDERS[mismatches.indexOf(least)] : undefined;
}

/** Reads numbers from 0 to 15 as a bit per side, if they use the highest bit and neighbours agree. */
export function parseSideBits(table: TileTable, context: ReadContext): ParsedMaze | undefined {
  const { width, height, symbols } = table;
  const areBits = symbols.every((symbol) => /^(\d|1[0-5])$/.test(symbol)) && symbols.some((code) => Number(code) & 8);
  if (!areBits || symbols.length < MIN_CODES || table.share(['0']) > MAX_BLANK) return undefined;
  const codes = new Uint8Array(width * height).map((_, at) => Number(table.at(at % width, Math.floor(at / width))));
  const order = bitOrderOf({ width, height, codes });
  if (order) context.note('drawn.sideBits');
  return order && parseSides({ width, height, codes }, order, context);
}

/** Flags mean walls if they close the border. Otherwise use their name, or the meaning that connects more cells. */
export function parseSides(sides: SideCodes, order: BitOrder, context: ReadContext): ParsedMaze {
  const { width, height, codes, meaning } = sides;
  context.checkSize(width, height);
  const sorted = Array.from({ length: 16 }, (_, code) =>
    order.reduce((sum, bit, side) => (code & bit ? sum | CLOCKWISE[side] : sum), 0),
  );
  const read = (flip: number): ParsedMaze & { gaps: Cell[] } => {
    const codeAt = (x: number, y: number): number => sorted[codes[y * width + x]] ^ flip;
    const walls = fromWallCodes(width, height, codeAt);
    const isGap = ([x, y]: SquarePoint): boolean => (borderBits(x, y, width, height) & ~codeAt(x, y)) !== 0;
    const gaps = [...new Set(borderOf(walls.grid))].filter((cell) => isGap(walls.grid.pointOf(cell)));
    return { ...walls, gaps: gaps.sort((a, b) => a - b), usualEnds: 'corners' };
  };
  const asWalls = read(0);
  const isClosed = asWalls.gaps.length <= (width + height) / 2;
  // Do not count single cells: a cell closed on all sides is just solid rock.
  const partsIn = ({ grid }: ParsedMaze): number =>
    componentsOf(grid).sizes.filter((size) => size > 1).length || Infinity;
  const asPassages = isClosed || meaning === 'wall' ? undefined : read(15);
  const parsed =
    asPassages && (meaning === 'passage' || partsIn(asPassages) <= partsIn(asWalls)) ? asPassages : asWalls;
  if (parsed !== asWalls) context.note('drawn.passages');
  // So many gaps mean that the file omits the border, so they are not ends.
  return parsed.gaps.length > width + height ? { ...parsed, gaps: [] } : parsed;
}
