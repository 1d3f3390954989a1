import { excerptOf, memberOf, parseJson } from '#main/formats/maze-file/json';
import { isSigned } from '#main/formats/maze-file/reader';
import { printable } from '#main/formats/printable';
import { type Draft, type DraftReader, type ReadOptions, type Source, skipBlanks } from '#main/formats/reader';
import { CARDINALS, DELTA_X, DELTA_Y, opposite } from '#shared/grid/square/cardinals';
import { EAST, WEST } from '../coded/wall-codes';
import { Reading } from '../drawn/reading';
import { listOf } from '../table/named-symbols';
import { CLOCKWISE, draftOfSides, orderOf, type SideCodes } from '../table/side-codes';
import { type StatedEnds, withStatedEnds } from '../table/stated-ends';
import { Table } from '../table/table';
import { draftOfTable } from '../table/table-draft';
import { endOf, type Sides, sidesOf, tileOf } from './json-cells';
import type { Rows } from './json-fields';
import { type Found, gridsIn } from './json-grids';
import { notesOf } from './json-notes';

/** Plain rows of digits are left to the matrix reader, which needs far less memory. */
const PLAIN_MATRIX = /^\s*\[\s*\[[ \t]*[0-4][ \t]*,[ \t]*\d/;
const COMMENT_LINE = /^[ \t]*\/\/.*/gm;
const parsed = new WeakMap<Source, Found[]>();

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
      // Leave invalid JSON to the other readers, which either accept it or point at the error.
      return false;
    }
  }

  read(source: Source, options: ReadOptions): Draft {
    const reading = new Reading(options);
    const grids = gridsOf(source, options.name);
    const [found] = grids;
    if (!found) throw reading.error('drawn.notFound', { format: this.id });
    // Differently named sibling grids, or layers, are parts of one maze. Numbered ones are separate mazes.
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
    const notes = notesOf(found, rows, reading);
    const draft = sidesOf(rows[0][0])
      ? readCells(rows, found.shape, notes.ends, reading)
      : draftOfTable(Table.of(each(rows, tileOf, reading)), notes, reading);
    const name = memberOf(found.owners[0], 'name');
    return reading.withRemarks(typeof name === 'string' ? { ...draft, name: printable(name.slice(0, 100)) } : draft);
  }
}

function gridsOf(source: Source, name: string): Found[] {
  const known = parsed.get(source);
  if (known) return known;
  const root = parseJson(source.utf8.toString().replace(COMMENT_LINE, ''), name);
  // Skip our own file format if its signature is missing: its cells would be misread as tiles.
  const grids = ['version', 'exits', 'cells'].every((key) => memberOf(root, key) !== undefined) ? [] : gridsIn(root);
  parsed.set(source, grids);
  return grids;
}

function each<Value>(rows: Rows, read: (cell: unknown) => Value | undefined, reading: Reading): Value[][] {
  return rows.map((row, y) =>
    row.map((cell, x) => {
      const value = read(cell);
      if (value !== undefined) return value;
      throw reading.error('drawn.badItem', { row: y + 1, column: x + 1, found: excerptOf(cell) });
    }),
  );
}

function readCells(rows: Rows, shape: Found['shape'], ends: StatedEnds, reading: Reading): Draft {
  const cells = each(rows, sidesOf, reading);
  const [codes, { named }] = [codesOf(cells), cells[0][0]];
  const order = named === 0 || named === 15 ? orderOf(codes) : CLOCKWISE;
  if (!order && !named) throw reading.error('drawn.sidesDisagree');
  // If north and south neighbours are in the same list, the lists are columns, so transpose them.
  if (named && shape === 'rows' && order && order[0] & (EAST | WEST)) {
    const turned = rows[0].map((_, x) => rows.map((column) => column[x]));
    return readCells(turned, 'placed', { ...ends, axes: 'xy' }, reading);
  }
  if (named && order && order.join() !== CLOCKWISE.join()) reading.note('drawn.mirrored');
  const draft = draftOfSides(codes, order ?? CLOCKWISE, reading);
  const marked = (role: 'start' | 'exit'): number[] =>
    rows.flatMap((row, y) => row.flatMap((cell, x) => (endOf(cell) === role ? [draft.grid.cellAt(x, y)] : [])));
  return withStatedEnds({ ...draft, starts: marked('start'), exits: marked('exit') }, ends, reading);
}

/** A side that a cell does not mention is copied from its neighbour, or is a wall at the border. */
function codesOf(cells: readonly (readonly Sides[])[]): SideCodes {
  const [width, height] = [cells[0].length, cells.length];
  const { sense } = cells[0][0];
  const codes = Uint8Array.from(cells.flat(), ({ code, named }, at) =>
    CARDINALS.reduce((sum, way) => {
      if (named === 0 || named & (1 << way)) return sum;
      const neighbour = cells[Math.floor(at / width) + DELTA_Y[way]]?.[(at % width) + DELTA_X[way]];
      return (neighbour ? neighbour.code & (1 << opposite(way)) : sense === 'wall') ? sum | (1 << way) : sum;
    }, code),
  );
  return { width, height, codes, sense };
}
