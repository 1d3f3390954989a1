import type { ForeignReader, ParsedMaze, ReadOptions, Source } from '#main/formats/reader';
import { checkSize } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { tileGrid } from '../resolve/tiles';
import { headOf, linesOf, unexpectedText } from './lines';

/** Out of bounds, trees and water. Ground (`.` or `G`) and swamp (`S`) are walkable. */
const WALLS = '@OTW';

export class MovingAiReader implements ForeignReader {
  readonly id = 'movingai';
  readonly summary = 'A .map of the Moving AI pathfinding benchmarks.';
  readonly maxBytes = 64 * 2 ** 20;

  recognises(source: Source): boolean {
    return headerOf(source) !== undefined;
  }

  read(source: Source, { name, maxSide }: ReadOptions): ParsedMaze {
    const header = headerOf(source);
    if (!header) throw new UserError('import.notThat', { name, format: this.id });
    const { width, height, lastLine } = header;
    checkSize(width, height, maxSide);
    const rows: string[] = [];
    for (const line of linesOf(source.utf8)) {
      if (line.number <= lastLine) continue;
      const odd = rows.length === height ? 0 : line.text.search(/[^.@GSOTW\s,;]/i);
      if (odd >= 0) throw unexpectedText(name, line, odd, this.id);
      const row = line.text.replace(/[\s,;]/g, '').toUpperCase();
      const found = row.length;
      if (found !== width) throw new UserError('import.rowLength', { name, line: line.number, found, width });
      rows.push(row);
    }
    const found = rows.length * width;
    if (rows.length < height) throw new UserError('import.cellCount', { name, width, height, found });
    const grid = tileGrid(width, height, (x, y) => WALLS.includes(rows[y][x]));
    return { grid, unit: 'tiles', starts: [], exits: [], usualEnds: 'none' };
  }
}

function headerOf(source: Source): { width: number; height: number; lastLine: number } | undefined {
  const size = new Map<string, number>();
  for (const { text, number } of headOf(source)) {
    const [, key, value] = /^(width|height)[\s,;:=]+(\d+)$/i.exec(text) ?? [];
    if (key) size.set(key.toLowerCase(), Number(value));
    const [width, height] = [size.get('width'), size.get('height')];
    if (width !== undefined && height !== undefined && /^map$/i.test(text)) return { width, height, lastLine: number };
  }
  return undefined;
}
