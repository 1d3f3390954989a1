import { isObject } from '#main/formats/maze-file/json';
import { EAST, NORTH, SOUTH, WEST } from '../coded/wall-codes';
import type { SideCodes } from '../table/side-codes';
import { normalName, roleOf } from '../table/vocabulary';
import { isCount, isScalar, type JsonObject, memberLike } from './json-fields';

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
