import { checkSize } from '../../../../src-shared/maze/maze';
import { UserError } from '../../../../src-shared/text/user-error';
import type { ReadOptions } from '../../reader';
import { type Line, unexpected } from './lines';
import { fromWallCodes } from './wall-codes';

const ROW = /^["'(\s]*(\d{1,9})[\s,;|]["\s]*(\d{1,9})[)"'\s,;|]+([01])["\s,;|]+([01])["\s,;|]+([01])["\s,;|]+([01])"?$/;
/** Spreadsheets may write a whole number as 1.0. */
const ZERO_FRACTION = /(?<=\d)\.0+\b/g;
const LISTED = 16;

/** Two coordinates and four flags, or nothing if the line is anything else. */
export function numbersOf({ text }: Line): number[] | undefined {
  return text.length > 200 ? undefined : ROW.exec(text.replace(ZERO_FRACTION, ''))?.slice(1).map(Number);
}

/** Points at the first field that is out of place. */
export function badRow(name: string, line: Line, format: string): UserError {
  let place = 0;
  for (const field of line.text.matchAll(/[^\s,;|()"']+/g)) {
    if (place > 5 || !(place++ < 2 ? /^\d+$/ : /^[01]$/).test(field[0]))
      return unexpected(name, line, field.index, format);
  }
  return new UserError('import.shortRow', { name, format, line: line.number });
}

/** The cells of a format with a line for each, in any order. They must fill a rectangle, once. */
export class CellList {
  private readonly entries: { x: number; y: number; code: number; line: number }[] = [];
  private width = 0;
  private height = 0;

  add(x: number, y: number, code: number, line: Line): void {
    this.entries.push({ x, y, code, line: line.number });
    this.width = Math.max(this.width, x + 1);
    this.height = Math.max(this.height, y + 1);
  }

  toWalls(origin: 'top' | 'bottom', { name, maxSide }: ReadOptions, format: string): ReturnType<typeof fromWallCodes> {
    const { entries, width, height } = this;
    if (entries.length === 0) throw new UserError('import.notThat', { name, format });
    checkSize(width, height, maxSide);
    if (entries.length < width * height) {
      throw new UserError('import.cellCount', { name, width, height, found: entries.length });
    }
    const codes = new Uint8Array(width * height);
    for (const { x, y, code, line } of entries) {
      const at = (origin === 'top' ? y : height - 1 - y) * width + x;
      if (codes[at]) throw new UserError('import.cellTwice', { name, line });
      codes[at] = code | LISTED;
    }
    const codeAt = (x: number, y: number): number => codes[y * width + x];
    return fromWallCodes(width, height, codeAt);
  }
}
