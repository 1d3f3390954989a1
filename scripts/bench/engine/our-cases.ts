import { GENERATORS } from '../../../src-main/engine/generators/registry';
import { checkRecipe } from '../../../src-main/engine/making/check-recipe';
import { carveLayout } from '../../../src-main/engine/making/layout';
import { makeMaze } from '../../../src-main/engine/making/make-maze';
import { layFloor } from '../../../src-main/engine/making/mask';
import { SOLVERS } from '../../../src-main/engine/solvers/registry';
import { LEVELS, levelRecipe, planHazards } from '../../../src-shared/game/levels';
import type { Recipe } from '../../../src-shared/maze/recipe';
import { type Case, type Cases, SIDE } from './case';

/** The maze that breadth-first search and all the peers solve. */
export const PLAIN: Recipe = { generator: 'backtracker', seed: '1', width: SIDE, height: SIDE };
const F9 = levelRecipe(LEVELS[8], PLAIN.seed);
const SOME_LOOPS: Recipe = { ...F9, loops: 10 };
const LOOPED: Recipe = { ...PLAIN, loops: 50, hazards: planHazards(SIDE * SIDE, 'many') };

export const OUR_CASES: Cases = {
  ...Object.fromEntries(GENERATORS.entries.map(({ id }) => [id, () => carving(id)])),
  'make-f9': () => () => () => void makeMaze(F9),
  bfs: () => solving('bfs', PLAIN),
  'autopilot-f9': () => solving('optimal', F9),
  'autopilot-some-loops': () => solving('optimal', SOME_LOOPS),
  'autopilot-loops': () => solving('optimal', LOOPED),
};

/** The same work as the C program times: from no grid to a carved one. */
function carving(generator: string): Case {
  const recipe = checkRecipe({ ...PLAIN, generator });
  return () => () => void carveLayout(layFloor(recipe), recipe, {});
}

function solving(solver: string, recipe: Recipe): Case {
  const { grid, start, exits } = makeMaze(recipe);
  const problem = { grid, from: start, goals: exits, health: 100, wallsPassable: solver === 'optimal' };
  return () => () => {
    const { solution, visited } = SOLVERS.get(solver).search(problem, {});
    if (!solution || solution.approximate) throw new Error(`${solver} found no exact route.`);
    // `visited` includes the last frontier, which in a backtracker maze is a few dozen cells.
    return { steps: solution.route.moves.length, expanded: visited };
  };
}
