import { ENCODINGS, type Encoding } from '#main/formats/writer';
import { LEVELS, type Level } from '#shared/game/levels';
import type { Point } from '#shared/grid/grid';
import type { OptionValues } from '#shared/maze/recipe';
import { UserError } from '#shared/text/user-error';

/** Turns the text that follows a flag into its value, or throws a `UserError`. */
export type ValueParser<Value> = (text: string) => Value;

export function wholeNumber(flag: string, min: number, max: number): ValueParser<number> {
  return (value) => {
    // `Number` alone would also take 1e3, 0x10 and the empty text.
    const number = /^\s*\+?\d+\s*$/.test(value) ? Number(value) : Number.NaN;
    if (number >= min && number <= max) return number;
    throw new UserError('usage.badNumber', { flag, min, max, value });
  };
}

export function point(flag: string): ValueParser<Point> {
  return (value) => {
    const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*(?:,\s*(\d+)\s*)?$/.exec(value);
    if (match)
      return [Number(match[1]), Number(match[2]), ...(match[3] ? ([Number(match[3])] as const) : ([] as const))];
    throw new UserError('usage.badPoint', { flag, value });
  };
}

/** Refuses an empty path, which usually comes from a shell variable that was not set. */
export function path(flag: string): ValueParser<string> {
  return (value) => {
    if (value !== '') return value;
    throw new UserError('usage.emptyPath', { flag });
  };
}

/** Ignores letter case. */
export function oneOf<Choice extends string>(flag: string, choices: readonly Choice[]): ValueParser<Choice> {
  return (value) => {
    const choice = choices.find((known) => known === value.toLowerCase());
    if (choice) return choice;
    throw new UserError('usage.badChoice', { flag, known: choices.join(', '), value });
  };
}

/** Takes F4, f4 and 4. */
export function parseLevel(value: string): Level {
  const level = LEVELS.find(({ number }) => String(number) === value.replace(/^f/i, ''));
  if (level) return level;
  throw new UserError('usage.badChoice', { flag: '--level', known: LEVELS.map(levelName).join(', '), value });
}

/** Takes UTF-8 for utf8, and the like. */
export function parseEncoding(value: string): Encoding {
  const encoding = ENCODINGS.find((known) => known === value.toLowerCase().replace('-', ''));
  if (encoding) return encoding;
  throw new UserError('usage.badChoice', { flag: '--encoding', known: ENCODINGS.join(', '), value });
}

/** Adds one NAME=VALUE to those given before. */
export function addAssignment(value: string, earlier: OptionValues = {}): OptionValues {
  const equals = value.indexOf('=');
  if (equals < 1) throw new UserError('usage.badAssignment', { value });
  return { ...earlier, [value.slice(0, equals)]: value.slice(equals + 1) };
}

export function levelName(level: Level): string {
  return `F${level.number}`;
}
