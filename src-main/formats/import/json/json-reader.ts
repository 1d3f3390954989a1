import type { Cell } from '../../../../src-shared/grid/grid';
import type { Point } from '../../../../src-shared/grid/square/square-grid';
import { excerptOf, isObject, memberOf, parseJson } from '../../maze-file/json';
import { isSigned } from '../../maze-file/reader';
import { printable } from '../../printable';
import { type Draft, type DraftReader, type ReadOptions, type Source, skipBlanks } from '../../reader';
import { EAST, NORTH, SOUTH, WEST } from '../coded/wall-codes';
import { Reading } from '../drawn/reading';
import { listOf } from '../table/named-symbols';
import { CLOCKWISE, draftOfSides, orderOf, type SideCodes } from '../table/side-codes';
import { type StatedEnds, withStatedEnds } from '../table/stated-ends';
import { Alphabet, Table } from '../table/table';
import { draftOfTable, type Notes } from '../table/table-draft';
import { endOf, type Sides, sidesOf, tileOf } from './json-cells';
import { brokenEndIn, notesOf, positionOf, type Rows } from './json-fields';
import { type Found, gridsIn } from './json-grids';

/** Rows of plain digits, which the reader of matrices takes with far less memory. */
const PLAIN_MATRIX = /^\s*\[\s*\[[ \t]*[0-4][ \t]*,[ \t]*\d/;
const COMMENT_LINE = /^[ \t]*\/\/.*/gm;
const parsed = new WeakMap<Source, Found[]>();

/** Reads the JSON that other programs keep their mazes in. */
export class JsonReader implements DraftReader {
  readonly id = 'json';
  readonly summary = 'JSON with rows of tiles, objects for tiles, or cells with a flag for each wall.';
  readonly maxBytes = 32 * 2 ** 20;

  recognises(source: Source): boolean {
    const { utf8 } = source;
    if (utf8.length > this.maxBytes || !'[{/'.includes(String.fromCharCode(utf8[skipBlanks(utf8, 0)]))) return false;
    if (isSigned(utf8) || PLAIN_MATRIX.test(utf8.toString('latin1', 0, 100))) return false;
    try {
      return gridsOf(source, '').length > 0;
    } catch {
      // Other readers take lists that are not quite JSON, or say where they go wrong.
      return false;
    }
  }

  read(source: Source, options: ReadOptions): Draft {
    const reading = new Reading(options);
    const grids = gridsOf(source, options.name);
    const [found] = grids;
    if (!found) throw reading.error('drawn.notFound', { format: this.id });
    // Side by side in one object, or as layers, they are parts of one maze, unless they are numbered.
    const stemOf = (key: string): string => key.replace(/\d+/g, '');
    const parts = grids.filter(({ key, owners }) => stemOf(key) !== stemOf(found.key) && owners[0] === found.owners[0]);
    if (parts.length > 0 || (grids.length > 1 && memberOf(found.owners[1], 'layers'))) {
      throw reading.error('drawn.parts', { found: listOf([...new Set(grids.map(({ key }) => key))]) });
    }
    if (grids.length > 1) reading.note('drawn.firstOfMany', { total: grids.length });
    const rows = found.rows((width, height) => reading.checkTiles(width, height));
    if (!rows) throw reading.error('drawn.cellsMissing');
    const width = rows[0].length;
    const odd = rows.findIndex((row) => row.length !== width);
    if (odd >= 0) throw reading.error('drawn.listLength', { row: odd + 1, length: rows[odd].length, width });
    reading.checkTiles(width, rows.length);
    const [field, value] = (!(options.start && options.exit) && brokenEndIn(found.owners)) || [];
    if (field) throw reading.error('drawn.badEnd', { field: printable(field), found: excerptOf(value) });
    const notes = notesFor(found, rows);
    const draft = sidesOf(rows[0][0]) ? readCells(rows, found, notes.ends, reading) : readTiles(rows, notes, reading);
    const name = memberOf(found.owners[0], 'name');
    return reading.withRemarks(typeof name === 'string' ? { ...draft, name: printable(name.slice(0, 100)) } : draft);
  }
}

function gridsOf(source: Source, name: string): Found[] {
  let grids = parsed.get(source);
  if (!grids) {
    const root = parseJson(source.utf8.toString().replace(COMMENT_LINE, ''), name);
    // One of our own files that has lost its signature has cells that only look like tiles.
    const isOurs = isObject(root) && ['version', 'exits', 'cells'].every((key) => memberOf(root, key) !== undefined);
    grids = isOurs ? [] : gridsIn(root);
    parsed.set(source, grids);
  }
  return grids;
}

/** Ends are counted in the same way as the cells or walls that carry positions. */
function notesFor({ owners, shape, axes }: Found, rows: Rows): Notes {
  if (shape !== 'placed') return notesOf(owners, rows, axes);
  const [[first]] = rows;
  const { ends, symbols } = notesOf(owners, rows, memberOf(first, 'row') === undefined ? 'xy' : 'yx');
  const [left, top] = positionOf(first)?.pair ?? [0, 0];
  const [da, db] = ends.areIndices ? [0, 0] : ends.axes === 'xy' ? [left, top] : [top, left];
  const moved = (pairs: readonly Point[]): Point[] => pairs.map(([a, b]) => [a - da, b - db]);
  return { ends: { ...ends, starts: moved(ends.starts), exits: moved(ends.exits) }, symbols };
}

function each<Value>(rows: Rows, read: (cell: unknown) => Value | undefined, reading: Reading): Value[][] {
  return rows.map((row, y) =>
    row.map((cell, x) => {
      const value = read(cell);
      if (value === undefined)
        throw reading.error('drawn.badItem', { row: y + 1, column: x + 1, found: excerptOf(cell) });
      return value;
    }),
  );
}

function readTiles(rows: Rows, notes: Notes, reading: Reading): Draft {
  // An object that only speaks up when it is a wall or an end leaves the floor empty.
  const isEmpty = (cell: unknown): boolean => isObject(cell) && Object.keys(cell).length === 0;
  const tiles = each(rows, (cell) => (isEmpty(cell) ? 'floor' : tileOf(cell)), reading);
  const alphabet = new Alphabet();
  const table = new Table(
    tiles.map((row) => alphabet.encode(row)),
    alphabet,
  );
  return draftOfTable(table, notes, reading);
}

function readCells(listed: Rows, { shape }: Found, ends: StatedEnds, reading: Reading): Draft {
  let rows = listed;
  let codes = codesOf(each(rows, sidesOf, reading));
  const { named = 0 } = sidesOf(rows[0][0]) ?? {};
  let order = named === 0 || named === 15 ? orderOf(codes) : CLOCKWISE;
  if (!order && !named) throw reading.error('drawn.sidesDisagree');
  // Where north and south lie along the lists, those are columns.
  const isTurned = named !== 0 && order !== undefined && (order[0] & (EAST | WEST)) !== 0;
  if (isTurned && shape === 'rows') {
    rows = listed[0].map((_, x) => listed.map((column) => column[x]));
    codes = codesOf(each(rows, sidesOf, reading));
    order = orderOf(codes);
  }
  if (named && order && order.join() !== CLOCKWISE.join()) reading.note('drawn.mirrored');
  const draft = draftOfSides(codes, order ?? CLOCKWISE, reading);
  const marked = (role: 'start' | 'exit'): Cell[] =>
    rows.flatMap((row, y) => row.flatMap((cell, x) => (endOf(cell) === role ? [draft.grid.cellAt(x, y)] : [])));
  const axes = isTurned && shape === 'rows' ? 'xy' : ends.axes;
  return withStatedEnds({ ...draft, starts: marked('start'), exits: marked('exit') }, { ...ends, axes }, reading);
}

/** A side that cells do not name is their neighbour's, or at the border a wall. */
function codesOf(cells: readonly (readonly Sides[])[]): SideCodes {
  const [width, height] = [cells[0].length, cells.length];
  const { sense } = cells[0][0];
  const across = [
    [NORTH, SOUTH, 0, -1],
    [EAST, WEST, 1, 0],
    [SOUTH, NORTH, 0, 1],
    [WEST, EAST, -1, 0],
  ];
  const codes = new Uint8Array(width * height);
  for (const [y, row] of cells.entries()) {
    for (const [x, { code, named }] of row.entries()) {
      codes[y * width + x] = code;
      for (const [side, opposite, dx, dy] of across) {
        if (named === 0 || named & side) continue;
        const neighbour = cells[y + dy]?.[x + dx];
        if (neighbour ? neighbour.code & opposite : sense === 'wall') codes[y * width + x] |= side;
      }
    }
  }
  return { width, height, codes, sense };
}
