import { RULE_SETS } from '../game/rules';
import { isWithin } from '../util/numbers';

/**
 * How a picture or a page treats a maze that holds pieces.
 * - `maze`: a maze for paper. The pieces are drawn, no wall can be passed, and the answer fetches every key.
 * - `puzzle`: a health puzzle, with its prices. The answer is par's route, which may go through walls.
 * - `walls`: as `maze`, but no piece is drawn.
 */
export const PRINT_AS = ['maze', 'puzzle', 'walls'] as const;
export type PrintAs = (typeof PRINT_AS)[number];
export const PAPERS = ['a4', 'letter', 'a5', '6x9', '8x10', '8.5x8.5'] as const;
export type Paper = (typeof PAPERS)[number];
/** As the floor's colour, this leaves an SVG without a background. */
export const NO_COLOUR = 'none';

/** What both main and the page know of a format. */
export interface FormatTraits {
  /** The name that `--format` takes. */
  readonly id: string;
  readonly showsSolution: boolean;
  /** Whether it takes the options for sizes and colours. */
  readonly styled: boolean;
}

export type ExportOptionSpec = {
  readonly appliesTo: (format: FormatTraits) => boolean;
  /** The name of the value in the console's help. A switch has none. */
  readonly argument?: string;
  readonly initial?: number | string;
} & (
  | { readonly kind: 'switch' | 'length' }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'colour'; readonly mayBeNone?: boolean }
  | { readonly kind: 'number'; readonly min: number; readonly max: number; readonly fractionsFrom?: number }
);

const withSolution = ({ showsSolution }: FormatTraits): boolean => showsSolution;
const PIXELS = { kind: 'number', argument: 'PX', appliesTo: ({ styled }: FormatTraits) => styled } as const;
const COLOUR = { ...PIXELS, kind: 'colour', argument: 'RGB' } as const;

/** Every export option. The console's flags, the library's options and the fields of the Export dialog come from here. */
export const EXPORT_OPTIONS = {
  solution: { kind: 'switch', appliesTo: withSolution },
  printAs: { kind: 'choice', choices: PRINT_AS, argument: 'KIND', appliesTo: withSolution },
  corridor: { kind: 'number', min: 1, max: 64, initial: 1, argument: 'TILES', appliesTo: ({ id }) => id === 'tiled' },
  paper: { kind: 'choice', choices: PAPERS, argument: 'SIZE', appliesTo: ({ id }) => id === 'pdf' },
  card: { kind: 'switch', appliesTo: ({ id }) => id === 'pdf' },
  rules: { kind: 'choice', choices: RULE_SETS, argument: 'NAME', appliesTo: ({ id }) => id === 'html' },
  cellSize: { ...PIXELS, min: 2, max: 200, initial: 20 },
  wallWidth: { ...PIXELS, min: 1, max: 100, initial: 4, fractionsFrom: 0.01 },
  margin: { ...PIXELS, min: 0, max: 1000, initial: 10 },
  size: { kind: 'length', argument: 'WIDTH', appliesTo: ({ id }) => id === 'svg' },
  wallColour: { ...COLOUR, initial: '#000000' },
  floorColour: { ...COLOUR, initial: '#ffffff', mayBeNone: true },
  solutionColour: { ...COLOUR, initial: '#ff8c42' },
} as const satisfies Record<string, ExportOptionSpec>;

type Specs = typeof EXPORT_OPTIONS;
export type ExportOptionName = keyof Specs;
type ExportValue<Spec extends ExportOptionSpec> = Spec extends { choices: readonly (infer Choice)[] }
  ? Choice
  : { switch: boolean; number: number; choice: never; colour: string; length: string }[Spec['kind']];
export type ExportOptions = { readonly [Name in ExportOptionName]?: ExportValue<Specs[Name]> };
export type CompleteOptions = ExportOptions & {
  readonly [Name in ExportOptionName as Specs[Name] extends { initial: unknown } ? Name : never]: ExportValue<
    Specs[Name]
  >;
};
export type RealLength = readonly [amount: number, unit: string];

export const EXPORT_OPTION_LIST = Object.entries(EXPORT_OPTIONS) as [ExportOptionName, ExportOptionSpec][];

/** If the wall width is not given, it keeps its proportion to the cell size. */
export function withDefaults(options: ExportOptions): CompleteOptions {
  const { cellSize, wallWidth } = EXPORT_OPTIONS;
  const scale = (options.cellSize ?? cellSize.initial) / cellSize.initial;
  const given = { ...options, wallWidth: options.wallWidth ?? Math.max(1, Math.round(wallWidth.initial * scale)) };
  const values = EXPORT_OPTION_LIST.map(([name, { initial }]) => [name, given[name] ?? initial]);
  return Object.fromEntries(values);
}

/** Replaces what only an SVG can have by the nearest that a PNG can. */
export function inWholePixels(options: CompleteOptions): CompleteOptions {
  const floorColour = options.floorColour === NO_COLOUR ? EXPORT_OPTIONS.floorColour.initial : options.floorColour;
  return { ...options, floorColour, wallWidth: Math.max(1, Math.floor(options.wallWidth)) };
}

export function isInRange({ min, max, fractionsFrom }: ExportOptionSpec & { kind: 'number' }, value: number): boolean {
  return fractionsFrom ? value >= fractionsFrom && value <= max : isWithin(value, min, max);
}

/** Reads a length such as `150mm` or `5,5 in`. The amount is NaN if the text is no length. */
export function parseLength(length: string): RealLength {
  const [, amount = 'NaN', unit = ''] =
    /^\s*(\d{0,5}[.,]?\d{1,5})\s*(mm|cm|in|pt)\s*$/.exec(length.toLowerCase()) ?? [];
  return [Number(amount.replace(',', '.')), unit];
}
