import * as z from 'zod/mini';
import { type Cell, Hazard, isCrossing, type Point, pointValues } from '#shared/grid/grid';
import { EAST_BITS, SOLID, SOUTH_BITS, SquareGrid } from '#shared/grid/square/square-grid';
import { fitsSquares } from '#shared/maze/depiction';
import { checkSize, Maze, type MazeData, type MazeGrid } from '#shared/maze/maze';
import type { Piece, PieceKind } from '#shared/pieces/kind';
import { byField, LISTED_KINDS, type PiecesData } from '#shared/pieces/pieces';
import { PIECE_KINDS } from '#shared/pieces/table';
import { UserError } from '#shared/text/user-error';
import { printable } from '../printable';
import { type MazeReader, type ReadOptions, type Source, skipBlanks } from '../reader';
import { DEPICTION } from './depiction';
import { Fields } from './fields';
import { BITS_OF_CHARACTER, FORMAT_NAME, FORMAT_VERSION, NOT_A_CELL } from './format';
import { parseAroundLongLists, parseJson } from './json';
import { readRecipe } from './recipe';
import { readTiledGrid } from './tiled-cells';

const SPELLINGS = [FORMAT_NAME, 'Mazewright', FORMAT_NAME.toUpperCase()];
const MAX_TITLE_BYTES = 4096;
const [OPEN_BRACE, QUOTE] = Buffer.from('{"');

/** Reads Mazewright's own `.maze` file. */
export class MazeFileReader implements MazeReader {
  readonly id = 'maze';
  readonly summary = 'The JSON file that Mazewright saves.';
  readonly maxBytes = 256 * 2 ** 20;

  /** Either test is enough, because a file may be cut off before its format name or damaged at its beginning. */
  recognises({ utf8 }: Source): boolean {
    return beginsAsJsonObject(utf8) || containsFormatName(utf8);
  }

  read({ utf8 }: Source, { name: fileName, maxSide }: ReadOptions): Maze {
    try {
      const root = parseAroundLongLists(utf8);
      if (root) return readMaze(new Fields(root, fileName), utf8, maxSide);
    } catch {
      // The guess at the lists may have been wrong. Parsing the whole text below succeeds or finds the real error.
    }
    return readMaze(new Fields(parseJson(textWithoutTitle(utf8), fileName), fileName), utf8, maxSide);
  }
}

export function containsFormatName(file: Buffer): boolean {
  return SPELLINGS.some((word) => file.includes(`"${word}"`));
}

function beginsAsJsonObject(file: Buffer): boolean {
  const first = skipBlanks(file, 0);
  const second = skipBlanks(file, first + 1);
  return file[first] === OPEN_BRACE && (second === file.length || file[second] === QUOTE);
}

/** Replaces any title above the JSON with spaces, so that line numbers in errors stay right. */
function textWithoutTitle(file: Buffer): string {
  const head = file.toString('latin1', 0, MAX_TITLE_BYTES);
  const at = beginsAsJsonObject(file) ? 0 : head.search(/^[ \t]*\{\s*"/m);
  // A lone opening bracket starts a list around the object and is not a title.
  if (at <= 0 || head.slice(0, at).trim() === '[') return file.toString();
  return head.slice(0, at).replace(/[^\n]/g, ' ') + file.toString('utf8', at);
}

function readMaze(fields: Fields, file: Buffer, maxSide: number): Maze {
  const version = readVersion(fields);
  const width = fields.required('width', 'count');
  const height = fields.required('height', 'count');
  checkSize(width, height, maxSide);
  const grid = (version > 1 && readTiledGrid(fields, width, height)) || readSquares(fields, width, height);
  fields.hasFloors = grid.geometry.floors.length > 1;
  for (const { field, hazard } of PIECE_KINDS) if (hazard) placeHazards(fields, grid, field, hazard);
  const start = endAt(grid, fields.point('start'), 'start');
  const exits = new Set<Cell>();
  for (const point of fields.points('exits')) exits.add(endAt(grid, point, 'exit'));
  const name = z.string().safeParse(fields.optional('name')).data;
  const recipe = readRecipe(fields.optional('recipe'), file);
  const pieces = version > 1 ? readPieces(fields, grid, version) : undefined;
  const extras = { ...(name !== undefined && { name }), ...(recipe && { recipe }), ...(pieces && { pieces }) };
  return Maze.of(grid, { start, exits: [...exits], ...extras, ...readDepiction(fields, grid) });
}

/** One that does not fit the grid is left out, as is a kind from a later release. The maze plays the same without it. */
function readDepiction(fields: Fields, grid: MazeGrid): Pick<MazeData, 'depiction'> {
  const depiction = DEPICTION.safeParse(fields.optional('depiction')).data;
  return depiction && !grid.build && fitsSquares(depiction, grid.area) ? { depiction } : {};
}

function readVersion(fields: Fields): number {
  const format = z.string().safeParse(fields.optional('format')).data;
  if (format?.toLowerCase() !== FORMAT_NAME) throw fields.error('file.foreign');
  const version = z.number().safeParse(fields.optional('version')).data ?? 0;
  if (version > FORMAT_VERSION) throw fields.error('file.newer', { version, supported: FORMAT_VERSION });
  return fields.required('version', 'count');
}

function readSquares(fields: Fields, width: number, height: number): SquareGrid {
  const rows = fields.required('cells', 'list');
  const grid = SquareGrid.walled(width, height);
  let row = 0;
  for (const value of rows) {
    if (row < height) fillRow(fields, grid, row, fields.check(value, 'row', { row }));
    row++;
  }
  if (row !== height) throw fields.error('file.rowCount', { count: row, height });
  closeSidesOfSolidCells(grid);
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

/** Closes every side that leads into a solid cell or the border, even if the file has it open. */
function closeSidesOfSolidCells({ cells, stride }: SquareGrid): void {
  for (let cell = stride; cell < cells.length; cell++) {
    if (cells[cell] !== SOLID) continue;
    cells[cell - 1] &= ~EAST_BITS;
    cells[cell - stride] &= ~SOUTH_BITS;
  }
}

function placeHazards(fields: Fields, grid: MazeGrid, field: string, hazard: Hazard): void {
  if (!fields.optional(field)) return;
  for (const point of fields.points(field)) {
    const cell = floorAt(fields, grid, field, point);
    if (grid.hazardAt(cell) !== Hazard.None) throw fields.error('file.twoHazards', pointValues(point));
    grid.setHazard(cell, hazard);
  }
}

/** Reads only the positions. `Maze.from` checks that the pieces are consistent. */
function readPieces(fields: Fields, grid: MazeGrid, version: number): PiecesData {
  const listOf = ({ field, shape }: PieceKind): Piece[] => {
    const cellOf = (item: unknown): Cell => floorAt(fields, grid, field, fields.point(field, item));
    const pathOf = (item: unknown): Cell[] => fields.check(item, 'path', { field }).map(cellOf);
    return Array.from<unknown, Piece>(fields.given(field, 'list') ?? [], shape === 'cell' ? cellOf : pathOf);
  };
  return {
    health: fields.given('health', 'health'),
    trapsVisible: fields.given('trapsVisible', 'flag'),
    ...byField(
      LISTED_KINDS.filter((kind) => kind.version <= version),
      listOf,
    ),
  };
}

function floorAt(fields: Fields, grid: MazeGrid, field: string, point: Point): Cell {
  const { width, height } = grid;
  const cell = grid.cellOf(point);
  if (cell === undefined) throw fields.error('file.hazardOutside', { field, ...pointValues(point), width, height });
  if (grid.isSolid(cell)) throw fields.error('file.hazardOnSolid', { field, ...pointValues(point) });
  if (isCrossing(grid, cell)) throw new UserError('grid.inCrossing', { field, ...pointValues(point) });
  return cell;
}

function endAt(grid: MazeGrid, point: Point, end: 'start' | 'exit'): Cell {
  const cell = grid.cellOf(point);
  if (cell === undefined) throw new UserError(`maze.${end}NotOnFloor`, pointValues(point));
  return cell;
}
