import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { analyse } from '#main/engine/analysis/analyse';
import { heatMap } from '#main/engine/analysis/heat-map';
import { makeMaze } from '#main/engine/making/make-maze';
import { Random } from '#main/engine/random/random';
import { Side } from '#shared/grid/grid';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { Maze } from '#shared/maze/maze';
import { cellsOf, openNeighbours, problems, shortestWalks } from '#tests/support/reference';
import { correlation, explore } from './explorer';

const RUNS = { seed: 4, numRuns: 200 };

/** The passages that join two cells which earlier passages have joined already. */
function closingPassages(grid) {
  let regions = new Map(cellsOf(grid).map((cell) => [cell, cell]));
  let count = 0;
  for (const cell of cellsOf(grid)) {
    for (const next of openNeighbours(grid, cell).filter((other) => other > cell)) {
      const [a, b] = [regions.get(cell), regions.get(next)];
      if (a === b) count++;
      else regions = new Map([...regions].map(([member, piece]) => [member, piece === a ? b : piece]));
    }
  }
  return count;
}

test('the figures and the heat map match brute force on any grid', async () => {
  const property = fc.property(problems(8), ({ grid, from, goals }) => {
    const ways = cellsOf(grid)
      .filter((cell) => !grid.isSolid(cell))
      .map((cell) => openNeighbours(grid, cell).length);
    const walks = shortestWalks(grid, from);
    const lengths = goals.flatMap((goal) => walks.get(goal)?.steps ?? []);
    const analysis = analyse(Maze.of(grid, { start: from, exits: goals }));
    expect(analysis).toMatchObject({
      cells: ways.length,
      deadEnds: ways.filter((count) => count === 1).length,
      junctions: ways.filter((count) => count > 2).length,
      loops: closingPassages(grid),
    });
    expect(analysis.solutionLength).toBe(lengths.length > 0 ? Math.min(...lengths) : undefined);
    expect(analysis.difficulty !== undefined).toBe(lengths.length > 0);

    const farthest = Math.max(...[...walks.values()].map((walk) => walk.steps));
    const bands = grid.cells.map((_, cell) =>
      walks.has(cell) ? 1 + Math.floor((63 * walks.get(cell).steps) / (farthest || 1)) : 0,
    );
    expect(heatMap(grid, from)).toEqual({ farthest, bands });
  });
  await fc.assert(property, RUNS);
});

test('a comb has the decisions and the score that the formula gives on paper', () => {
  const grid = SquareGrid.walled(4, 3);
  for (let x = 0; x < 4; x++) {
    grid.setSide(grid.cellAt(x, 0), 1, Side.Passage);
    for (const y of [0, 1]) grid.setSide(grid.cellAt(x, y), 2, Side.Passage);
  }
  // Three teeth of two cells, with advantages of -0.33, 0 and 0.59: 5 + 2 * 2 * (1.5 + 0.23 * 0.26) = 11.24 steps.
  expect(analyse(Maze.of(grid, { start: grid.topLeft, exits: [grid.bottomRight] }))).toMatchObject({
    solutionLength: 5,
    decisions: 3,
    difficulty: { score: Math.round((100 * 11.24) / (1.5 * 12)), band: 'medium' },
  });
});

describe('against the wandering of a simulated explorer', () => {
  const samples = [];
  const among = (keep) => correlation(samples.filter(keep).map(({ difficulty, steps }) => [difficulty.score, steps]));

  beforeAll(() => {
    const random = new Random('explorer', 'aim');
    for (const generator of ['backtracker', 'division', 'kruskal', 'prim', 'wilson', 'sidewinder']) {
      for (let at = 0; at < 36; at++) {
        const exit = (['corner', 'edge', 'farthest'] as const)[at % 3];
        const maze = makeMaze({
          generator,
          seed: `test ${at}`,
          width: 20,
          height: 20,
          loops: [0, 25, 100][Math.floor(at / 12)],
          exit,
        });
        const steps = Array.from({ length: 30 }, () => explore(maze, random)).reduce((sum, walk) => sum + walk);
        samples.push({ ...analyse(maze), steps });
      }
    }
  });

  test('the correlations are those in docs/benchmarks.md', () => {
    const byLength = correlation(samples.map(({ solutionLength, steps }) => [solutionLength, steps]));
    const figures = [among(() => true), among(({ loops }) => loops === 0), among(({ loops }) => loops > 0), byLength];
    expect(figures.map((figure) => figure.toFixed(2)).join(' ')).toMatchInlineSnapshot(`"0.77 0.84 0.74 0.53"`);
  });

  test('the score follows the explorer more closely than the length of the solution does', () => {
    const byLength = correlation(samples.map(({ solutionLength, steps }) => [solutionLength, steps]));
    expect(among(() => true)).toBeGreaterThan(Math.max(0.75, byLength + 0.2));
  });
});
