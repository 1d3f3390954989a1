import * as z from 'zod/mini';
import { type Cell, Hazard } from '../../../src-shared/grid/grid';
import { EAST_BITS, type Point, SOLID, SOUTH_BITS, SquareGrid } from '../../../src-shared/grid/square/square-grid';
import { checkSize, Maze } from '../../../src-shared/maze/maze';
import { FULL_HEALTH, type PiecesData } from '../../../src-shared/maze/pieces';
import type { TextValues } from '../../../src-shared/text/translate';
import { type ErrorCode, UserError } from '../../../src-shared/text/user-error';
import { printable } from '../printable';
import { type MazeReader, type ReadOptions, type Source, skipBlanks } from '../reader';
import { BITS_OF_CHARACTER, FORMAT_NAME, FORMAT_VERSION, NOT_A_CELL } from './format';
import { excerptOf, memberOf, parseJson } from './json';
import { LongList, parseAroundLongLists } from './long-lists';
import { readRecipe } from './recipe';

const SPELLINGS = [FORMAT_NAME, 'Mazewright', FORMAT_NAME.toUpperCase()];
const MAX_TITLE_BYTES = 4096;
const [OPEN_BRACE, QUOTE] = Buffer.from('{"');

const whole = z.number().check(z.refine(Number.isInteger));
/** Each has a message under `file.expected`. Items are checked one by one, so that a long list is never copied. */
const KINDS = {
  count: whole.check(z.minimum(1)),
  list: z.custom<Iterable<unknown>>((value) => Array.isArray(value) || value instanceof LongList),
  point: z.tuple([whole, whole]),
  row: z.string(),
  health: whole.check(z.minimum(1), z.maximum(FULL_HEALTH)),
  flag: z.boolean(),
  path: z.custom<unknown[]>((value) => Array.isArray(value) && typeof value[0] !== 'number'),
};
type Kind = keyof typeof KINDS;
type ValueOf<Name extends Kind> = z.infer<(typeof KINDS)[Name]>;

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
    try {
      const root = parseAroundLongLists(utf8);
      if (root) return readMaze(new Fields(root, fileName), utf8, maxSide);
    } catch {
      // Only the whole text tells a fault of the file, and its place, from a wrong guess at its layout.
    }
    return readMaze(new Fields(parseJson(textWithoutTitle(utf8), fileName), fileName), utf8, maxSide);
  }
}

/** The top-level fields. Asking for one as something that it is not throws a `UserError`. */
class Fields {
  constructor(
    private readonly root: unknown,
    private readonly fileName: string,
  ) {}

  /** Many JSON libraries write null for what is absent. */
  optional(field: string): unknown {
    return memberOf(this.root, field) ?? undefined;
  }

  required<Name extends Kind>(field: string, kind: Name): ValueOf<Name> {
    const value = this.optional(field);
    if (value === undefined) throw this.error('file.missingField', { field });
    return this.check(value, kind, { field });
  }

  *points(field: string): Iterable<Point> {
    for (const item of this.required(field, 'list')) yield this.check(item, 'point', { field });
  }

  check<Name extends Kind>(value: unknown, kind: Name, place: TextValues): ValueOf<Name> {
    if (KINDS[kind].safeParse(value).success) return value as ValueOf<Name>;
    throw this.error(`file.expected.${kind}`, { ...place, found: excerptOf(value) });
  }

  error(code: ErrorCode, values: TextValues = {}): UserError {
    return new UserError(code, { name: this.fileName, ...values });
  }
}

function beginsAsJsonObject(file: Buffer): boolean {
  const first = skipBlanks(file, 0);
  const second = skipBlanks(file, first + 1);
  return file[first] === OPEN_BRACE && (second === file.length || file[second] === QUOTE);
}

/** Blanks the lines above the JSON, so that messages still count lines as an editor does. */
function textWithoutTitle(file: Buffer): string {
  const head = file.toString('latin1', 0, MAX_TITLE_BYTES);
  const at = beginsAsJsonObject(file) ? 0 : head.search(/^[ \t]*\{\s*"/m);
  // An opening bracket alone is no title, but a list around the object.
  if (at <= 0 || head.slice(0, at).trim() === '[') return file.toString();
  return head.slice(0, at).replace(/[^\n]/g, ' ') + file.toString('utf8', at);
}

function readMaze(fields: Fields, file: Buffer, maxSide: number): Maze {
  const version = readVersion(fields);
  const grid = readGrid(fields, maxSide);
  const start = endAt(grid, fields.required('start', 'point'), 'start');
  const exits = new Set<Cell>();
  for (const point of fields.points('exits')) exits.add(endAt(grid, point, 'exit'));
  const name = z.string().safeParse(fields.optional('name')).data;
  const recipe = readRecipe(fields.optional('recipe'), file);
  const pieces = version > 1 ? readPieces(fields, grid) : undefined;
  const extras = { ...(name !== undefined && { name }), ...(recipe && { recipe }), ...(pieces && { pieces }) };
  return Maze.of(grid, { start, exits: [...exits], ...extras });
}

function readVersion(fields: Fields): number {
  const format = z.string().safeParse(fields.optional('format')).data;
  if (format?.toLowerCase() !== FORMAT_NAME) throw fields.error('file.foreign');
  const version = z.number().safeParse(fields.optional('version')).data ?? 0;
  if (version > FORMAT_VERSION) throw fields.error('file.newer', { version, supported: FORMAT_VERSION });
  return fields.required('version', 'count');
}

function readGrid(fields: Fields, maxSide: number): SquareGrid {
  const width = fields.required('width', 'count');
  const height = fields.required('height', 'count');
  checkSize(width, height, maxSide);
  const rows = fields.required('cells', 'list');
  const grid = SquareGrid.walled(width, height);
  let row = 0;
  for (const value of rows) {
    if (row < height) fillRow(fields, grid, row, fields.check(value, 'row', { row }));
    row++;
  }
  if (row !== height) throw fields.error('file.rowCount', { count: row, height });
  sealSides(grid);
  placeHazards(fields, grid, 'monsters', Hazard.Monster);
  placeHazards(fields, grid, 'traps', Hazard.Trap);
  return grid;
}

function fillRow(fields: Fields, grid: SquareGrid, row: number, text: string): void {
  const { cells, width } = grid;
  const first = grid.cellAt(0, row);
  const characters = Buffer.from(text);
  const { length } = characters;
  // A bad character is reported before a wrong length, since one of several bytes would make the length wrong too.
  for (let column = 0; column < length; column++) {
    const bits = BITS_OF_CHARACTER[characters[column]];
    if (bits === NOT_A_CELL) {
      const [character] = characters.toString('utf8', column, column + 4);
      throw fields.error('file.badCell', { row, column, found: `'${printable(character)}'` });
    }
    if (column < width) cells[first + column] = bits;
  }
  if (length !== width) throw fields.error('file.rowLength', { row, length, width });
}

/** Whatever the file says, no side leads into a solid cell or the frame. */
function sealSides({ cells, stride }: SquareGrid): void {
  for (let cell = stride; cell < cells.length; cell++) {
    if (cells[cell] !== SOLID) continue;
    cells[cell - 1] &= ~EAST_BITS;
    cells[cell - stride] &= ~SOUTH_BITS;
  }
}

function placeHazards(fields: Fields, grid: SquareGrid, field: 'monsters' | 'traps', hazard: Hazard): void {
  if (!fields.optional(field)) return;
  for (const [x, y] of fields.points(field)) {
    const cell = floorAt(fields, grid, field, x, y);
    if (grid.hazardAt(cell) !== Hazard.None) throw fields.error('file.twoHazards', { x, y });
    grid.setHazard(cell, hazard);
  }
}

/** `Maze.from` checks how they fit together. */
function readPieces(fields: Fields, grid: SquareGrid): PiecesData {
  if (fields.optional('grid') !== undefined) throw fields.error('file.otherGrid');
  const given = <Name extends Kind>(field: string, kind: Name): ValueOf<Name> | undefined =>
    fields.optional(field) === undefined ? undefined : fields.required(field, kind);
  const cellsOf = (field: string, points: Iterable<unknown> = given(field, 'list') ?? []): Cell[] =>
    Array.from(points, (item) => floorAt(fields, grid, field, ...fields.check(item, 'point', { field })));
  const paths = Array.from(given('patrols', 'list') ?? [], (path) => fields.check(path, 'path', { field: 'patrols' }));
  return {
    health: given('health', 'health'),
    trapsVisible: given('trapsVisible', 'flag'),
    keys: cellsOf('keys'),
    potions: cellsOf('potions'),
    gems: cellsOf('gems'),
    patrols: paths.map((path) => cellsOf('patrols', path)),
  };
}

function floorAt(fields: Fields, grid: SquareGrid, field: string, x: number, y: number): Cell {
  const { width, height } = grid;
  if (!grid.contains(x, y)) throw fields.error('file.hazardOutside', { field, x, y, width, height });
  if (grid.isSolid(grid.cellAt(x, y))) throw fields.error('file.hazardOnSolid', { field, x, y });
  return grid.cellAt(x, y);
}

/** A point past the edge has to be caught here: as a cell it would wrap round into another row. */
function endAt(grid: SquareGrid, [x, y]: Point, end: 'start' | 'exit'): Cell {
  if (!grid.contains(x, y)) throw new UserError(`maze.${end}NotOnFloor`, { x, y });
  return grid.cellAt(x, y);
}
