import type { ForeignReader, ParsedMaze, ReadOptions, Source } from '#main/formats/reader';
import { checkSize } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { type DataLine, headOf, linesOf, MAX_TITLE_LINES, unexpectedText } from './lines';
import { fromWallCodes } from './wall-codes';

const SEPARATORS = /[\s,;|"]/g;
const POINT = /^["(]?(\d{1,9})"?[\s,;|]+"?(\d{1,9})[")]?$/;
const PATH = /^[NESW\s,;"]+$|^[a-z ]{0,20}(?:path|solution) ?[:=]/i;
const NAMED_POINT = /^(entry|entrance|start|exit|end|goal)[\s:=[('"]+(\d{1,9})[\s,;'"]+(\d{1,9})[\])'"]*$/i;
const EXIT_NAME = /^(exit|end|goal)/i;
/** A closed top row: every cell has a north wall, the first a west wall and the last an east wall. */
const TOP_ROW = /^(?:[9BDF][13579BDF]*[37BF]|[BF])$/;

export class HexReader implements ForeignReader {
  readonly id = 'hex';
  readonly summary = 'A hexadecimal digit per cell, then the entry and the exit.';
  readonly maxBytes = 32 * 2 ** 20;

  recognises(source: Source): boolean {
    const head = headOf(source);
    const first = firstRow(head);
    // Two numbers above wider rows are the size or the ends of a matrix, not a row of this format.
    const wide = head.slice(first).find((line) => digitsOf(line) && !POINT.test(line.text)) ?? head[first];
    if (first < 0 || digitsOf(wide)?.length !== digitsOf(head[first])?.length) return false;
    // A matrix or tile text can begin like this too, but uses fewer different digits.
    if (new Set(head.slice(first).flatMap((line) => digitsOf(line)?.match(/[4-9A-F]/g) ?? [])).size > 2) return true;
    return head.some((line, at) => at > first && POINT.test(line.text) && POINT.test(head[at + 1]?.text ?? ''));
  }

  read(source: Source, { name, maxSide }: ReadOptions): ParsedMaze {
    const head = headOf(source);
    const first = head[Math.max(0, firstRow(head))]?.number;
    const rows: string[] = [];
    const points: DataLine[] = [];
    let previous = first;
    for (const line of linesOf(source.utf8)) {
      if (line.number < first || (points.length === 2 && PATH.test(line.text))) continue;
      const digits = points.length === 0 ? digitsOf(line) : undefined;
      // With separators, a row of two cells looks like a point. Only a point has a blank line above it.
      const isRow = digits?.length === rows[0]?.length && line.number === previous + 1;
      previous = line.number;
      if (rows.length > 0 && points.length < 2 && !isRow && pointIn(line)) points.push(line);
      else if (!digits) throw unexpectedText(name, line, Math.max(0, line.text.search(/[^\dA-F\s,;]/i)), this.id);
      else if (rows.push(digits) > maxSide) checkSize(digits.length, rows.length, maxSide);
      else if (digits.length !== rows[0].length) {
        throw new UserError('import.rowLength', { name, line: previous, found: digits.length, width: rows[0].length });
      }
    }
    if (rows.length === 0) throw new UserError('import.notThat', { name, format: this.id });
    // A file without its ends may have been cut off, so accept it only if its bottom row is closed.
    if (points.length === 1 || (points.length === 0 && /[0-389AB]/.test(rows[rows.length - 1]))) {
      throw new UserError('file.truncated', { name, line: previous });
    }
    const [width, height] = [rows[0].length, rows.length];
    checkSize(width, height, maxSide);
    const walls = fromWallCodes(width, height, (x, y) => Number.parseInt(rows[y][x], 16));
    if (points.length === 2 && EXIT_NAME.test(points[0].text)) points.reverse();
    const { grid } = walls;
    const ends = points.map((line) => {
      const [x, y] = pointIn(line) ?? [];
      if (grid.contains(x, y)) return grid.cellAt(x, y);
      throw new UserError('import.endOutside', { name, line: line.number, x, y, width, height });
    });
    return { ...walls, starts: ends.slice(0, 1), exits: ends.slice(1), usualEnds: 'corners' };
  }
}

function digitsOf({ text }: DataLine): string | undefined {
  const digits = text.replace(SEPARATORS, '').toUpperCase();
  return /^[\dA-F]+$/.test(digits) ? digits : undefined;
}

/** Finds a closed top row (two gaps are allowed) that is followed by an equally long row or by the entry. */
function firstRow(head: readonly DataLine[]): number {
  return head.slice(0, MAX_TITLE_LINES + 1).findIndex((line, at) => {
    const [digits, next] = [digitsOf(line), head[at + 1]];
    if (!digits || !next) return false;
    const isStacked = digitsOf(next)?.length === digits.length;
    if (TOP_ROW.test(digits)) return isStacked || POINT.test(next.text) || digits.length > 4;
    return isStacked && digits.length > 3 && /^[89A-F]/.test(digits) && digits.replace(/[13579BDF]/g, '').length <= 2;
  });
}

function pointIn({ text }: DataLine): number[] | undefined {
  return (POINT.exec(text) ?? NAMED_POINT.exec(text))?.slice(-2).map(Number);
}
