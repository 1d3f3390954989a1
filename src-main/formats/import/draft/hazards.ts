import { type MonsterDensity, planHazards } from '../../../../src-shared/game/levels';
import type { Cell } from '../../../../src-shared/grid/grid';
import { EAST_WEAK, HAZARD_BITS, SOUTH_WEAK, type SquareGrid } from '../../../../src-shared/grid/square/square-grid';
import { countFloor } from '../../../engine/carving/floor';
import { HazardScatter, weakenWalls } from '../../../engine/making/hazards';
import { Random } from '../../../engine/random/random';

/** Fixed, so that a file gives everybody the same game. */
const SEED = 'imported';

/** Replaces the grid's hazards, at the density of a level. A shortest walk to `exit` can be survived. */
export function addHazards(grid: SquareGrid, start: Cell, exit: Cell, density: MonsterDensity): void {
  const plan = planHazards(countFloor(grid), density);
  grid.clearBits(HAZARD_BITS | EAST_WEAK | SOUTH_WEAK);
  weakenWalls(grid, plan.weakWallPercent, new Random(SEED, 'weak-walls'));
  new HazardScatter(grid, start, exit, new Random(SEED, 'hazards')).scatter(plan);
}
