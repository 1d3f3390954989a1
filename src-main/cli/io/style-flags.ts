import type { Command } from 'commander';
import { DEFAULT_STYLE, type PictureStyle, STYLE_LIMITS } from '../../../src-shared/print/style';
import { t } from '../../../src-shared/text/translate';
import { UserError } from '../../../src-shared/text/user-error';
import { wholeNumber } from '../usage/flag-values';

const SIZE_FLAGS = [
  ['cellSize', '--cell-size'],
  ['wallWidth', '--wall-width'],
  ['margin', '--margin'],
] as const;
const COLOUR_FLAGS = [
  ['wallColour', '--wall-colour'],
  ['floorColour', '--floor-colour'],
  ['solutionColour', '--solution-colour'],
] as const;

export function declareStyle(parser: Command): void {
  const about = (key: keyof PictureStyle): string => t(`printing.output.${key}`, { initial: DEFAULT_STYLE[key] });
  for (const [key, flag] of SIZE_FLAGS) {
    parser.option(`${flag} <PX>`, about(key), wholeNumber(flag, STYLE_LIMITS[key].min, STYLE_LIMITS[key].max));
  }
  for (const [key, flag] of COLOUR_FLAGS) parser.option(`${flag} <RGB>`, about(key), parseColour);
}

/** Undefined if no flag of a style was given. */
export function styleOf(flags: Partial<PictureStyle>): Partial<PictureStyle> | undefined {
  const given = [...SIZE_FLAGS, ...COLOUR_FLAGS].map(([key]) => key).filter((key) => flags[key] !== undefined);
  return given.length > 0 ? Object.fromEntries(given.map((key) => [key, flags[key]])) : undefined;
}

/** The # may be left out, since a shell takes it for the start of a comment. */
function parseColour(value: string): string {
  const digits = /^#?([0-9a-f]{6}|[0-9a-f]{3})$/.exec(value.toLowerCase())?.[1];
  if (!digits) throw new UserError('export.badColour', { value });
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}
