import type { HazardPlan, Recipe } from '../maze/recipe';

export const MONSTER_DENSITIES = ['few', 'many'] as const;
export type MonsterDensity = (typeof MONSTER_DENSITIES)[number];

export type LevelNumber = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;

export interface Level {
  /** Also the number of its function key. */
  readonly number: LevelNumber;
  readonly width: number;
  readonly height: number;
  readonly monsters: MonsterDensity;
  readonly generator: string;
}

export const LEVELS: readonly Level[] = [
  { number: 1, width: 18, height: 17, monsters: 'few', generator: 'backtracker' },
  { number: 2, width: 30, height: 30, monsters: 'many', generator: 'main-path' },
  { number: 3, width: 50, height: 50, monsters: 'few', generator: 'division' },
  { number: 4, width: 50, height: 50, monsters: 'many', generator: 'main-path' },
  { number: 5, width: 100, height: 100, monsters: 'few', generator: 'backtracker' },
  { number: 6, width: 100, height: 100, monsters: 'many', generator: 'main-path' },
  { number: 7, width: 200, height: 200, monsters: 'few', generator: 'division' },
  { number: 8, width: 500, height: 500, monsters: 'few', generator: 'main-path' },
  { number: 9, width: 1000, height: 1000, monsters: 'few', generator: 'backtracker' },
];

const CELLS_PER_MONSTER = { few: 150, many: 40 } as const;
const CELLS_PER_TRAP = 100;
const TRAPS_AT_FULL_DENSITY = 12;
const WEAK_WALL_PERCENT = 15;

export function planHazards(area: number, density: MonsterDensity): HazardPlan {
  const few = Math.round(area / CELLS_PER_MONSTER.few);
  const many = Math.max(3 * few, Math.round(area / CELLS_PER_MONSTER.many));
  return { monsters: density === 'few' ? few : many, traps: trapCount(area), weakWallPercent: WEAK_WALL_PERCENT };
}

/**
 * Hidden traps cannot be avoided, so at a fixed density a large maze would kill. Past a dozen, there is only one more
 * trap each time the area doubles.
 */
function trapCount(area: number): number {
  const dense = Math.round(area / CELLS_PER_TRAP);
  if (dense <= TRAPS_AT_FULL_DENSITY) return dense;
  const doublings = 31 - Math.clz32(dense / TRAPS_AT_FULL_DENSITY);
  return TRAPS_AT_FULL_DENSITY + doublings;
}

export function levelRecipe({ width, height, generator, monsters }: Level, seed: string): Recipe {
  return { generator, seed, width, height, hazards: planHazards(width * height, monsters) };
}
