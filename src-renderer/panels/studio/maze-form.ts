import { signal } from '@preact/signals';
import { type MonsterDensity, planHazards } from '../../../src-shared/game/levels';
import type { RuleSet } from '../../../src-shared/game/rules';
import type { NamedBytes } from '../../../src-shared/ipc/contract';
import type { MazeOrder } from '../../../src-shared/ipc/studio';
import type { Difficulty } from '../../../src-shared/maze/analysis';
import { type ExitPlace, type OptionValues, PICTURE_MASK } from '../../../src-shared/maze/recipe';

export interface MazeForm {
  readonly width: number;
  readonly height: number;
  readonly generator: string;
  readonly options: OptionValues;
  /** Empty for a rectangle. */
  readonly mask: string;
  readonly picture?: NamedBytes;
  readonly loops: number;
  readonly exit: ExitPlace;
  readonly aim: Difficulty | 'any';
  readonly seed: string;
  readonly density: MonsterDensity;
}

/** Outside the dialog, so that it opens again as it was left. */
export const form = signal<MazeForm>({
  width: 32,
  height: 20,
  generator: 'backtracker',
  options: {},
  mask: '',
  loops: 0,
  exit: 'corner',
  aim: 'any',
  seed: '',
  density: 'few',
});

export function change(changes: Partial<MazeForm>): void {
  form.value = { ...form.value, ...changes };
}

/** What is left at its default stays out of the recipe, as it does in the console. */
export function orderOf(values: MazeForm, rules: RuleSet, spareSeed: string): MazeOrder {
  const { width, height, generator, options, mask, loops, exit, aim } = values;
  return {
    recipe: {
      ...{ width, height, generator, options },
      seed: values.seed.trim() || spareSeed,
      mask: mask || undefined,
      loops: loops || undefined,
      exit: exit === 'corner' ? undefined : exit,
      hazards: rules === 'adventure' ? planHazards(width * height, values.density) : undefined,
    },
    aim: aim === 'any' ? undefined : aim,
    picture: mask === PICTURE_MASK ? values.picture?.bytes : undefined,
  };
}
