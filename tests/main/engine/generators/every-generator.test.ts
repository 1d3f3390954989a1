import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GENERATORS } from '#main/engine/generators/registry';
import { makeMaze } from '#main/engine/making/make-maze';
import { Random } from '#main/engine/random/random';
import { Side } from '#shared/grid/grid';
import { OPEN_BITS, SquareGrid } from '#shared/grid/square/square-grid';
import { mayLoop, recipes } from '#tests/support/recipes';
import { cellsOf, openNeighbours, shortestWalks, WAYS } from '#tests/support/reference';

/** Mean and standard deviation of 100 runs at 21 x 34, published by Eric Conrad in econrad003/maze4c. */
const DEAD_ENDS = {
  backtracker: [74.4, 5.2],
  division: [195.5, 7.9],
  'hunt-and-kill': [81.5, 5.8],
  'binary-tree': [178.9, 6.5],
  sidewinder: [195.8, 6.8],
  eller: [205.4, 7.4],
  'aldous-broder': [207.8, 6.9],
  wilson: [208.4, 7.3],
  prim: [216.2, 7.6],
  kruskal: [216.9, 7.7],
};
const PUBLISHED_VARIANT = { 'hunt-and-kill': { hunt: 'random' } };

const SIZES = [
  [2, 2],
  [3, 17],
  [17, 3],
  [8, 8],
  [10, 11],
];

function passageCount({ cells }) {
  return cells.reduce((sum, bits) => sum + (bits & 1) + ((bits >> 1) & 1), 0);
}

function expectSound(recipe) {
  const { grid, start, exits, data } = makeMaze(recipe);
  const cells = cellsOf(grid);
  const leaks = (cell) =>
    WAYS.some(
      (way) => !grid.contains(...grid.pointOf(grid.neighbour(cell, way))) && grid.side(cell, way) !== Side.Sealed,
    );
  expect([grid.width, grid.height]).toEqual([recipe.width, recipe.height]);
  expect(shortestWalks(grid, start).size).toBe(grid.area);
  expect(cells.filter(leaks)).toEqual([]);
  expect(cells.filter((cell) => grid.cells[cell] & ~OPEN_BITS)).toEqual([]);
  expect(exits).toHaveLength(1);
  expect(exits[0]).not.toBe(start);
  if (!mayLoop(data.recipe)) expect(passageCount(grid)).toBe(grid.area - 1);
}

describe.each(GENERATORS.entries)('$id', (generator) => {
  test.each(SIZES)('is sound at %i x %i', async (width, height) => {
    for (let seed = 0; seed < 20; seed++) expectSound({ generator: generator.id, seed: String(seed), width, height });
    await fc.assert(
      fc.property(recipes(generator, 2), (recipe) => expectSound({ ...recipe, width, height })),
      { seed: 1, numRuns: 30 },
    );
  });

  test('is sound at any size, with any options', async () => {
    await fc.assert(fc.property(recipes(generator, 40), expectSound), { seed: 2, numRuns: 150 });
  });

  test('makes another maze for each seed, however alike they look as numbers', () => {
    const seeds = ['0', '-1', '4294967296', '18446744073709551615', '18446744073709551614', '1', '11', '01'];
    const mazes = seeds.map((seed) => makeMaze({ generator: generator.id, seed, width: 12, height: 12 }));
    expect(new Set(mazes.map((maze) => maze.grid.cells.join())).size).toBe(seeds.length);
    expect(mazes.map((maze) => maze.data.recipe.seed)).toEqual(seeds);
  });

  test('carves 1000 x 1000, and reports its progress', () => {
    const reported = [];
    const recipe = { generator: generator.id, seed: 'large', width: 1000, height: 1000 };
    const { grid } = makeMaze(recipe, { progress: (fraction) => reported.push(fraction) });
    expect(passageCount(grid)).toBeGreaterThanOrEqual(grid.area - 1);
    expect(reported.length).toBeGreaterThan(0);
    expect(reported).toEqual(reported.filter((fraction) => fraction > 0 && fraction <= 1).sort((a, b) => a - b));
  });
});

test.each(Object.entries(DEAD_ENDS))('%s has as many dead ends as published', (generator, [mean, deviation]) => {
  let deadEnds = 0;
  for (let seed = 0; seed < 100; seed++) {
    const { grid } = makeMaze({
      generator,
      seed: String(seed),
      width: 34,
      height: 21,
      options: PUBLISHED_VARIANT[generator],
    });
    deadEnds += cellsOf(grid).filter((cell) => openNeighbours(grid, cell).length === 1).length;
  }
  // Three standard errors of the difference between two means of 100 runs.
  expect(Math.abs(deadEnds / 100 - mean)).toBeLessThan(3 * deviation * Math.sqrt(2 / 100));
});

test.each(['wilson', 'aldous-broder'])('%s makes all 192 mazes of 3 x 3 equally often', (generator) => {
  const counts = new Map();
  const random = new Random('uniform', 'carving');
  const expected = 100;
  for (let run = 0; run < 192 * expected; run++) {
    const grid = SquareGrid.walled(3, 3);
    GENERATORS.get(generator).carve({ grid, random, options: {} });
    const key = grid.cells.map((bits) => bits & OPEN_BITS).join('');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(192);
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // The 99.9th percentile for 191 degrees of freedom.
  expect(chiSquare).toBeLessThan(257);
});

test.each(['wilson', 'aldous-broder'])('%s reports progress in a thin maze', (generator) => {
  const reported = [];
  makeMaze({ generator, seed: 'thin', width: 2, height: 5000 }, { progress: (fraction) => reported.push(fraction) });
  expect(reported.length).toBeGreaterThan(0);
});

describe('main-path', () => {
  const generator = GENERATORS.get('main-path');

  test('has loops', () => {
    for (let seed = 0; seed < 30; seed++) {
      const { grid } = makeMaze({ generator: 'main-path', seed: String(seed), width: 30, height: 30 });
      expect(passageCount(grid)).toBeGreaterThan(grid.area - 1);
    }
  });

  test('has no open hall, and its exit where the option says', async () => {
    const check = (recipe) => {
      const { grid, exits } = makeMaze(recipe);
      const isHall = (cell) => WAYS.every((way, at) => grid.side(cell + corners[at], way) === Side.Passage);
      const corners = [grid.stride, 0, 1, grid.stride + 1];
      expect(cellsOf(grid).filter(isHall)).toEqual([]);
      const [x, y] = grid.pointOf(exits[0]);
      expect([x === grid.width - 1, y === grid.height - 1].filter(Boolean)).toHaveLength(
        recipe.options.goal === 'corner' ? 2 : 1,
      );
    };
    await fc.assert(fc.property(recipes(generator, 40), check), { seed: 3, numRuns: 200 });
  });
});

test.each([
  [{ width: 1 }, 'maze.tooSmall'],
  [{ height: 2.5 }, 'maze.tooSmall'],
  [{ height: Number.NaN }, 'maze.tooSmall'],
  [{ width: 10001 }, 'maze.tooLarge'],
  [{ seed: '' }, 'recipe.badSeed'],
  [{ generator: 'constructor' }, 'recipe.unknownGenerator'],
  [{ options: { colour: 1 } }, 'recipe.unknownOption'],
  [{ options: { walls: 'three' } }, 'recipe.badChoice'],
  [{ options: { 'min-room': 0 } }, 'recipe.badNumber'],
  [{ options: { 'min-room': 1.5 } }, 'recipe.badNumber'],
])('a recipe with %j is refused as %s', (change, code) => {
  const recipe = { generator: 'division', seed: '1', width: 5, height: 5, ...change };
  expect(() => makeMaze(recipe)).toThrow(expect.objectContaining({ code }));
});
