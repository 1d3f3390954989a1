import {
  EXPORT_OPTION_LIST,
  EXPORT_OPTIONS,
  type ExportOptionName,
  type ExportOptionSpec,
  type ExportOptions,
  isInRange,
  NO_COLOUR,
  parseLength,
  withDefaults,
} from '#shared/print/export-options';
import type errors from '#shared/text/en/error/library';
import { type TextValues, t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';

/** Gives an option's name as the user wrote it, for a message. */
export type OptionNamer = (name: ExportOptionName) => string;

/** The one check of export options, for the page, the console and the library. Colours come back as `#rrggbb`. */
export function checkExportOptions(given: object, nameOf: OptionNamer): ExportOptions {
  const checked = Object.entries(given).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const option = EXPORT_OPTION_LIST.find(([known]) => known === name);
    if (option) return [[name, checkValue(option[1], value, nameOf(option[0]))]];
    throw new UserError('library.unknownOption', { name, known: Object.keys(EXPORT_OPTIONS).join(', ') });
  });
  return Object.fromEntries(checked);
}

/** Refuses values that are each allowed, but together would hide the maze. */
export function checkCombination(options: ExportOptions): void {
  const { cellSize, wallWidth, wallColour, floorColour } = withDefaults(options);
  if (wallWidth >= cellSize) throw new UserError('export.thickWalls', { wallWidth, cellSize });
  if (wallColour === floorColour) throw new UserError('export.sameColour');
}

function checkValue(spec: ExportOptionSpec, value: unknown, name: string): boolean | number | string {
  const refuse = (kind: keyof typeof errors.wanted, values?: TextValues): never => {
    const wanted = t(`error.library.wanted.${kind}`, values);
    throw new UserError('library.badValue', { name, wanted, value: describeValue(value) });
  };
  if (spec.kind === 'switch') return typeof value === 'boolean' ? value : refuse('boolean');
  if (spec.kind === 'number') {
    if (typeof value === 'number' && isInRange(spec, value)) return value;
    return refuse(spec.fractionsFrom ? 'between' : 'whole', { min: spec.fractionsFrom ?? spec.min, max: spec.max });
  }
  const word = typeof value === 'string' ? value.toLowerCase() : undefined;
  if (spec.kind === 'choice')
    return spec.choices.find((choice) => choice === word) ?? refuse('choice', { known: spec.choices.join(', ') });
  if (word === undefined) return refuse('string');
  if (spec.kind === 'colour') return spec.mayBeNone && word === NO_COLOUR ? word : parseColour(String(value));
  if (parseLength(word)[0] > 0) return word;
  throw new UserError('export.badLength', { value: String(value) });
}

/** Takes three or six digits. The # may be left out, since a shell takes it for the start of a comment. */
function parseColour(value: string): string {
  const digits = /^#?([0-9a-f]{6}|[0-9a-f]{3})$/.exec(value.toLowerCase())?.[1];
  if (!digits) throw new UserError('export.badColour', { value });
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** Shows a wrong value of any type briefly, for a message. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'bigint') return `${value}n`;
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}
