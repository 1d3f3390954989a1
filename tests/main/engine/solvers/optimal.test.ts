import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { Optimal } from '#main/engine/solvers/optimal/optimal';
import { SOLVERS } from '#main/engine/solvers/registry';
import { parOf } from '#main/jobs/judge';
import { idOf, packMaze } from '#main/store/maze-codec';
import { LEVELS, levelRecipe } from '#shared/game/levels';
import { routeDamage } from '#shared/game/rules';
import { bruteForce, follow, problemOf, problems } from '#tests/support/reference';

/** Returns whether there was a route. */
function expectBest(problem) {
  const best = bruteForce(problem);
  const solution = new Optimal().solve(problem);
  expect(solution !== undefined).toBe(best !== undefined);
  if (!solution) return false;
  const { end, steps, damage, walls } = follow(problem.grid, problem.from, solution.route.moves);
  expect({ steps, damage }).toEqual(best);
  expect(problem.goals).toContain(end);
  expect(routeDamage(problem.grid, solution.route)).toBe(damage);
  expect(solution.approximate).toBeUndefined();
  if (!problem.wallsPassable) expect(walls).toBe(0);
  return true;
}

test.each([
  [7, 4000],
  [20, 1500],
])('equals brute force on grids of up to %i cells a side', async (maxSide, numRuns) => {
  const solved = (await fc.sample(problems(maxSide), { seed: 6, numRuns })).filter(expectBest).length;
  // Both outcomes must be common, or the comparison says little.
  expect(solved / numRuns).toBeGreaterThan(0.3);
  expect(solved / numRuns).toBeLessThan(0.9);
});

test.each(LEVELS.slice(0, 4))('equals brute force on level $number', (level) => {
  for (let seed = 0; seed < 19; seed++) {
    const maze = makeMaze(levelRecipe(level, String(seed)));
    expect(expectBest(problemOf(maze))).toBe(true);
    expect(expectBest(problemOf(maze, { wallsPassable: false }))).toBe(true);
    expectBest(problemOf(maze, { health: 6 + 5 * seed }));
  }
});

test('out of memory, it settles for a route that arrives alive, and says so', () => {
  for (let seed = 0; seed < 30; seed++) {
    const problem = problemOf(makeMaze(levelRecipe(LEVELS[3], String(seed))), { health: 40 + 2 * seed });
    const { route, approximate } = new Optimal(10).solve(problem);
    const { end, damage } = follow(problem.grid, problem.from, route.moves);
    expect(approximate).toBe(true);
    expect(problem.goals).toContain(end);
    expect(damage).toBeLessThan(problem.health);
  }
});

test('a route that was only settled for is not called par', async () => {
  const { data } = makeMaze(levelRecipe(LEVELS[3], '1'));
  const task = { maze: { id: idOf(data), packed: await packMaze(data) }, rules: 'adventure', monsters: true };
  expect(parOf(task)).toBeGreaterThan(0);
  const solvers = vi.spyOn(SOLVERS, 'get').mockReturnValue(new Optimal(10));
  onTestFinished(() => solvers.mockRestore());
  expect(parOf(task)).toBeNull();
});

test('finds the exact par of the largest level', () => {
  const problem = problemOf(makeMaze(levelRecipe(LEVELS[8], 'par')));
  const { route, approximate } = new Optimal().solve(problem);
  const { end, damage } = follow(problem.grid, problem.from, route.moves);
  expect(approximate).toBeUndefined();
  expect(problem.goals).toContain(end);
  expect(damage).toBeLessThan(100);
});
