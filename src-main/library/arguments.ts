import type { Cell, Grid, Point } from '#shared/grid/grid';
import type libraryErrors from '#shared/text/en/error/library';
import { type TextValues, t } from '#shared/text/translate';
import { describeValue } from '../convert/check-options';
import { MazeError } from './maze-error';

/* Callers may not use TypeScript, so every argument is checked. zod is not used, since it is larger than the engine. */

/** Returns the value of the argument with that name, or throws. */
type Check<Value> = (value: unknown, name: string) => Value;

type Checks = Readonly<Record<string, Check<unknown>>>;
export type Options<Shape extends Checks> = { [Name in keyof Shape]?: ReturnType<Shape[Name]> };

export function refuse(
  value: unknown,
  name: string,
  kind: keyof typeof libraryErrors.wanted,
  values?: TextValues,
): never {
  const wanted = t(`error.library.wanted.${kind}`, values);
  throw new MazeError('bad-argument', t('error.library.badValue', { name, wanted, value: shown(value) }));
}

function shown(value: unknown): string {
  return isPoint(value) ? `[${value.join(', ')}]` : describeValue(value);
}

export const string: Check<string> = (value, name) =>
  typeof value === 'string' ? value : refuse(value, name, 'string');

/** A name in any letter case, as in the console. */
export const id: Check<string> = (value, name) => string(value, name).toLowerCase();

export const boolean: Check<boolean> = (value, name) =>
  typeof value === 'boolean' ? value : refuse(value, name, 'boolean');

export const number: Check<number> = (value, name) =>
  typeof value === 'number' && Number.isFinite(value) ? value : refuse(value, name, 'number');

/** A string or a whole number, converted to text as on a command line. */
export const word: Check<string> = (value, name) =>
  typeof value === 'string' || Number.isSafeInteger(value) ? String(value) : refuse(value, name, 'seed');

/** A point on the first floor. */
export const point: Check<readonly [number, number]> = (value, name) =>
  isPoint(value) && !value[2] ? [value[0], value[1]] : refuse(value, name, 'cell');

/** Fractions are allowed, because the points of a route's `line` have them. */
export const pixel: Check<readonly [number, number]> = (value, name) =>
  Array.isArray(value) && value.length === 2 && [...value].every(Number.isFinite)
    ? [value[0], value[1]]
    : refuse(value, name, 'pixel');

export function whole(min: number, max: number): Check<number> {
  return (value, name) =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
      ? value
      : refuse(value, name, 'whole', { min, max });
}

/** In any letter case, as in the console. */
export function oneOf<Choice extends string>(choices: readonly Choice[]): Check<Choice> {
  return (value, name) =>
    choices.find((choice) => typeof value === 'string' && choice.toLowerCase() === value.toLowerCase()) ??
    refuse(value, name, 'choice', { known: choices.join(', ') });
}

/** Accepts the id or the point of a cell that is not solid. */
export function cellIn(grid: Grid): Check<Cell> {
  return (value, name) => {
    const cell = isPoint(value) ? grid.cellOf(value) : value;
    return typeof cell === 'number' && Number.isInteger(cell) && grid.isFloor(cell)
      ? cell
      : refuse(value, name, 'cell');
  };
}

/** The fields of a plain object, except those that are undefined. */
export function fieldsOf(value: unknown, name: string): [string, unknown][] {
  // Refuse arrays, maps and promises, because their content would be silently ignored.
  if (!value || Object.prototype.toString.call(value) !== '[object Object]') refuse(value, name, 'object');
  return Object.entries(value).filter(([, field]) => field !== undefined);
}

/** Every option may be omitted, but an unknown one is refused. */
export function optionsOf<Shape extends Checks>(checks: Shape, given: unknown = {}): Options<Shape> {
  const options = fieldsOf(given, 'options').map(([name, value]) => {
    if (Object.hasOwn(checks, name)) return [name, checks[name](value, name)];
    const known = Object.keys(checks).join(', ');
    throw new MazeError('bad-argument', t('error.library.unknownOption', { name, known }));
  });
  return Object.fromEntries(options);
}

function isPoint(value: unknown): value is Point {
  return Array.isArray(value) && [2, 3].includes(value.length) && [...value].every(Number.isInteger);
}
