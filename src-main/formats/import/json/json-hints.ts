import { excerptOf, isObject, memberOf } from '#main/formats/maze-file/json';
import { printable } from '#main/formats/printable';
import type { SquarePoint } from '#shared/grid/square/square-grid';
import type { SymbolRole } from '#shared/ipc/exchange';
import type { ReadContext } from '../drawn/read-context';
import type { FileHints } from '../table/parse-table';
import { COMMON } from '../table/symbol-meanings';
import { normalName, roleOf } from '../table/vocabulary';
import { tileOf } from './json-cells';
import {
  isCount,
  isScalar,
  type JsonObject,
  type JsonPosition,
  memberLike,
  positionOf,
  ROW,
  type Rows,
  sizeOf,
} from './json-fields';
import type { JsonGrid } from './json-grids';

const METADATA_KEY = /^(meta(data)?|info|config|settings|legend|key|symbols|points|positions|endpoints|tile(type)?s)$/;
const COORDINATE_KEY = /^(.+?)(x|y|row|col|column)$/;
const END_ROLES = ['start', 'exit'] as const;
const MAX_ENDS = 1000;

type JsonField = readonly [key: string, value: unknown];

/** Reads the ends and symbol meanings from the enclosing objects, and from members such as "meta" or "legend". */
export function hintsOf({ owners, shape, axes: listed }: JsonGrid, rows: Rows, context: ReadContext): FileHints {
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
