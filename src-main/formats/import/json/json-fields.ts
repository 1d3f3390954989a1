import { isObject } from '#main/formats/maze-file/json';
import type { SquarePoint } from '#shared/grid/square/square-grid';
import type { Axes } from '#shared/ipc/exchange';
import { normalName } from '../table/vocabulary';

export type JsonObject = Record<string, unknown>;
export type Rows = readonly (readonly unknown[])[];

/** Two coordinates, and their order if the field names reveal it. */
export interface JsonPosition {
  readonly pair: SquarePoint;
  readonly axes?: Axes;
}

const COLUMN = /^(pos|grid|cell)?(x|col|column|c|j)$/;
export const ROW = /^(pos|grid|cell)?(y|row|r|i)$/;
const PLACE = /^(pos(ition|izione)?|coord(inate)?s?|loc(ation)?|cell|point)$/;
const PAIR = /^[\s([]*(\d{1,6})[\s,;]+(\d{1,6})[\s)\]]*$/;

export function memberLike(owner: JsonObject, name: RegExp): unknown {
  for (const key in owner) if (name.test(normalName(key))) return owner[key];
  return undefined;
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** Some programs write their numbers as text. */
function numberOf(value: unknown): unknown {
  return typeof value === 'string' && /^\d{1,9}$/.test(value) ? Number(value) : value;
}

export function isScalar(value: unknown): value is string | number | boolean | null {
  return value === null || typeof value !== 'object';
}

/** Accepts `[3, 1]`, `"3,1"`, `{x, y}` or `{row, col}`, also nested in a field such as `position`. */
export function positionOf(value: unknown, depth = 0): JsonPosition | undefined {
  if (typeof value === 'string') return positionOf(PAIR.exec(value.slice(0, 40))?.slice(1));
  if (Array.isArray(value)) {
    const [a, b] = value.length === 2 ? value.map(numberOf) : [];
    return isCount(a) && isCount(b) ? { pair: [a, b] } : undefined;
  }
  if (!isObject(value)) return undefined;
  // Prefer row and column, since an object that has both pairs uses x and y for pixels.
  const x = numberOf(memberLike(value, /^col(umn)?$/) ?? memberLike(value, COLUMN));
  const y = numberOf(memberLike(value, /^row$/) ?? memberLike(value, ROW));
  if (isCount(x) && isCount(y)) return { pair: [x, y], axes: 'xy' };
  return depth === 0 ? positionOf(memberLike(value, PLACE), 1) : undefined;
}

interface StatedSize {
  readonly width: number;
  readonly height: number;
  readonly axes?: Axes;
}

/** Cached because every list in an object looks up that object's size, and there may be thousands. */
const sizes = new WeakMap<JsonObject, StatedSize | undefined>();

/** The size stated by the first of these objects that states one. */
export function sizeOf(owners: readonly JsonObject[]): StatedSize | undefined {
  for (const owner of owners) if (!sizes.has(owner)) sizes.set(owner, sizeIn(owner));
  return owners.map((owner) => sizes.get(owner)).find(Boolean);
}

function sizeIn(owner: JsonObject): StatedSize | undefined {
  const size = memberLike(owner, /^(grid|maze)?(size|dimensions?)$/);
  for (const place of isObject(size) ? [owner, size] : [owner]) {
    const [columns, rows] = [/^(n|num)?(cols|columns)$/, /^(n|num)?rows$/].map((name) => memberLike(place, name));
    if (isCount(columns) && isCount(rows)) return { width: columns, height: rows, axes: 'yx' };
    const width = memberLike(place, /^(grid|maze)?(width|w|ancho|largura|larghezza)$/);
    const height = memberLike(place, /^(grid|maze)?(height|h|alto|altura|altezza)$/);
    if (isCount(width) && isCount(height)) return { width, height };
  }
  const pair = isCount(size) ? [size, size] : positionOf(size)?.pair;
  return pair && { width: pair[0], height: pair[1] };
}
