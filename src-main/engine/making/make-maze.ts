import type { Pixels } from '#shared/drawing/pixels';
import type { Grid } from '#shared/grid/grid';
import { Maze } from '#shared/maze/maze';
import type { HazardPlan, Recipe } from '#shared/maze/recipe';
import { countFloor } from '../carving/floor';
import { Random } from '../random/random';
import type { Observers } from '../recording/observers';
import { checkRecipe } from './check-recipe';
import { HazardScatter, weakenWalls } from './hazards';
import { carveLayout, finishLayout } from './layout';
import { layFloor } from './mask';

/** Makes a maze from a recipe, for the game and the console alike. `picture` is needed for `PICTURE_MASK`. */
export function makeMaze(unchecked: Recipe, observers: Observers = {}, picture?: Pixels): Maze {
  const recipe = checkRecipe(unchecked);
  const { seed, hazards, mask } = recipe;
  const carved = carveLayout(layFloor(recipe, picture), recipe, observers);
  const { grid, start, exit } = finishLayout(carved, recipe, observers.recorder);
  if (hazards) {
    weakenWalls(grid, hazards.weakWallPercent, new Random(seed, 'weak-walls'));
    new HazardScatter(grid, start, exit, new Random(seed, 'hazards')).scatter(
      mask ? scaledToMask(hazards, grid) : hazards,
    );
  }
  return Maze.of(grid, { start, exits: [exit], recipe });
}

/** A plan's counts are for the whole rectangle, so a masked maze scales them down to keep the same density. */
function scaledToMask(plan: HazardPlan, grid: Grid): HazardPlan {
  const share = countFloor(grid) / grid.area;
  return { ...plan, monsters: Math.round(plan.monsters * share), traps: Math.round(plan.traps * share) };
}
