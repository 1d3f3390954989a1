import { excerptOf, memberOf, parseJson } from '#main/formats/maze-file/json';
import { containsFormatName } from '#main/formats/maze-file/reader';
import { printable } from '#main/formats/printable';
import { type ForeignReader, type ParsedMaze, type ReadOptions, type Source, skipBlanks } from '#main/formats/reader';
import { CARDINALS, DELTA_X, DELTA_Y, opposite } from '#shared/grid/square/cardinals';
import { EAST, WEST } from '../coded/wall-codes';
import { ReadContext } from '../drawn/read-context';
import { listOf } from '../table/named-symbols';
import { parseTable } from '../table/parse-table';
import { bitOrderOf, CLOCKWISE, parseSides, type SideCodes } from '../table/side-codes';
import { type StatedEnds, withStatedEnds } from '../table/stated-ends';
import { TileTable } from '../table/tile-table';
import { endOf, type SideFlags, sidesOf, tileOf } from './json-cells';
import type { Rows } from './json-fields';
import { gridsIn, type JsonGrid } from './json-grids';
import { hintsOf } from './json-hints';

/** Plain rows of digits are left to the matrix reader, which needs far less memory. */
const PLAIN_MATRIX = /^\s*\[\s*\[[ \t]*[0-4][ \t]*,[ \t]*\d/;
const COMMENT_LINE = /^[ \t]*\/\/.*/gm;
const gridCache = new WeakMap<Source, JsonGrid[]>();

export class JsonReader implements ForeignReader {
  readonly id = 'json';
  readonly summary = 'JSON with rows of tiles, objects for tiles, or cells with a flag for each wall.';
  readonly maxBytes = 32 * 2 ** 20;

  recognises(source: Source): boolean {
    const { utf8 } = source;
    if (utf8.length > this.maxBytes || !'[{/'.includes(String.fromCharCode(utf8[skipBlanks(utf8, 0)]))) return false;
    if (containsFormatName(utf8) || PLAIN_MATRIX.test(utf8.toString('latin1', 0, 100))) return false;
    try {
      return gridsOf(source, '').length > 0;
    } catch {
      // Leave invalid JSON to the other readers, which either accept it or point at the error.
      return false;
    }
  }

  read(source: Source, options: ReadOptions): ParsedMaze {
    const context = new ReadContext(options);
    const grids = gridsOf(source, options.name);
    const [found] = grids;
    if (!found) throw context.error('drawn.notFound', { format: this.id });
    // Differently named sibling grids, or layers, are parts of one maze. Numbered ones are separate mazes.
    const stemOf = (key: string): string => key.replace(/\d+/g, '');
    const parts = grids.filter(({ key, owners }) => stemOf(key) !== stemOf(found.key) && owners[0] === found.owners[0]);
    if (parts.length > 0 || (grids.length > 1 && memberOf(found.owners[1], 'layers'))) {
      throw context.error('drawn.parts', { found: listOf([...new Set(grids.map(({ key }) => key))]) });
    }
    if (grids.length > 1) context.note('drawn.firstOfMany', { total: grids.length });
    const rows = found.rows((width, height) => context.checkTiles(width, height));
    if (!rows) throw context.error('drawn.cellsMissing');
    const width = rows[0].length;
    const odd = rows.findIndex((row) => row.length !== width);
    if (odd >= 0) throw context.error('drawn.listLength', { row: odd + 1, length: rows[odd].length, width });
    context.checkTiles(width, rows.length);
    const hints = hintsOf(found, rows, context);
    const parsed = sidesOf(rows[0][0])
      ? readCells(rows, found.shape, hints.ends, context)
      : parseTable(TileTable.of(mapCells(rows, tileOf, context)), hints, context);
    const name = memberOf(found.owners[0], 'name');
    return context.withRemarks(typeof name === 'string' ? { ...parsed, name: printable(name.slice(0, 100)) } : parsed);
  }
}

function gridsOf(source: Source, name: string): JsonGrid[] {
  const known = gridCache.get(source);
  if (known) return known;
  const root = parseJson(source.utf8.toString().replace(COMMENT_LINE, ''), name);
  // Skip our own file format if its signature is missing: its cells would be misread as tiles.
  const grids = ['version', 'exits', 'cells'].every((key) => memberOf(root, key) !== undefined) ? [] : gridsIn(root);
  gridCache.set(source, grids);
  return grids;
}

function mapCells<Value>(rows: Rows, read: (cell: unknown) => Value | undefined, context: ReadContext): Value[][] {
  return rows.map((row, y) =>
    row.map((cell, x) => {
      const value = read(cell);
      if (value !== undefined) return value;
      throw context.error('drawn.badItem', { row: y + 1, column: x + 1, found: excerptOf(cell) });
    }),
  );
}

function readCells(rows: Rows, shape: JsonGrid['shape'], ends: StatedEnds, context: ReadContext): ParsedMaze {
  const cells = mapCells(rows, sidesOf, context);
  const [codes, { named }] = [codesOf(cells), cells[0][0]];
  const order = named === 0 || named === 15 ? bitOrderOf(codes) : CLOCKWISE;
  if (!order && !named) throw context.error('drawn.sidesDisagree');
  // If north and south neighbours are in the same list, the lists are columns, so transpose them.
  if (named && shape === 'rows' && order && order[0] & (EAST | WEST)) {
    const turned = rows[0].map((_, x) => rows.map((column) => column[x]));
    return readCells(turned, 'placed', { ...ends, axes: 'xy' }, context);
  }
  if (named && order && order.join() !== CLOCKWISE.join()) context.note('drawn.mirrored');
  const parsed = parseSides(codes, order ?? CLOCKWISE, context);
  const marked = (role: 'start' | 'exit'): number[] =>
    rows.flatMap((row, y) => row.flatMap((cell, x) => (endOf(cell) === role ? [parsed.grid.cellAt(x, y)] : [])));
  return withStatedEnds({ ...parsed, starts: marked('start'), exits: marked('exit') }, ends, context);
}

/** A side that a cell does not mention is copied from its neighbour, or is a wall at the border. */
function codesOf(cells: readonly (readonly SideFlags[])[]): SideCodes {
  const [width, height] = [cells[0].length, cells.length];
  const { meaning } = cells[0][0];
  const codes = Uint8Array.from(cells.flat(), ({ code, named }, at) =>
    CARDINALS.reduce((sum, way) => {
      if (named === 0 || named & (1 << way)) return sum;
      const neighbour = cells[Math.floor(at / width) + DELTA_Y[way]]?.[(at % width) + DELTA_X[way]];
      return (neighbour ? neighbour.code & (1 << opposite(way)) : meaning === 'wall') ? sum | (1 << way) : sum;
    }, code),
  );
  return { width, height, codes, meaning };
}
