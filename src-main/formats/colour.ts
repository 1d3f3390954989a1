import { NO_COLOUR } from '#shared/print/style';
import { UserError } from '#shared/text/user-error';

/** Gives `#rrggbb` for three or six digits. The # may be left out, since a shell takes it for the start of a comment. */
export function parseColour(value: string): string {
  if (value.toLowerCase() === NO_COLOUR) return NO_COLOUR;
  const digits = /^#?([0-9a-f]{6}|[0-9a-f]{3})$/.exec(value.toLowerCase())?.[1];
  if (!digits) throw new UserError('export.badColour', { value });
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}
