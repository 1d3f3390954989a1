import { isObject } from '#main/formats/maze-file/json';
import type { Dimensions } from '#shared/grid/area';
import type { SquarePoint } from '#shared/grid/square/square-grid';
import type { Axes } from '#shared/ipc/exchange';
import { EAST, NORTH, SOUTH, WEST } from '../coded/wall-codes';
import type { SideCodes } from '../table/side-codes';
import { normalName, roleOf } from '../table/vocabulary';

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

interface StatedSize extends Dimensions {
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

/** The four side flags of one cell, as bits. */
export interface SideFlags extends Pick<SideCodes, 'meaning'> {
  readonly code: number;
  /** The bits of the sides that the cell mentions by name, whether set or not. 0 for an unnamed list of flags. */
  readonly named: number;
}

/** North, east, south and west, in the order of their bits. */
const SIDE_NAMES: readonly RegExp[] = [
  /^(n|north|top|up|t|u)$/,
  /^(e|east|right|r)$/,
  /^(s|south|bottom|down|b|d)$/,
  /^(w|west|left|l)$/,
];
const ALL_SIDES = NORTH | EAST | SOUTH | WEST;
const WALL_WORD = /walls?|borders?|blocked/;
const PASSAGE_WORD = /open(ings?)?|passages?|exits|doors?|links?|connect(ions|ed)|moves?|paths?|can(go|move)/;
const SIDE_WORDING = new RegExp(`^(has|is)|${WALL_WORD.source}|${PASSAGE_WORD.source}`, 'g');
const KIND = /^(cell|tile)?(type|kind|value|val|state|status|tile|char|symbol|content|terrain)$/;

export function sidesOf(cell: unknown): SideFlags | undefined {
  if (Array.isArray(cell)) return cell.length === 4 ? listedSides(cell) : undefined;
  if (!isObject(cell)) return undefined;
  const own = namedSides(cell);
  if (own) return own;
  for (const [key, value] of Object.entries(cell)) {
    const meaning = flagMeaningOf(normalName(key));
    if (!meaning && !/^(sides|edges|directions|neighbou?rs)$/.test(normalName(key))) continue;
    // A number under "wall" is a yes-or-no flag, but under "walls" it holds a bit for each side.
    const isBits = isCount(value) && value <= ALL_SIDES && normalName(key).endsWith('s');
    const sides = isBits ? { code: value, named: 0 } : isObject(value) ? namedSides(value) : listedSides(value);
    if (sides) return { ...sides, meaning };
  }
  return undefined;
}

function flagMeaningOf(name: string): SideFlags['meaning'] {
  return WALL_WORD.test(name) ? 'wall' : PASSAGE_WORD.test(name) ? 'passage' : undefined;
}

function sideOf(name: string): number {
  const bare = name.replace(SIDE_WORDING, '');
  const way = SIDE_NAMES.findIndex((pattern) => pattern.test(bare));
  return way < 0 ? 0 : 1 << way;
}

function flagOf(value: unknown): boolean | undefined {
  if (value === true || value === 1 || value === false || value === 0) return Boolean(value);
  if (typeof value !== 'string') return undefined;
  const role = roleOf(value);
  if (role === 'wall' || /^(true|1)$/i.test(value)) return true;
  return role === 'floor' || /^(false|0)$/i.test(value) ? false : undefined;
}

function namedSides(cell: JsonObject): SideFlags | undefined {
  let [code, named] = [0, 0];
  let meaning: SideFlags['meaning'];
  for (const [key, value] of Object.entries(cell)) {
    const flag = flagOf(value);
    // If the cell also has a field "c", then "r" means row and not right.
    const side = flag === undefined || (key === 'r' && 'c' in cell) ? 0 : sideOf(normalName(key));
    if (!side) continue;
    named |= side;
    if (flag) code |= side;
    meaning ??= flagMeaningOf(normalName(key));
  }
  return named & (NORTH | SOUTH) && named & (EAST | WEST) ? { code, named, meaning } : undefined;
}

/** Four flags, or the names of the sides that are set, as `["top", "left"]` or `"NW"` or `"n,w"`. */
function listedSides(value: unknown): SideFlags | undefined {
  const items: unknown = typeof value === 'string' ? value.split(/[\s,|]/.test(value) ? /[\s,|]+/ : '', 5) : value;
  if (!Array.isArray(items) || items.length > 4) return undefined;
  const flags = items.map(flagOf);
  if (flags.length === 4 && !flags.includes(undefined)) {
    return { code: flags.reduce((code, flag, at) => (flag ? code | (1 << at) : code), 0), named: 0 };
  }
  const sides = items.map((item) => (typeof item === 'string' ? sideOf(normalName(item)) : 0));
  return sides.includes(0) ? undefined : { code: sides.reduce((code, side) => code | side, 0), named: ALL_SIDES };
}

export function endOf(cell: unknown): 'start' | 'exit' | undefined {
  if (!isObject(cell)) return undefined;
  for (const [key, value] of Object.entries(cell)) {
    const isKind = typeof value === 'string' && KIND.test(normalName(key));
    const role = value === true || value === 1 ? roleOf(key) : isKind ? roleOf(value) : undefined;
    if (role === 'start' || role === 'exit') return role;
  }
  return undefined;
}

/** The tile symbol of a JSON value: a scalar as text, or the role that an object's fields describe. */
export function tileOf(cell: unknown): string | undefined {
  if (isScalar(cell)) return String(cell);
  if (!isObject(cell)) return undefined;
  // Some files use an empty object for floor.
  const end = Object.keys(cell).length === 0 ? 'floor' : endOf(cell);
  if (end) return end;
  const flagged = Object.entries(cell).filter(([, value]) => typeof value !== 'string' && flagOf(value) !== undefined);
  const [wall, floor] = ['wall', 'floor'].map((role) => flagged.find(([key]) => roleOf(key) === role));
  if (wall) return wall[1] ? 'wall' : 'floor';
  const kind = memberLike(cell, KIND);
  if (kind !== undefined && isScalar(kind)) return tileOf(kind);
  return floor && (floor[1] ? 'floor' : 'wall');
}
