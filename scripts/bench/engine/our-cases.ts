import { GENERATORS } from '#main/engine/generators/registry';
import { checkRecipe } from '#main/engine/making/check-recipe';
import { carveLayout } from '#main/engine/making/layout';
import { makeMaze } from '#main/engine/making/make-maze';
import { layFloor } from '#main/engine/making/mask';
import { puzzleCalled } from '#main/engine/puzzles/puzzles';
import { SOLVERS } from '#main/engine/solvers/registry';
import { ROUTE_TASKS } from '#main/jobs/route-tasks';
import { depict } from '#main/pictures/figure/depict';
import { Mover } from '#shared/game/event-log';
import { LEVELS, levelRecipe, planHazards } from '#shared/game/levels';
import { CAMPAIGN_LENGTH } from '#shared/game/puzzles';
import { Run } from '#shared/game/run';
import { directionsOf } from '#shared/grid/grid';
import { WAIT } from '#shared/grid/route';
import { DEPICTION_KINDS, type DepictionKind } from '#shared/maze/depiction';
import type { Recipe } from '#shared/maze/recipe';
import { type Case, type Cases, SIDE } from './case';
import { samplePicture } from './sample-picture';

/** The maze that breadth-first search and all the peers solve. */
export const PLAIN: Recipe = { generator: 'backtracker', seed: '1', width: SIDE, height: SIDE };
const SQUARES: Recipe = { ...PLAIN, width: SIDE / 2, height: SIDE / 2 };
const HEXAGONS: Recipe = { ...SQUARES, grid: 'hex' };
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
  'carve-square': () => carving('backtracker', SQUARES),
  'carve-hex': () => carving('backtracker', HEXAGONS),
  'solve-square': () => solving('bfs', SQUARES),
  'solve-hex': () => solving('bfs', HEXAGONS),
  'puzzle-hint': slowestHint,
  ...Object.fromEntries(DEPICTION_KINDS.map((kind) => [kind, () => depicting(kind)])),
};

/** The same work as the C program times: allocating the grid and carving it. */
function carving(generator: string, rest = PLAIN): Case {
  const recipe = checkRecipe({ ...rest, generator });
  return () => () => void carveLayout(layFloor(recipe), recipe, {});
}

/** From decoded pixels to a maze, with the search for the figure. */
function depicting(kind: DepictionKind): Case {
  const picture = samplePicture();
  return () => () => void depict(picture, { kind, width: 200, height: 200, seed: PLAIN.seed });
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

/** Times a hint at the start of each puzzle and after each first move, and returns the slowest as the case. */
function slowestHint(): Case {
  const hints = Array.from({ length: CAMPAIGN_LENGTH }, (_, at) => puzzleCalled(String(at + 1)).maze).flatMap((maze) =>
    [undefined, ...directionsOf(maze.grid), WAIT].map((move) => {
      const run = new Run(maze, 'adventure');
      if (move !== undefined) run.step(move, Mover.Keys, 0);
      const task = { maze: maze.data, standing: run.standing, solver: 'optimal' };
      const hint = (): undefined => void ROUTE_TASKS.solve(structuredClone(task), () => undefined);
      const began = performance.now();
      hint();
      return { hint, ms: performance.now() - began };
    }),
  );
  const [{ hint }] = hints.sort((a, b) => b.ms - a.ms);
  return () => hint;
}
