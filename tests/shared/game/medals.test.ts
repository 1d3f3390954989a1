import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { problemOf } from '#main/engine/search/problem';
import { SOLVERS } from '#main/engine/solvers/registry';
import { shortestWalkIn } from '#main/jobs/judge';
import { dailyMazeInText } from '#shared/game/daily';
import { Mover } from '#shared/game/event-log';
import { LEVELS, levelRecipe } from '#shared/game/levels';
import { medalsAsText, medalsOf } from '#shared/game/medals';
import { Run, type Standing } from '#shared/game/run';
import { Hazard } from '#shared/grid/grid';
import { Maze } from '#shared/maze/maze';

const RUN = { rules: 'adventure', control: 'manual', steps: 39, health: 5, wallsPassed: 9 } as const;

test.each([
  [39, 33, true],
  [40, 33, false],
  [42, 35, true],
  [43, 35, false],
  [1, undefined, false],
])('%d steps against a par of %s earn its medal: %s', (steps, par, isEarned) => {
  expect(medalsOf({ ...RUN, steps }, { shortestWalk: 80, par }).includes('nearPar')).toBe(isEarned);
});

test('Classic has one medal, and an assisted run none', () => {
  const [best, targets] = [
    { ...RUN, health: 100, wallsPassed: 0 },
    { shortestWalk: 39, par: 39 },
  ];
  expect(medalsOf(best, targets)).toHaveLength(4);
  expect(medalsOf({ ...best, rules: 'classic' }, targets)).toEqual(['direct']);
  expect(medalsOf({ ...best, control: 'assisted' }, targets)).toEqual([]);
});

test('a copied result keeps the two ways apart, and still names its day', () => {
  const dots = medalsAsText(['direct', 'nearPar'], 'adventure');
  expect([dots, medalsAsText(['direct'], 'classic')]).toEqual(['●○○ ●', '●']);
  expect(dailyMazeInText(`Mazewright Daily 2026-01-02 ${dots} 0:12.3`)).toBe('2026-01-02');
});

function bestRoute(maze: Maze, standing: Standing, seesTraps: boolean) {
  const problem = problemOf(Maze.from(structuredClone(maze.data)), standing);
  if (!seesTraps) problem.grid.clearHazards(Hazard.Trap);
  return SOLVERS.get('optimal').solve(problem)?.route;
}

/** Knows only what the screen shows. It keeps as much health in hand as the goal allows, and plans again after a trap. */
function playBlind(maze: Maze, goal: number): Run {
  const run = new Run(maze, 'adventure');
  while (run.status === 'playing') {
    const routes = [30, 20, 10, 0]
      .filter((kept) => kept < run.health)
      .map((kept) => bestRoute(maze, { ...run.standing, health: run.health - kept }, false));
    const route = routes.find((each) => each && run.steps + each.steps <= goal) ?? routes.at(-1);
    if (!route) break;
    for (const move of route.moves)
      if (run.step(move, Mover.Keys, 0).events.some(({ kind }) => kind.name === 'trap')) break;
  }
  return run;
}

const SEEDS = 20;

test.each([1, 2, 3])(
  'on level %d the medal for par needs no sight of traps, but nearly always needs walls',
  (level) => {
    let [blind, walked] = [0, 0];
    for (let seed = 0; seed < SEEDS; seed++) {
      const maze = makeMaze(levelRecipe(LEVELS[level - 1], `${seed}`));
      const par = bestRoute(maze, new Run(maze, 'adventure').standing, true).steps;
      const run = playBlind(maze, Math.floor(par * 1.2));
      if (run.status === 'won' && medalsOf(run, { par }).includes('nearPar')) blind++;
      const steps = shortestWalkIn(Maze.from(structuredClone(maze.data)));
      if (medalsOf({ ...RUN, steps }, { par }).includes('nearPar')) walked++;
    }
    expect(blind / SEEDS).toBeGreaterThanOrEqual(0.8);
    expect(walked / SEEDS).toBeLessThanOrEqual(0.1);
  },
);
