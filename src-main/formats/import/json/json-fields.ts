import type { Point } from '../../../../src-shared/grid/square/square-grid';
import type { Axes, SymbolRole } from '../../../../src-shared/ipc/exchange';
import { isObject } from '../../maze-file/json';
import { COMMON } from '../table/legend';
import type { Notes } from '../table/table-draft';
import { plain, roleOf } from '../table/vocabulary';

export type Members = Record<string, unknown>;
export type Rows = readonly (readonly unknown[])[];

/** Two numbers, and which comes first if their names tell. */
export interface Position {
  readonly pair: Point;
  readonly axes?: Axes;
}

const COLUMN = /^(pos|grid|cell)?(x|col|column|c|j)$/;
const ROW = /^(pos|grid|cell)?(y|row|r|i)$/;
const PLACE = /^(pos(ition|izione)?|coord(inate)?s?|loc(ation)?|cell|point)$/;
const PAIR = /^[\s([]*(\d{1,6})[\s,;]+(\d{1,6})[\s)\]]*$/;
const MAX_ENDS = 1000;

export function memberLike(owner: Members, name: RegExp): unknown {
  for (const key in owner) if (name.test(plain(key))) return owner[key];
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

/** From `[3, 1]`, `"3,1"`, `{x, y}` or `{row, col}`, be it inside a field such as `position`. */
export function positionOf(value: unknown, depth = 0): Position | undefined {
  if (typeof value === 'string') {
    const match = PAIR.exec(value.slice(0, 40));
    return match ? { pair: [Number(match[1]), Number(match[2])] } : undefined;
  }
  if (Array.isArray(value)) {
    const [a, b] = value.length === 2 ? value.map(numberOf) : [];
    return isCount(a) && isCount(b) ? { pair: [a, b] } : undefined;
  }
  if (!isObject(value)) return undefined;
  // Beside a row and a column, x and y are pixels.
  const x = numberOf(memberLike(value, /^col(umn)?$/) ?? memberLike(value, COLUMN));
  const y = numberOf(memberLike(value, /^row$/) ?? memberLike(value, ROW));
  if (isCount(x) && isCount(y)) return { pair: [x, y], axes: 'xy' };
  return depth === 0 ? positionOf(memberLike(value, PLACE), 1) : undefined;
}

interface Size {
  readonly width: number;
  readonly height: number;
  readonly axes?: Axes;
}

/** Every list in an object asks for its size, and there may be thousands. */
const sizes = new WeakMap<Members, Size | undefined>();

/** The width and the height that the nearest of these objects gives. */
export function sizeOf(owners: readonly Members[]): Size | undefined {
  for (const owner of owners) if (!sizes.has(owner)) sizes.set(owner, sizeIn(owner));
  return owners.map((owner) => sizes.get(owner)).find(Boolean);
}

function sizeIn(owner: Members): Size | undefined {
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

/** The ends and the legend, from the objects that hold the maze, the nearest first, or from their small members. */
export function notesOf(owners: readonly Members[], rows: Rows, pairs?: Axes): Notes {
  const ends: Partial<Record<SymbolRole, Position[]>> = {};
  const symbols: Partial<Record<SymbolRole, string>> = {};
  const countOf = (value: unknown): number =>
    rows.reduce((sum, row) => sum + row.filter((cell) => String(cell) === String(value)).length, 0);
  const [width, area] = [rows[0].length, rows[0].length * rows.length];
  let areIndices = false;
  const inner = owners.flatMap((owner) =>
    Object.entries(owner).flatMap(([key, value]) => (isObject(value) && !roleOf(key) && isAside(key) ? [value] : [])),
  );
  for (const owner of [...owners, ...inner]) {
    const halves: Partial<Record<SymbolRole, Members>> = {};
    for (const [key, value] of Object.entries(owner)) {
      const role = roleOf(key);
      const isEnd = role === 'start' || role === 'exit';
      const positions = isEnd ? positionsOf(value) : [];
      const count = role && isScalar(value) ? countOf(value) : 0;
      // A number is the value that marks an end if a few tiles have it, and else a place in the flat list of them all.
      if (isEnd && isCount(value) && owners.includes(owner) && (count === 0 || count > Math.max(1, COMMON * area))) {
        positions.push({ pair: [value % width, Math.floor(value / width)], axes: 'xy' });
        areIndices = true;
      }
      const [, name = '', axis] = /^(.+?)(x|y|row|col|column)$/.exec(plain(key)) ?? [];
      const [halfOf, meaning] = [roleOf(name), typeof value === 'string' && key.length <= 2 && roleOf(value)];
      if (role && positions.length > 0) ends[role] ??= positions;
      else if (role && count > 0) symbols[role] ??= String(value);
      else if (meaning) symbols[meaning] = symbols[meaning] ? `${symbols[meaning]},${key}` : key;
      else if (halfOf) halves[halfOf] = { ...halves[halfOf], [axis]: value };
    }
    for (const role of ['start', 'exit'] as const) {
      const position = positionOf(halves[role]);
      if (position) ends[role] ??= [position];
    }
  }
  const { start = [], exit = [] } = ends;
  const axes = [...start, ...exit][0]?.axes ?? pairs ?? sizeOf(owners)?.axes;
  return {
    symbols,
    ends: { starts: start.map(({ pair }) => pair), exits: exit.map(({ pair }) => pair), axes, areIndices },
  };
}

/** The field of an end that is meant as a position, but is none. */
export function brokenEndIn(owners: readonly Members[]): [key: string, value: unknown] | undefined {
  return owners
    .flatMap((owner) => Object.entries(owner))
    .find(([key, value]) => {
      const isPair = Array.isArray(value)
        ? value.length === 2
        : isObject(value) && Object.keys(value).some((name) => ROW.test(plain(name)));
      return isPair && ['start', 'exit'].includes(roleOf(key) ?? '') && positionsOf(value).length === 0;
    });
}

function isAside(key: string): boolean {
  return /^(meta(data)?|info|config|settings|legend|key|symbols|points|positions|endpoints|tile(type)?s)$/.test(
    plain(key),
  );
}

function positionsOf(value: unknown): Position[] {
  const one = positionOf(value);
  if (one) return [one];
  return Array.isArray(value) ? value.slice(0, MAX_ENDS).flatMap((item) => positionOf(item) ?? []) : [];
}
