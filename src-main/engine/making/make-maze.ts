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
import type { Picture } from './silhouette';

/** The one way from a recipe to a maze, for the game and the console alike. `picture` goes with a `PICTURE_MASK`. */
export function makeMaze(unchecked: Recipe, observers: Observers = {}, picture?: Picture): Maze {
  const recipe = checkRecipe(unchecked);
  const { seed, hazards, mask } = recipe;
  const carved = carveLayout(layFloor(recipe, picture), recipe, observers);
  const { grid, start, exit } = finishLayout(carved, recipe, observers.recorder);
  if (hazards) {
    weakenWalls(grid, hazards.weakWallPercent, new Random(seed, 'weak-walls'));
    new HazardScatter(grid, start, exit, new Random(seed, 'hazards')).scatter(mask ? thinned(hazards, grid) : hazards);
  }
  return Maze.of(grid, { start, exits: [exit], recipe });
}

/** A plan counts for the whole rectangle. A shape gets its share, so that "few" stays few. */
function thinned(plan: HazardPlan, grid: Grid): HazardPlan {
  const share = countFloor(grid) / grid.area;
  return { ...plan, monsters: Math.round(plan.monsters * share), traps: Math.round(plan.traps * share) };
}
