import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { FrameRecorder } from '#main/engine/recording/frame-recorder';
import { explore } from '#main/engine/solvers/explore';
import { SOLVERS } from '#main/engine/solvers/registry';
import { Side } from '#shared/grid/grid';
import { lettersOf } from '#shared/grid/square/cardinals';
import { HAZARD_BITS, SquareGrid } from '#shared/grid/square/square-grid';
import { Playback } from '#shared/recording/playback';
import { Mark } from '#shared/recording/recording';
import { mazeFrom } from '#tests/support/picture';
import { cellsOf, follow, problemOf, problems, sameBytes, shortestWalks } from '#tests/support/reference';

const SHORTEST = ['bfs', 'a-star', 'bidirectional', 'dead-end-filling', 'optimal'];
const classic = (maze) => problemOf(maze, { wallsPassable: false });
const large = makeMaze({ generator: 'backtracker', seed: 'large', width: 1000, height: 1000 });

function expectValid({ grid, from, goals }, solution) {
  expect(solution.route.from).toBe(from);
  const { end, walls } = follow(grid, from, solution.route.moves);
  expect(goals).toContain(end);
  expect(walls).toBe(0);
}

test('the registry lists the solvers in order', () => {
  expect(SOLVERS.entries.map(({ id }) => id).join(' ')).toBe(
    'bfs dfs a-star greedy bidirectional left-hand right-hand tremaux dead-end-filling optimal',
  );
});

describe.each(SOLVERS.entries)('$id', (solver) => {
  test('finds a valid route exactly when there is one', async () => {
    const check = (any) => {
      const problem = { ...any, wallsPassable: false };
      if (solver.mindsHealth) problem.grid.clearBits(HAZARD_BITS);
      const walks = shortestWalks(problem.grid, problem.from);
      const fewest = Math.min(...problem.goals.map((goal) => walks.get(goal)?.steps ?? Infinity));
      const { solution, gaveUp } = explore(solver, problem, {});
      expect(gaveUp).toBe(!solution && fewest < Infinity);
      if (!solver.mayGiveUp) expect(solution !== undefined).toBe(fewest < Infinity);
      if (solution) expectValid(problem, solution);
      if (solution && SHORTEST.includes(solver.id)) expect(solution.route.steps).toBe(fewest);
    };
    await fc.assert(fc.property(problems(10), check), { seed: 5, numRuns: 600 });
  });

  test('records what it visits in the marks of its legend, with the same result', async () => {
    const explained = solver.legend.map(({ mark }) => mark);
    for (const problem of await fc.sample(problems(12), { seed: 7, numRuns: 200 })) {
      const before = problem.grid.cells.slice();
      const recorder = new FrameRecorder();
      const watched = explore(solver, problem, { recorder });
      expect(watched).toEqual(explore(solver, problem, {}));
      const playback = new Playback(recorder.finish());
      playback.seek(playback.frameCount);
      const marks = [...playback.marks].filter((mark) => mark !== Mark.Plain);
      expect(marks.length).toBe(watched.visited);
      expect(explained).toEqual(expect.arrayContaining([...new Set(marks)]));
      expect(sameBytes(problem.grid.cells, before)).toBe(true);
    }
  });

  test('reaches one of many exits', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { grid } = makeMaze({ generator: 'backtracker', seed: String(seed), width: 30, height: 30 });
      const exits = cellsOf(grid).filter((_, index) => index % 37 === seed);
      const problem = classic({ grid, start: grid.cellAt(15, 15), exits });
      const solution = solver.solve(problem);
      expectValid(problem, solution);
      const walks = shortestWalks(grid, problem.from);
      const fewest = Math.min(...exits.map((exit) => walks.get(exit).steps));
      if (SHORTEST.includes(solver.id)) expect(solution.route.steps).toBe(fewest);
    }
  });

  test('reports progress on a long search', () => {
    const grid = SquareGrid.walled(600, 600);
    // One corridor that winds through every row.
    for (const cell of cellsOf(grid)) {
      grid.setSide(cell, 1, Side.Passage);
      if (grid.xOf(cell) === (grid.yOf(cell) % 2 ? 0 : 599)) grid.setSide(cell, 2, Side.Passage);
    }
    const fractions = [];
    const problem = classic({ grid, start: grid.topLeft, exits: [grid.bottomRight] });
    solver.solve(problem, { progress: (fraction) => fractions.push(fraction) });
    expect(fractions.length).toBeGreaterThan(0);
    expect(fractions.filter((fraction) => !(fraction >= 0 && fraction <= 1))).toEqual([]);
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

  if (!solver.mayGiveUp)
    test('crosses a room without walls to an exit in its middle', () => {
      const grid = SquareGrid.walled(41, 41);
      grid.removeInnerWalls();
      const problem = classic({ grid, start: grid.topLeft, exits: [grid.cellAt(20, 20)] });
      expectValid(problem, solver.solve(problem));
    });

  test('takes no step when it starts on an exit', () => {
    const grid = SquareGrid.walled(1, 1);
    expect(solver.solve(classic({ grid, start: grid.topLeft, exits: [grid.topLeft] })).route.steps).toBe(0);
  });

  test('gives one answer three times, and leaves the maze alone', () => {
    const hazards = { monsters: 20, traps: 9, weakWallPercent: 15 };
    const maze = makeMaze({ generator: 'main-path', seed: 'again', width: 30, height: 30, hazards });
    const before = maze.grid.cells.slice();
    const routes = [1, 2, 3].map(() => lettersOf(solver.solve(problemOf(maze)).route.moves));
    expect(new Set(routes).size).toBe(1);
    expect(sameBytes(maze.grid.cells, before)).toBe(true);
  });

  test('solves 1000 x 1000', () => {
    expectValid(classic(large), solver.solve(classic(large)));
  });
});
