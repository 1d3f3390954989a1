import type { Draft, DraftReader, ReadOptions, Source } from '../../reader';
import { badRow, CellList, numbersOf } from './cell-list';
import { headOf, linesOf, MAX_TITLE_LINES } from './lines';
import { borderBits } from './wall-codes';

/** More different pairs than the first two columns of a matrix of 0 and 1 can hold, with its marks. */
const TELLING_ROWS = 8;

export class NumReader implements DraftReader {
  readonly id = 'num';
  readonly summary = 'The .num of the mms simulator: X Y N E S W for each cell.';
  readonly maxBytes = 16 * 2 ** 20;

  /** A short file could also be a matrix six tiles wide, so it must be whole and have a closed border. */
  recognises(source: Source): boolean {
    const rows = headOf(source).flatMap((line) => [numbersOf(line)].filter((row) => row !== undefined));
    const different = new Set(rows.map(([x, y]) => `${x},${y}`)).size;
    if (different >= TELLING_ROWS && 2 * different > rows.length) return true;
    const [width, height] = [0, 1].map((axis) => Math.max(-1, ...rows.map((row) => row[axis])) + 1);
    if (rows.length === 0 || different !== rows.length || different !== width * height) return false;
    return rows.every((row) => (borderBits(row[0], height - 1 - row[1], width, height) & ~codeOf(row)) === 0);
  }

  read({ utf8 }: Source, options: ReadOptions): Draft {
    const cells = new CellList();
    let titleLinesLeft = MAX_TITLE_LINES;
    for (const line of linesOf(utf8)) {
      const row = numbersOf(line);
      if (row) {
        cells.add(row[0], row[1], codeOf(row), line);
        titleLinesLeft = 0;
      } else if (titleLinesLeft-- <= 0) {
        throw badRow(options.name, line, this.id);
      }
    }
    return { ...cells.toWalls('bottom', options, this.id), usualEnds: 'micromouse' };
  }
}

function codeOf([, , north, east, south, west]: readonly number[]): number {
  return north | (east << 1) | (south << 2) | (west << 3);
}
