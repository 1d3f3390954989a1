import { excerptOf, isObject, memberOf, parseJson } from '#main/formats/maze-file/json';
import { containsFormatName } from '#main/formats/maze-file/reader';
import { printable } from '#main/formats/printable';
import { type ForeignReader, type ParsedMaze, type ReadOptions, type Source, skipBlanks } from '#main/formats/reader';
import { CARDINALS, DELTA_X, DELTA_Y, opposite } from '#shared/grid/square/cardinals';
import type { SquarePoint } from '#shared/grid/square/square-grid';
import type { SymbolRole } from '#shared/ipc/exchange';
import { attempt } from '#shared/util/attempt';
import { EAST, WEST } from '../coded/wall-codes';
import { ReadContext } from '../drawn/drawn-reader';
import { type FileHints, parseTable } from '../table/parse-table';
import { bitOrderOf, CLOCKWISE, parseSides, type SideCodes } from '../table/side-codes';
import { type StatedEnds, withStatedEnds } from '../table/stated-ends';
import { COMMON, listOf } from '../table/symbol-meanings';
import { TileTable } from '../table/tile-table';
import { normalName, roleOf } from '../table/vocabulary';
import {
  endOf,
  isCount,
  isScalar,
  type JsonObject,
  type JsonPosition,
  memberLike,
  positionOf,
  ROW,
  type Rows,
  type SideFlags,
  sidesOf,
  sizeOf,
  tileOf,
} from './json-fields';
import { gridsIn, type JsonGrid } from './json-grids';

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
    // Leave invalid JSON to the other readers, which either accept it or point at the error.
    return attempt(() => gridsOf(source, '').length > 0) ?? false;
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

const METADATA_KEY = /^(meta(data)?|info|config|settings|legend|key|symbols|points|positions|endpoints|tile(type)?s)$/;
const COORDINATE_KEY = /^(.+?)(x|y|row|col|column)$/;
const END_ROLES = ['start', 'exit'] as const;
const MAX_ENDS = 1000;

type JsonField = readonly [key: string, value: unknown];

/** Reads the ends and symbol meanings from the enclosing objects, and from members such as "meta" or "legend". */
function hintsOf({ owners, shape, axes: listed }: JsonGrid, rows: Rows, context: ReadContext): FileHints {
  const isMetadata = (key: string): boolean => METADATA_KEY.test(normalName(key));
  const own = owners.flatMap((owner) => Object.entries(owner));
  const metadata = own.flatMap(([key, value]) => (isMetadata(key) && isObject(value) ? Object.entries(value) : []));
  const width = rows[0].length;
  const symbols: Partial<Record<SymbolRole, string>> = {};
  const indexed: Partial<Record<SymbolRole, JsonPosition[]>> = {};
  for (const field of [...own, ...metadata]) {
    const [key, value] = field;
    const [role, meaning] = [roleOf(key), typeof value === 'string' && key.length <= 2 && roleOf(value)];
    if (meaning) symbols[meaning] = symbols[meaning] ? `${symbols[meaning]},${key}` : key;
    if (!role || !isScalar(value)) continue;
    const count = rows.reduce((sum, row) => sum + row.filter((cell) => tileOf(cell) === String(value)).length, 0);
    // A number such as `start: 2` is a tile symbol if a few tiles have it, and otherwise an index into all tiles.
    const isFew = count > 0 && count <= Math.max(1, COMMON * width * rows.length);
    if ((role === 'start' || role === 'exit') && isCount(value) && !isFew && own.includes(field)) {
      indexed[role] ??= [{ pair: [value % width, Math.floor(value / width)], axes: 'xy' }];
    } else if (count > 0) symbols[role] ??= String(value);
  }
  const areIndices = Object.keys(indexed).length > 0;
  const [starts, exits] = END_ROLES.map((role) => indexed[role] ?? positionsFor(role, [...own, ...metadata], context));
  // If cells carry positions, the ends use the same axis order and origin.
  const first = shape === 'placed' && !areIndices ? rows[0][0] : undefined;
  const placed = first === undefined ? undefined : memberOf(first, 'row') === undefined ? 'xy' : 'yx';
  const axes = [...starts, ...exits][0]?.axes ?? placed ?? listed ?? sizeOf(owners)?.axes;
  const [left, top] = positionOf(first)?.pair ?? [0, 0];
  const moved = ({ pair: [a, b] }: JsonPosition): SquarePoint =>
    axes === 'xy' ? [a - left, b - top] : [a - top, b - left];
  return { symbols, ends: { starts: starts.map(moved), exits: exits.map(moved), axes, areIndices } };
}

/** Reads the first field that holds one or more positions, or else two fields such as `startX` and `startY`. */
function positionsFor(role: SymbolRole, fields: readonly JsonField[], context: ReadContext): JsonPosition[] {
  for (const [key, value] of fields.filter(([name]) => roleOf(name) === role)) {
    const items = Array.isArray(value) ? value.slice(0, MAX_ENDS) : [];
    const positions = [value, ...items].flatMap((item) => positionOf(item) ?? []);
    if (positions.length > 0) return positions;
    const isMeantAsPair = items.length === 2 || (isObject(value) && memberLike(value, ROW) !== undefined);
    if (isMeantAsPair && !(context.options.start && context.options.exit)) {
      throw context.error('drawn.badEnd', { field: printable(key), found: excerptOf(value) });
    }
  }
  const coordinates: JsonObject = {};
  for (const [key, value] of fields) {
    const [, name = '', axis] = COORDINATE_KEY.exec(normalName(key)) ?? [];
    if (roleOf(name) === role) coordinates[axis] ??= value;
  }
  const position = positionOf(coordinates);
  return position ? [position] : [];
}
