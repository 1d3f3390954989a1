import { Grid, OPEN_BITS, SOLID } from '../../src-shared/maze/grid';
import { Maze } from '../../src-shared/maze/maze';
import type { Recipe } from '../../src-shared/maze/recipe';
import { GENERATORS } from '../generators/registry';
import { Random } from '../random/random';
import type { Observers } from '../recording/observers';
import { checkRecipe } from './check-recipe';
import { HazardScatter } from './hazard-scatter';
import { weakenWalls } from './weak-walls';

/** The one way from a recipe to a maze, for the game and the console alike. */
export function makeMaze(unchecked: Recipe, observers: Observers = {}): Maze {
  const recipe = checkRecipe(unchecked);
  const { seed, options, hazards } = recipe;
  const grid = Grid.walled(recipe.width, recipe.height);
  const site = { ...observers, grid, options, random: new Random(seed, 'carving') };
  const exit = GENERATORS.get(recipe.generator).carve(site) ?? grid.bottomRight;
  grid.clearBits(~(OPEN_BITS | SOLID));

  const start = grid.topLeft;
  if (hazards) {
    weakenWalls(grid, hazards.weakWallPercent, new Random(seed, 'weak-walls'));
    new HazardScatter(grid, start, exit, new Random(seed, 'hazards')).scatter(hazards);
  }
  return Maze.of(grid, { start, exits: [exit], recipe });
}
