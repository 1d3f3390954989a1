import type { ForeignReader, ParsedMaze, ReadOptions, Source } from '#main/formats/reader';
import { UserError } from '#shared/text/user-error';
import { type DataLine, headOf, linesOf, MAX_TITLE_LINES, unexpectedText } from './lines';
import { borderBits, fromCellList, type ListedCell } from './wall-codes';

const ROW = /^["'(\s]*(\d{1,9})[\s,;|]["\s]*(\d{1,9})[)"'\s,;|]+([01])["\s,;|]+([01])["\s,;|]+([01])["\s,;|]+([01])"?$/;
/** Spreadsheets may write a whole number as 1.0. */
const ZERO_FRACTION = /(?<=\d)\.0+\b/g;
/** The first two columns of a 0/1 matrix cannot hold this many different pairs, even with start and exit marks. */
const MIN_DISTINCT_CELLS = 8;

export class NumReader implements ForeignReader {
  readonly id = 'num';
  readonly summary = 'The .num of the mms simulator: X Y N E S W for each cell.';
  readonly maxBytes = 16 * 2 ** 20;

  /** A short file could also be a matrix six tiles wide, so it must list every cell and have a closed border. */
  recognises(source: Source): boolean {
    const cells = headOf(source).flatMap((line) => cellIn(line) ?? []);
    const different = new Set(cells.map(({ x, y }) => `${x},${y}`)).size;
    if (different >= MIN_DISTINCT_CELLS && 2 * different > cells.length) return true;
    const [width, height] = [Math.max(...cells.map(({ x }) => x)) + 1, Math.max(...cells.map(({ y }) => y)) + 1];
    if (different !== cells.length || different !== width * height) return false;
    return cells.every(({ x, y, code }) => (borderBits(x, height - 1 - y, width, height) & ~code) === 0);
  }

  read({ utf8 }: Source, options: ReadOptions): ParsedMaze {
    const cells: ListedCell[] = [];
    let titles = 0;
    for (const line of linesOf(utf8)) {
      const cell = cellIn(line);
      if (cell) cells.push(cell);
      else if (cells.length > 0 || ++titles > MAX_TITLE_LINES) throw badRow(options.name, line, this.id);
    }
    if (cells.length === 0) throw new UserError('import.notThat', { name: options.name, format: this.id });
    return { ...fromCellList(cells, 'bottom', options), usualEnds: 'micromouse' };
  }
}

function cellIn({ text, number }: DataLine): ListedCell | undefined {
  const match = text.length <= 200 && ROW.exec(text.replace(ZERO_FRACTION, ''));
  if (!match) return undefined;
  const [x, y, north, east, south, west] = match.slice(1).map(Number);
  return { x, y, code: north | (east << 1) | (south << 2) | (west << 3), line: number };
}

function badRow(name: string, line: DataLine, format: string): UserError {
  const fields = [...line.text.slice(0, 200).matchAll(/[^\s,;|()"']+/g)];
  const odd = fields.find(([field], place) => place > 5 || !(place < 2 ? /^\d+$/ : /^[01]$/).test(field));
  if (odd) return unexpectedText(name, line, odd.index, format);
  return new UserError('import.shortRow', { name, format, line: line.number });
}
