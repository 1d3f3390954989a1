import { isObject } from '#main/formats/maze-file/json';
import type { Axes } from '#shared/ipc/exchange';
import { normalName, roleOf } from '../table/vocabulary';
import {
  isCount,
  isScalar,
  type JsonObject,
  memberLike,
  positionOf,
  type Rows,
  sidesOf,
  sizeOf,
  tileOf,
} from './json-fields';

type SizeCheck = (width: number, height: number) => void;
/** A straight run of wall tiles: its first tile, width and height. */
type WallRun = Readonly<Record<'x' | 'y' | 'across' | 'down', number>>;

/** A value in a JSON file that could be a maze. */
export interface JsonGrid {
  readonly key: string;
  /** The enclosing objects, innermost first. */
  readonly owners: readonly JsonObject[];
  /** `placed` cells carry their own positions. `walls` is a list of the positions of wall tiles. */
  readonly shape: 'rows' | 'placed' | 'walls';
  /** The order of its coordinates, if it has any. */
  readonly axes?: Axes;
  /** Expands it into rows, checking the size first since that may take much memory. Undefined if cells are missing. */
  rows(checkSize: SizeCheck): Rows | undefined;
}

type GridContent = Omit<JsonGrid, 'key' | 'owners'>;

const LIKELY_KEY = /maze|grid|cells|map|board|layout|tiles|matrix|lab[yi]r|laber|rows|field|level|walls|obstacles/;
const OTHER_KEY =
  /path|solution|route|visited|explored|steps|history|distance|weights|costs|colou?rs?|horiz|vert|^[hv]walls/;
const MAX_DEPTH = 6;
const MAX_FOUND = 1000;
const MAX_LISTED_AREA = 2 ** 22;

/** Finds candidates in file order. If some have a name such as "maze" or "grid", only those are returned. */
export function gridsIn(root: unknown): JsonGrid[] {
  const found: JsonGrid[] = [];
  const visit = (value: unknown, key: string, owners: readonly JsonObject[], depth: number): void => {
    if (isScalar(value) && typeof value !== 'string') return;
    if (depth > MAX_DEPTH || found.length >= MAX_FOUND || OTHER_KEY.test(normalName(key))) return;
    const grid = gridOf(value, key, owners);
    if (grid) found.push({ key, owners, ...grid });
    else if (Array.isArray(value)) for (const item of value) visit(item, key, owners, depth + 1);
    else if (isObject(value)) {
      const around = [value, ...owners];
      const cells = cellsBetweenWalls(value);
      if (cells) found.push({ key: key || 'maze', owners: around, shape: 'rows', rows: () => cells });
      for (const [name, member] of Object.entries(value)) visit(member, name, around, depth + 1);
    }
  };
  visit(root, '', [], 0);
  const whole = found.filter(({ shape }) => shape !== 'walls');
  const candidates = whole.length > 0 ? whole : found;
  const likely = candidates.filter(({ key }) => LIKELY_KEY.test(normalName(key)));
  const exact = likely.filter(({ key }) => /^(maze|grid)$/i.test(key));
  return [exact, likely].find((some) => some.length > 0) ?? candidates;
}

function gridOf(value: unknown, key: string, owners: readonly JsonObject[]): GridContent | undefined {
  const isLikely = LIKELY_KEY.test(normalName(key));
  const list = typeof value === 'string' && isLikely ? value.replace(/^\n|\n$/g, '').split(/\r?\n/) : value;
  if (!Array.isArray(list) || list.length < 2) return undefined;
  const [first] = list;
  const size = sizeOf(owners);
  const nested = list.map(rowOf);
  const [top] = nested;
  const isPairs = top?.length === 2 && positionOf(top) && !(size?.width === 2 && size.height === list.length);
  if (top && top.length > 1 && !isPairs && isCell(top[0]) && nested.every((row) => row !== undefined)) {
    if (typeof first === 'string' && !isLikely && !isDrawing(nested)) return undefined;
    if (!isObject(top[0]) || !positionOf(top[0])) return { shape: 'rows', rows: () => padded(nested) };
    return { shape: 'placed', rows: (check) => placed(nested.flat(), check) ?? nested };
  }
  if (isObject(first) && isCell(first) && positionOf(first)) {
    // A list of items or enemies also has positions and types, so require side flags or a likely name.
    const isWhole = sidesOf(first) || ((isLikely || key === '') && roleOf(key) !== 'wall');
    if (isWhole) return { shape: 'placed', rows: (check) => placed(list, check) };
  }
  if (!size) return undefined;
  const { width, height, axes } = size;
  const runs = roleOf(key) === 'wall' ? list.flatMap((item) => runOf(item) ?? []) : [];
  if (runs.length === list.length) {
    const orders: Axes[] = positionOf(first)?.axes ? ['xy'] : axes === 'yx' ? ['yx', 'xy'] : ['xy', 'yx'];
    const boxesIn = (order: Axes): WallRun[] =>
      runs.map((run) => (order === 'xy' ? run : { ...run, x: run.y, y: run.x }));
    const fits = ({ x, y, across, down }: WallRun): boolean => x + across <= width && y + down <= height;
    const order = orders.find((candidate) => boxesIn(candidate).every(fits));
    return { shape: 'walls', axes: order, rows: (check) => order && walled(boxesIn(order), width, height, check) };
  }
  if (list.length !== width * height || !isCell(first)) return undefined;
  const rows = (): Rows => Array.from({ length: height }, (_, y) => list.slice(y * width, (y + 1) * width));
  return { shape: 'rows', rows };
}

/** Unlike a list of words, a drawing has equally long rows that repeat a few characters. */
function isDrawing(rows: Rows): boolean {
  const { length } = rows[0];
  return rows.every((row) => row.length === length) && 2 * new Set(rows.flat()).size <= length * rows.length;
}

function isCell(value: unknown): boolean {
  return sidesOf(value) !== undefined || tileOf(value) !== undefined;
}

/** A row may be a list, a string, or an object that wraps one of them. */
function rowOf(value: unknown): unknown[] | undefined {
  const members = isObject(value) ? Object.values(value) : [value];
  const [row] = members;
  if (members.length !== 1 || (isObject(value) && isCell(value))) return undefined;
  if (typeof row === 'string') return /^[^,]{1,3}(,[^,]{1,3})+$/.test(row) ? row.split(/, */) : [...row];
  if (!Array.isArray(row)) return undefined;
  // An object that wraps several rows is a whole maze, not a row.
  const isWhole = Array.isArray(row[0]) || (typeof row[0] === 'string' && row[0].length > 2 && !roleOf(row[0]));
  return isObject(value) && isWhole ? undefined : row;
}

/** Restores trailing spaces that rows of text may have lost. */
function padded(rows: Rows): Rows {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const missing = rows.reduce((sum, row) => sum + width - row.length, 0);
  if (missing === 0 || 2 * missing > width * rows.length || !rows.some((row) => row.includes(' '))) return rows;
  return rows.map((row) => row.concat(Array(width - row.length).fill(' ')));
}

/** Arranges cells by their own positions. Undefined unless they fill a rectangle exactly. */
function placed(cells: readonly unknown[], check: SizeCheck): Rows | undefined {
  const pairs = cells.flatMap((cell) => [positionOf(cell)?.pair ?? []]);
  const least = (axis: number): number => pairs.reduce((low, pair) => Math.min(low, pair[axis]), Infinity);
  const most = (axis: number): number => pairs.reduce((high, pair) => Math.max(high, pair[axis]), 0);
  const [left, top] = [least(0), least(1)];
  const [width, height] = [most(0) - left + 1, most(1) - top + 1];
  if (width * height !== cells.length) return undefined;
  check(width, height);
  const rows = Array.from({ length: height }, () => Array<unknown>(width).fill(undefined));
  for (const [at, [x, y]] of pairs.entries()) rows[y - top][x - left] = cells[at];
  return rows.some((row) => row.includes(undefined)) ? undefined : rows;
}

/** Reads one wall tile, or a run with a length and a direction. Objects with other fields are not walls. */
function runOf(item: unknown): WallRun | undefined {
  const [x, y] = positionOf(item)?.pair ?? [];
  if (x === undefined || y === undefined) return undefined;
  if (!isObject(item) || Object.keys(item).length <= 2) return { x, y, across: 1, down: 1 };
  const length = memberLike(item, /^(len(gth)?|lunghezza)$/);
  const way = /^(h|v)/i.exec(String(memberLike(item, /^(orient|dir)/)))?.[0].toLowerCase();
  if (!way || !isCount(length)) return undefined;
  return way === 'h' ? { x, y, across: length, down: 1 } : { x, y, across: 1, down: length };
}

function walled(runs: readonly WallRun[], width: number, height: number, check: SizeCheck): Rows | undefined {
  check(width, height);
  if (width * height > MAX_LISTED_AREA) return undefined;
  const rows = Array.from({ length: height }, () => Array<unknown>(width).fill('floor'));
  for (const { x, y, across, down } of runs) for (const row of rows.slice(y, y + down)) row.fill('wall', x, x + across);
  return rows;
}

type Flags = readonly (readonly unknown[])[];

/** Converts a matrix of horizontal walls and a matrix of vertical walls into cells with named sides. */
function cellsBetweenWalls(owner: JsonObject): unknown[][] | undefined {
  const across = memberLike(owner, /^(walls)?(horiz(ontal)?|h(?=walls))(walls)?$/);
  const upright = memberLike(owner, /^(walls)?(vert(ical)?|v(?=walls))(walls)?$/);
  if (!isFlags(across) || !isFlags(upright)) return undefined;
  const [width, height] = [across[0].length, upright.length];
  // Either both matrices include the border, or neither does.
  const border = across.length - height;
  if (Math.abs(border) !== 1 || upright[0].length - width !== border) return undefined;
  // If the file uses the two names the other way round, its border would be read as walls that split the maze.
  const isCut = upright[0].every(Boolean) && upright[height - 1].every(Boolean) && across.every(([first]) => first);
  if (border < 0 && isCut) return undefined;
  const skip = border < 0 ? 1 : 0;
  return upright.map((row, y) =>
    across[0].map((_, x) => ({
      topWall: across[y - skip]?.[x] ?? true,
      bottomWall: across[y + 1 - skip]?.[x] ?? true,
      leftWall: row[x - skip] ?? true,
      rightWall: row[x + 1 - skip] ?? true,
    })),
  );
}

function isFlags(value: unknown): value is Flags {
  const isFlag = (item: unknown): boolean => typeof item === 'boolean' || item === 0 || item === 1;
  if (!Array.isArray(value) || !Array.isArray(value[0]) || value[0].length === 0) return false;
  return value.every((row) => Array.isArray(row) && row.length === value[0].length && row.every(isFlag));
}
