import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeMaze } from '../../src-main/making/make-maze';
import { SOLVERS } from '../../src-main/solvers/registry';
import { Grid, HAZARD_BITS } from '../../src-shared/maze/grid';
import { mazeFrom } from '../support/picture';
import { follow, problemOf, problems, sameBytes, shortestWalks } from '../support/reference';

const SHORTEST = ['bfs', 'optimal'];
const classic = (maze) => problemOf(maze, { wallsPassable: false });
const large = makeMaze({ generator: 'backtracker', seed: 'large', width: 1000, height: 1000 });

function expectValid({ grid, from, goals }, solution) {
  expect(solution.route.from).toBe(from);
  const { end, walls } = follow(grid, from, solution.route.moves);
  expect(goals).toContain(end);
  expect(walls).toBe(0);
}

describe.each(SOLVERS.entries)('$id', (solver) => {
  test('finds a valid route exactly when there is one', async () => {
    const check = (any) => {
      const problem = { ...any, wallsPassable: false };
      if (solver.mindsHealth) problem.grid.clearBits(HAZARD_BITS);
      const walks = shortestWalks(problem.grid, problem.from);
      const fewest = Math.min(...problem.goals.map((goal) => walks.get(goal)?.steps ?? Infinity));
      const solution = solver.solve(problem);
      expect(solution !== undefined).toBe(fewest < Infinity);
      if (solution) expectValid(problem, solution);
      if (solution && SHORTEST.includes(solver.id)) expect(solution.route.steps).toBe(fewest);
    };
    await fc.assert(fc.property(problems(10), check), { seed: 5, numRuns: 600 });
  });

  test('finds no route from a sealed start', () => {
    const maze = mazeFrom(`
      +-+-+-+
      |S:   |
      +-+ + +
      |    E|
      +-+-+-+`);
    expect(solver.solve(classic(maze))).toBeUndefined();
  });

  test('crosses a room without walls to an exit in its middle', () => {
    const grid = Grid.walled(41, 41);
    grid.removeInnerWalls();
    const problem = classic({ grid, start: grid.topLeft, exits: [grid.cellAt(20, 20)] });
    expectValid(problem, solver.solve(problem));
  });

  test('takes no step when it starts on an exit', () => {
    const grid = Grid.walled(1, 1);
    expect(solver.solve(classic({ grid, start: grid.topLeft, exits: [grid.topLeft] })).route.steps).toBe(0);
  });

  test('gives one answer three times, and leaves the maze alone', () => {
    const hazards = { monsters: 20, traps: 9, weakWallPercent: 15 };
    const maze = makeMaze({ generator: 'main-path', seed: 'again', width: 30, height: 30, hazards });
    const before = maze.grid.cells.slice();
    const routes = [1, 2, 3].map(() => solver.solve(problemOf(maze)).route.toLetters());
    expect(new Set(routes).size).toBe(1);
    expect(sameBytes(maze.grid.cells, before)).toBe(true);
  });

  test('solves 1000 x 1000', () => {
    expectValid(classic(large), solver.solve(classic(large)));
  });
});
