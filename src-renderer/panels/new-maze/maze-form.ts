import { signal } from '@preact/signals';
import { type MonsterDensity, planHazards } from '../../../src-shared/game/levels';
import type { RuleSet } from '../../../src-shared/game/rules';
import type { NamedBytes } from '../../../src-shared/ipc/contract';
import type { MazeOrder } from '../../../src-shared/ipc/studio';
import type { Difficulty } from '../../../src-shared/maze/analysis';
import { MAX_GAME_SIDE, MIN_SIDE } from '../../../src-shared/maze/limits';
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
  /** Whether aiming may choose the loops and the exit, where those are at their defaults. */
  readonly aimFreely: boolean;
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
  aimFreely: false,
  seed: '',
  density: 'few',
});

export function change(changes: Partial<MazeForm>): void {
  form.value = { ...form.value, ...changes };
}

/** False while a number is empty or out of range, which its own field shows. */
export function isFilledIn({ width, height, loops, options }: MazeForm): boolean {
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_GAME_SIDE;
  return isSide(width) && isSide(height) && ![loops, ...Object.values(options)].some(Number.isNaN);
}

export function orderOf(values: MazeForm, rules: RuleSet, spareSeed: string): MazeOrder {
  const { width, height, generator, options, mask, loops, exit, aim } = values;
  const free = aim !== 'any' && values.aimFreely;
  return {
    recipe: {
      ...{ width, height, generator, options },
      seed: values.seed.trim() || spareSeed,
      mask: mask || undefined,
      loops: free && !loops ? undefined : loops || 0,
      exit: free && exit === 'corner' ? undefined : exit,
      hazards: rules === 'adventure' ? planHazards(width * height, values.density) : undefined,
    },
    aim: aim === 'any' ? undefined : aim,
    picture: mask === PICTURE_MASK ? values.picture?.bytes : undefined,
  };
}
