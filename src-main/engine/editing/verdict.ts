import { COST_UNIT } from '#shared/game/rules';
import { stepsAlong } from '#shared/game/step';
import { PUZZLE_TESTS, type Verdict } from '#shared/ipc/editing';
import type { Maze } from '#shared/maze/maze';
import { Appraisal } from '../puzzles/appraisal';
import { adventureIn, classicIn } from '../search/problem';
import { MAX_HEALTH, type Problem, type Solution, tollOf } from '../search/solver';
import { unlessUnproven } from '../search/state-search';
import { Wave } from '../search/wave';
import { SOLVERS } from '../solvers/registry';

/** A maze that has pieces, and at most this many cells, is also tested as a puzzle. */
const PUZZLE_AREA = 400;
const STATES_FOR_TESTS = 300_000;

export function verdictOn(maze: Maze): Verdict {
  const problem = adventureIn(maze);
  const onPaper = onPaperOf(maze);
  const unreachable = onPaper.walk ? undefined : unreachableIn(maze);
  if (unreachable) return { winnable: 'no', unreachable, ...onPaper };
  const best = unlessUnproven(() => SOLVERS.get('optimal').solve(problem) ?? null);
  if (best === undefined) return { winnable: 'unknown', ...onPaper };
  if (best === null && maze.pieces.interact && unlessUnproven(() => isBlocked(problem)))
    return { winnable: 'no', unreachable: 'blocked', ...onPaper };
  if (best === null) return { winnable: 'no', missing: unlessUnproven(() => missingHealth(problem)), ...onPaper };
  const isPuzzle = maze.data.pieces !== undefined && maze.grid.area <= PUZZLE_AREA;
  return {
    winnable: 'yes',
    par: parOf(problem, best),
    flaws: isPuzzle ? unlessUnproven(() => flawsOf(maze)) : undefined,
    ...onPaper,
  };
}

function parOf(problem: Problem, solution: Solution): Verdict['par'] {
  const { grid } = problem;
  const { moves } = solution.route;
  const cells = solution.route.cellsOn(grid);
  const among = problem.amongPieces;
  // A wall that a boulder has broken is not passed.
  const walls = among
    ? stepsAlong(among.conditions, among.position, moves).filter(({ wallDamage }) => wallDamage > 0).length
    : moves.filter((way, at) => !(grid.passages(cells[at]) & (1 << way))).length;
  return { moves, walls, health: tollOf(problem, solution).healthLeft, isExact: !solution.approximate };
}

function onPaperOf(maze: Maze): Pick<Verdict, 'walk' | 'cutOff'> {
  const { grid, start, exits, pieces } = maze;
  const flood = new Wave(grid);
  flood.spread([start]);
  const isCutOff = !exits.some((exit) => flood.hasReached(exit)) || !pieces.keys.every((key) => flood.hasReached(key));
  const problem = classicIn(maze);
  const solver = SOLVERS.get(problem.amongPieces ? 'optimal' : 'bfs');
  const walk = isCutOff && !pieces.interact ? undefined : unlessUnproven(() => solver.solve(problem)?.route.moves);
  if (walk || !isCutOff) return { walk };
  return { cutOff: new Uint8Array(grid.size).map((_, cell) => Number(!grid.isSolid(cell) && !flood.hasReached(cell))) };
}

function unreachableIn({ grid, start, exits, pieces }: Maze): Verdict['unreachable'] {
  const ground = grid.emptied();
  for (let cell = 0; cell < grid.size; cell++) if (grid.isSolid(cell) && grid.holds(cell)) ground.makeSolid(cell);
  const flood = new Wave(ground);
  flood.spread([start]);
  if (!exits.some((exit) => flood.hasReached(exit))) return 'exit';
  return pieces.keys.every((key) => flood.hasReached(key)) ? undefined : 'key';
}

/** Whether no amount of health would win. */
function isBlocked(problem: Problem): boolean {
  return SOLVERS.get('optimal').solve({ ...problem, health: MAX_HEALTH }) === undefined;
}

/** All damage is a multiple of `COST_UNIT`, so the least health that wins is such a multiple plus one. */
function missingHealth(problem: Problem): number | undefined {
  const wins = (units: number): boolean =>
    SOLVERS.get('optimal').solve({ ...problem, health: units * COST_UNIT + 1 }) !== undefined;
  let tooFew = Math.floor((problem.health - 1) / COST_UNIT);
  let enough = tooFew + 1;
  for (let leap = 2; !wins(enough); leap *= 2) {
    [tooFew, enough] = [enough, enough + leap];
    if (enough * COST_UNIT >= MAX_HEALTH) return undefined;
  }
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (wins(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough * COST_UNIT + 1 - problem.health;
}

function flawsOf(maze: Maze): Verdict['flaws'] {
  const appraisal = new Appraisal(maze, STATES_FOR_TESTS);
  return PUZZLE_TESTS.filter((test) => !appraisal.passes(test));
}
