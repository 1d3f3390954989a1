import type { Titled } from '../text/format';

export interface NumberOption extends Titled {
  readonly kind: 'number';
  readonly min: number;
  readonly max: number;
  readonly initial: number;
}

export interface ChoiceOption extends Titled {
  readonly kind: 'choice';
  readonly choices: readonly Titled[];
  readonly initial: string;
}

export type OptionSpec = NumberOption | ChoiceOption;

/** What one of the marks in an algorithm's recording means. */
export interface LegendEntry extends Titled {
  readonly mark: number;
}

export interface AlgorithmInfo extends Titled {
  /** One sentence on how it works. */
  readonly summary: string;
  readonly legend?: readonly LegendEntry[];
}

export interface GeneratorInfo extends AlgorithmInfo {
  readonly options: readonly OptionSpec[];
  /** Set where it works only on a whole rectangle, and cannot follow a mask. */
  readonly needsRectangle?: boolean;
  /** Set if it works by rows and columns. It can still carve a weave, or several floors. */
  readonly needsSquares?: boolean;
  /** Past this many cells it would not fit in memory, and is refused. */
  readonly maxCells?: number;
}

export interface FormatInfo {
  readonly id: string;
  readonly summary: string;
}

export interface WriterInfo extends FormatInfo {
  readonly showsSolution: boolean;
  /** Whether it takes a `PictureStyle`. */
  readonly styled: boolean;
  /** Whether it holds more than one floor of plain squares. */
  readonly anyGrid?: boolean;
}

export const OUTLINE_PICTURE_SIDE = 64;

export interface OutlineInfo extends Titled {
  /** Its shape as an SVG path, in a square of `OUTLINE_PICTURE_SIDE`. */
  readonly path: string;
}

/** What the registries hold, for panels and help texts to list. */
export interface Catalogue {
  readonly generators: readonly GeneratorInfo[];
  readonly solvers: readonly AlgorithmInfo[];
  readonly readers: readonly FormatInfo[];
  readonly writers: readonly WriterInfo[];
  /** The built-in masks. */
  readonly outlines: readonly OutlineInfo[];
}
