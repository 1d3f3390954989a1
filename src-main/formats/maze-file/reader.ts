import type { Cell } from '../../../src-shared/grid/grid';
import type { Point, SquareGrid } from '../../../src-shared/grid/square/square-grid';
import { Maze } from '../../../src-shared/maze/maze';
import { UserError } from '../../../src-shared/text/user-error';
import type { MazeReader, ReadOptions, Source } from '../reader';
import { Fields } from './fields';
import { readGrid } from './read-grid';
import { readJson } from './read-json';
import { readRecipe } from './read-recipe';
import { OPEN_OBJECT, QUOTE, skipSpace } from './scanner';
import { FORMAT_NAME, FORMAT_VERSION } from './signature';

const SPELLINGS = [FORMAT_NAME, 'Mazewright', FORMAT_NAME.toUpperCase()];
const MAX_TITLE_BYTES = 4096;

/** Reads Mazewright's own `.maze` file. */
export class MazeFileReader implements MazeReader {
  readonly id = 'maze';
  readonly summary = 'The JSON file that Mazewright saves.';
  readonly maxBytes = 256 * 2 ** 20;

  /** Either sign is enough: a file may be cut off before its signature, or damaged at its beginning. */
  recognises({ utf8 }: Source): boolean {
    return beginsAsJsonObject(utf8) || SPELLINGS.some((word) => utf8.includes(`"${word}"`));
  }

  read({ utf8 }: Source, { name: fileName, maxSide }: ReadOptions): Maze {
    const fields = new Fields(readJson(withoutTitle(utf8), fileName), fileName);
    checkSignature(fields);
    const grid = readGrid(fields, maxSide);
    const start = endAt(grid, fields.point('start'), 'start');
    const exits = readExits(fields, grid);
    const name = fields.optional('name')?.asString();
    const recipe = readRecipe(fields.optional('recipe'));
    return Maze.of(grid, { start, exits, ...(name !== undefined && { name }), ...(recipe && { recipe }) });
  }
}

function beginsAsJsonObject(text: Buffer): boolean {
  const first = skipSpace(text, 0);
  const second = skipSpace(text, first + 1);
  return text[first] === OPEN_OBJECT && (second === text.length || text[second] === QUOTE);
}

/** Blanks the lines above the JSON, so that messages still count lines as an editor does. */
function withoutTitle(text: Buffer): Buffer {
  if (beginsAsJsonObject(text)) return text;
  const head = text.toString('latin1', 0, MAX_TITLE_BYTES);
  const at = head.search(/^[ \t]*\{\s*"/m);
  // An opening bracket alone is no title, but a list around the object.
  if (at <= 0 || head.slice(0, at).trim() === '[') return text;
  return Buffer.concat([Buffer.from(head.slice(0, at).replace(/[^\n]/g, ' ')), text.subarray(at)]);
}

function checkSignature(fields: Fields): void {
  if (fields.optional('format')?.asString()?.toLowerCase() !== FORMAT_NAME) throw fields.error('file.foreign');
  const version = fields.optional('version')?.asNumber() ?? 0;
  if (version > FORMAT_VERSION) throw fields.error('file.newer', { version, supported: FORMAT_VERSION });
  // What is not newer is either this version or no version number at all.
  fields.count('version');
}

function readExits(fields: Fields, grid: SquareGrid): Cell[] {
  const exits = new Set<Cell>();
  for (const point of fields.points('exits')) exits.add(endAt(grid, point, 'exit'));
  return [...exits];
}

/** A point past the edge has to be caught here: as a cell it would wrap round into another row. */
function endAt(grid: SquareGrid, [x, y]: Point, end: 'start' | 'exit'): Cell {
  if (!grid.contains(x, y)) throw new UserError(`maze.${end}NotOnFloor`, { x, y });
  return grid.cellAt(x, y);
}
