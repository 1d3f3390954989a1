import { planHazards } from '#shared/game/levels';
import type { RuleSet } from '#shared/game/rules';
import { MAX_FLOORS, sideOfRadius } from '#shared/grid/build';
import type { MazeOrder } from '#shared/ipc/algorithms';
import type { Catalogue } from '#shared/ipc/catalogue';
import { type MazeChoices, SIZE_NAMES, type SizeName } from '#shared/ipc/maze-choices';
import { MAX_GAME_SIDE, MIN_SIDE } from '#shared/maze/limits';
import { cellsOf, type Recipe } from '#shared/maze/recipe';
import { sizeForText, wordOfMask } from '#shared/maze/text-mask';
import { isWithin } from '#shared/util/numbers';

/** The most rings that stay within the limit on cells. */
export const MAX_RADIUS = 284;

export interface MazeForm extends MazeChoices {
  readonly seed: string;
}

export interface FormProps {
  readonly values: MazeForm;
  readonly change: (changes: Partial<MazeForm>) => void;
}

type Extent = Pick<MazeForm, 'width' | 'height' | 'radius'>;

/** An outline gets a square of `side` cells, since it would be stretched otherwise. A word gets `rows`. */
const SIZES: Readonly<Record<SizeName, Extent & { side: number; rows: number }>> = {
  tiny: { width: 6, height: 5, radius: 3, side: 11, rows: 10 },
  small: { width: 14, height: 10, radius: 6, side: 17, rows: 15 },
  medium: { width: 32, height: 20, radius: 10, side: 29, rows: 20 },
  large: { width: 60, height: 40, radius: 24, side: 55, rows: 30 },
};

/** The defaults of the fields that are folded away. */
export const DEFAULT_DETAILS = {
  weave: 0,
  floors: 1,
  generator: 'backtracker',
  options: {},
  loops: 0,
  exit: 'corner',
  aim: 'any',
  aimFreely: false,
  seed: '',
  density: 'few',
  rules: null,
} as const satisfies Partial<MazeForm>;

export const DEFAULT_FORM: MazeForm = {
  ...DEFAULT_DETAILS,
  grid: 'square',
  mask: '',
  size: 'medium',
  width: SIZES.medium.width,
  height: SIZES.medium.height,
  radius: SIZES.medium.radius,
};

/** Where the usual rules are Classic too, `rules` is passed over, and the maze is Classic all the same. */
export const CHILD_FORM = changed(DEFAULT_FORM, { size: 'tiny', rules: { chosen: 'classic', usual: 'adventure' } });

/** The form after a change, with the numbers of its named size. */
export function changed(before: MazeForm, changes: Partial<MazeForm>): MazeForm {
  const values = { ...before, ...changes };
  // Numbers that suit a word suit no other outline, nor another word.
  const touchesWord =
    values.mask !== before.mask && [before, values].some(({ mask }) => wordOfMask(mask) !== undefined);
  const size = values.size === 'exact' && touchesWord ? 'medium' : values.size;
  return size === 'exact' ? values : { ...values, size, ...extentNamed(size, values) };
}

/** Long words cannot be made smaller, so several names may mean one size. Of those, only one is offered. */
export function distinctSizes(values: MazeForm): SizeName[] {
  const keyOf = (size: SizeName): string | number => {
    const { width = size, height, radius = size } = extentNamed(size, values);
    return values.grid === 'polar' ? radius : `${width} ${height}`;
  };
  return SIZE_NAMES.filter((size) => {
    const alike = SIZE_NAMES.filter((other) => keyOf(other) === keyOf(size));
    return size === (alike.find((other) => other === values.size) ?? alike.at(-1));
  });
}

function extentNamed(size: SizeName, { grid, mask }: MazeForm): Partial<Extent> {
  const named = SIZES[size];
  const word = wordOfMask(mask);
  const radius = mask ? Math.max(named.radius, named.side >> 1) : named.radius;
  try {
    const plain = mask ? { width: named.side, height: named.side } : named;
    const { width, height } = word === undefined ? plain : sizeForText(mask, named.rows);
    // A row has nearly two triangles in the room of one square.
    return { width: grid === 'triangle' ? 2 * width : width, height, radius };
  } catch {
    // A word that cannot be written leaves the size, and the preview says why.
    return {};
  }
}

export function rulesOf({ rules }: MazeForm, usual: RuleSet): RuleSet {
  return rules?.usual === usual ? rules.chosen : usual;
}

/** What is stored of the form: not the seed. */
export function storedPartOf({ seed, ...choices }: MazeForm): Partial<MazeChoices> {
  // A field that this grid does not show may have been left empty.
  return Object.fromEntries(Object.entries(choices).filter(([, value]) => !Number.isNaN(value)));
}

/** A stored generator or outline that this version does not have gives way to the default. */
export function formOf(stored: Partial<MazeChoices>, catalogue: Pick<Catalogue, 'generators' | 'outlines'>): MazeForm {
  const values = { ...DEFAULT_FORM, ...stored };
  const hasGenerator = catalogue.generators.some(({ id }) => id === values.generator);
  const hasOutline = wordOfMask(values.mask) !== undefined || catalogue.outlines.some(({ id }) => id === values.mask);
  return changed(values, {
    ...(!hasGenerator && { generator: DEFAULT_FORM.generator, options: {} }),
    ...(!hasOutline && { mask: '' }),
  });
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
  };
}

/** A maze for paper gets hazards only if they were asked for. Otherwise Print would warn that it leaves them out. */
export function orderToPrint(values: MazeForm, rules: RuleSet, randomSeed: string): MazeOrder {
  const isAskedFor = values.rules !== null || values.density !== DEFAULT_DETAILS.density;
  return orderOf(values, isAskedFor ? rules : 'classic', randomSeed);
}
