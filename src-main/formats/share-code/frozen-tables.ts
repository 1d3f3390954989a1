import type { HazardPlan, OptionValues, Recipe } from '#shared/maze/recipe';

/*
 * Common values that share codes of formats 1 and 2 store as an index. Released codes depend on every line, so the
 * game's settings are copied here and must not change. Other values are written out in full.
 */

export interface GeneratorPreset {
  readonly generator: string;
  readonly options: OptionValues;
}

const BACKTRACKER: GeneratorPreset = { generator: 'backtracker', options: {} };
const DIVISION: GeneratorPreset = { generator: 'division', options: { walls: 'one', 'min-room': 1 } };
const MAIN_PATH: GeneratorPreset = {
  generator: 'main-path',
  options: { goal: 'corner', 'branch-chance': 50, 'branch-length': 50 },
};

export const GENERATOR_PRESETS: readonly GeneratorPreset[] = [
  BACKTRACKER,
  DIVISION,
  MAIN_PATH,
  { generator: 'kruskal', options: {} },
  { generator: 'prim', options: {} },
  { generator: 'wilson', options: {} },
  { generator: 'aldous-broder', options: {} },
  { generator: 'eller', options: {} },
  { generator: 'hunt-and-kill', options: { hunt: 'rows' } },
  { generator: 'growing-tree', options: { pick: 'mixed' } },
  { generator: 'sidewinder', options: {} },
  { generator: 'binary-tree', options: {} },
  { generator: 'rings', options: { arc: 20 } },
  { generator: 'parquet', options: { plank: 6 } },
];

export const GRIDS = ['square', 'hex', 'triangle', 'polar'] as const;

export const EXITS = [undefined, 'edge', 'farthest'] as const;

/** Returns the standard hazards for the settings none, few and many. */
export function usualHazards(area: number): readonly (HazardPlan | undefined)[] {
  const few = Math.round(area / 150);
  const many = Math.max(3 * few, Math.round(area / 40));
  const dense = Math.round(area / 100);
  const traps = dense <= 12 ? dense : 12 + 31 - Math.clz32(dense / 12);
  return [undefined, ...[few, many].map((monsters) => ({ monsters, traps, weakWallPercent: 15 }))];
}

export type SeedlessRecipe = Omit<Recipe, 'seed'>;

function level(preset: GeneratorPreset, width: number, height: number, hazards: 1 | 2): SeedlessRecipe {
  return { ...preset, width, height, hazards: usualHazards(width * height)[hazards] };
}

export const LEVEL_PLANS: readonly SeedlessRecipe[] = [
  level(BACKTRACKER, 18, 17, 1),
  level(MAIN_PATH, 30, 30, 2),
  level(DIVISION, 50, 50, 1),
  level(MAIN_PATH, 50, 50, 2),
  level(BACKTRACKER, 100, 100, 1),
  level(MAIN_PATH, 100, 100, 2),
  level(DIVISION, 200, 200, 1),
  level(MAIN_PATH, 500, 500, 1),
  level(BACKTRACKER, 1000, 1000, 1),
];
