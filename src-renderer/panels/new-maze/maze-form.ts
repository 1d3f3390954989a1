import { signal } from '@preact/signals';
import { type MonsterDensity, planHazards } from '#shared/game/levels';
import type { RuleSet } from '#shared/game/rules';
import { type GridKind, MAX_FLOORS, sideOfRadius } from '#shared/grid/build';
import type { MazeOrder } from '#shared/ipc/algorithms';
import type { NamedBytes } from '#shared/ipc/exchange';
import type { Difficulty } from '#shared/maze/analysis';
import { MAX_GAME_SIDE, MIN_SIDE } from '#shared/maze/limits';
import { cellsOf, type ExitPlace, type OptionValues, PICTURE_MASK, type Recipe } from '#shared/maze/recipe';
import { textMask, usualSizeForText } from '#shared/maze/text-mask';
import { isWithin } from '#shared/util/numbers';

/** The most rings that stay within the limit on cells. */
export const MAX_RADIUS = 284;

export interface MazeForm {
  readonly grid: GridKind;
  readonly width: number;
  readonly height: number;
  /** Replaces the width and the height on a round grid. */
  readonly radius: number;
  /** Counts only on squares. */
  readonly weave: number;
  readonly floors: number;
  readonly generator: string;
  readonly options: OptionValues;
  /** Empty for a rectangle. */
  readonly mask: string;
  readonly picture?: NamedBytes;
  readonly loops: number;
  readonly exit: ExitPlace;
  readonly aim: Difficulty | 'any';
  /** Whether the search for a difficulty may change the loops and the exit, if those are at their defaults. */
  readonly aimFreely: boolean;
  readonly seed: string;
  readonly density: MonsterDensity;
  /**
   * The rules chosen in this form, and the player's usual rules at that time. If the usual rules change later, they
   * win.
   */
  readonly rules?: { readonly chosen: RuleSet; readonly usual: RuleSet };
}

/** Outside the dialog, so that it opens again as it was left. */
export const form = signal<MazeForm>({
  grid: 'square',
  width: 32,
  height: 20,
  radius: 10,
  weave: 0,
  floors: 1,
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

/**
 * Sets the outline to a word, and the size to fit it. If the word cannot be drawn, the size stays and the preview says
 * why.
 */
export function spell(word: string): void {
  change({ mask: textMask(word) });
  try {
    change(usualSizeForText(word, form.value.grid));
  } catch {}
}

/** False while a number is empty or out of range, which its own field shows. */
export function isFilledIn(values: MazeForm): boolean {
  return cellsIn(values) > 0 && ![values.loops, ...Object.values(values.options)].some(Number.isNaN);
}

/** The number of cells on all floors, even above the limit. It is 0 while a size field is invalid. */
export function cellsIn(values: MazeForm): number {
  const { width, height, grid, weave = 0, floors = 1 } = extentOf(values);
  const isSized =
    grid === 'polar'
      ? isWithin(values.radius, 1, MAX_RADIUS)
      : [width, height].every((side) => isWithin(side, MIN_SIDE, MAX_GAME_SIDE));
  const isUsable = isSized && isWithin(weave, 0, 100) && isWithin(floors, 1, MAX_FLOORS);
  return isUsable ? floors * cellsOf({ width, height, grid }) : 0;
}

/** What is at its default is left out, so that a plain maze has the recipe that it always had. */
function extentOf(values: MazeForm): Pick<Recipe, 'width' | 'height' | 'grid' | 'weave' | 'floors'> {
  const { grid, weave, floors } = values;
  const side = grid === 'polar' ? sideOfRadius(values.radius) : undefined;
  return {
    width: side ?? values.width,
    height: side ?? values.height,
    ...(grid === 'square' ? weave !== 0 && { weave } : { grid }),
    ...(floors !== 1 && { floors }),
  };
}

export function orderOf(values: MazeForm, rules: RuleSet, randomSeed: string): MazeOrder {
  const { generator, options, mask, loops, exit, aim } = values;
  const free = aim !== 'any' && values.aimFreely;
  return {
    recipe: {
      ...extentOf(values),
      ...{ generator, options },
      seed: values.seed.trim() || randomSeed,
      mask: mask || undefined,
      loops: free && !loops ? undefined : loops || 0,
      exit: free && exit === 'corner' ? undefined : exit,
      hazards: rules === 'adventure' ? planHazards(cellsIn(values), values.density) : undefined,
    },
    aim: aim === 'any' ? undefined : aim,
    picture: mask === PICTURE_MASK ? values.picture?.bytes : undefined,
  };
}
