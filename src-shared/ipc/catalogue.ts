interface Titled {
  readonly id: string;
  /** In English; other languages find theirs by id. */
  readonly title: string;
}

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

export interface AlgorithmInfo extends Titled {
  /** One sentence on how it works. */
  readonly summary: string;
}

export interface GeneratorInfo extends AlgorithmInfo {
  readonly options: readonly OptionSpec[];
}

/** What the registries hold, for panels and help texts to list. */
export interface Catalogue {
  readonly generators: readonly GeneratorInfo[];
  readonly solvers: readonly AlgorithmInfo[];
}
