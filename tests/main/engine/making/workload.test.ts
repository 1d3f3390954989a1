import { describe, expect, test, vi } from 'vitest';
import { walkShapeOf, walkShapeOfRectangle } from '#main/engine/carving/random-walk';
import { GENERATORS } from '#main/engine/generators/registry';
import { aimAt } from '#main/engine/making/difficulty-search';
import { makeMaze } from '#main/engine/making/make-maze';
import { layFloor } from '#main/engine/making/mask';
import { Workload } from '#main/engine/making/workload';
import { Random } from '#main/engine/random/random';
import { SOLVERS } from '#main/engine/solvers/registry';
import { MAZE_TASKS } from '#main/jobs/maze-tasks';
import { decodePng } from '#main/pictures/png/decode';
import { SquareGrid } from '#shared/grid/square/square-grid';
import type { Recipe } from '#shared/maze/recipe';
import { png } from '#tests/support/mask-pictures';

const WALKERS = ['wilson', 'aldous-broder'];

function drawn(side: number, isInk: (x: number, y: number) => boolean): Uint8Array {
  const line = (y: number) => Array.from({ length: side }, (_, x) => (isInk(x, y) ? '#' : '.')).join('');
  return png(Array.from({ length: side }, (_, y) => line(y)));
}

const winding = (side: number) => drawn(side, (x, y) => y % 2 === 0 || x === (y % 4 === 1 ? side - 1 : 0));
const islands = (side: number) => drawn(side, (x, y) => x % 2 === 0 && y % 2 === 0);

function recipeOf(generator: string, width: number, height: number, mask?: string): Recipe {
  return { generator, seed: '1', width, height, mask };
}

describe('resistance', () => {
  test('of a corridor is its length, whatever branches leave it', () => {
    const comb = drawn(21, (x, y) => y === 0 || x % 2 === 0);
    expect(walkShapeOf(layFloor(recipeOf('wilson', 21, 21, 'picture'), decodePng(comb))).resistance).toBe(60);
    const { cells, resistance } = walkShapeOf(layFloor(recipeOf('wilson', 21, 21, 'picture'), decodePng(winding(21))));
    expect(resistance).toBe(cells - 1);
  });

  test.each([
    [9, 9],
    [40, 2],
    [7, 30],
  ])('of %i x %i is the same by formula and by counting cuts', (width, height) => {
    const grid = SquareGrid.walled(width + 1, height);
    for (let y = 0; y < height; y++) grid.makeSolid(grid.cellAt(width, y));
    expect(walkShapeOf(grid).resistance).toBeCloseTo(walkShapeOfRectangle(width, height).resistance);
  });
});

describe.each(WALKERS)('%s', (generator) => {
  test.each([
    ['a square', 60, 60, undefined],
    ['a thin maze', 300, 2, undefined],
    ['a winding mask', 42, 42, winding(21)],
    ['islands', 63, 63, islands(21)],
  ])('takes the expected steps in %s, to within a factor of 2.5', (_, width, height, file) => {
    const picture = file && decodePng(file);
    const recipe = recipeOf(generator, width, height, picture && 'picture');
    const { bits } = Random.prototype;
    let draws = 0;
    // Not a spy, which would keep every call.
    Random.prototype.bits = function () {
      draws++;
      return bits.call(this);
    };
    try {
      for (let seed = 0; seed < 16; seed++) makeMaze({ ...recipe, seed: String(seed) }, {}, picture);
    } finally {
      Random.prototype.bits = bits;
    }
    // Sixteen steps a draw, over sixteen seeds.
    const expected = GENERATORS.get(generator).walkSteps(walkShapeOf(layFloor(recipe, picture)));
    expect(Math.abs(Math.log(draws / expected))).toBeLessThan(Math.log(2.5));
  });

  test('is slow in a winding mask, among islands and in a thin maze, but not in an open shape', () => {
    const masked = recipeOf(generator, 950, 950, 'picture');
    for (const file of [winding(95), islands(95)])
      expect(new Workload(masked, () => layFloor(masked, decodePng(file))).slowness()).toBe('shape');
    const weigh = (width: number, height: number, mask?: string) =>
      MAZE_TASKS.weigh({ recipe: recipeOf(generator, width, height, mask) });
    expect(weigh(10_000, 2)).toBe('shape');
    expect([weigh(950, 950), weigh(950, 950, 'ring'), weigh(500, 2)]).toEqual([null, null, null]);
  });

  test.each([undefined, 'hard'] as const)('moves its progress from the first stretch on, aiming at %s', (aim) => {
    const reported: number[] = [];
    const [recipe, picture] = [recipeOf(generator, 950, 950, 'picture'), decodePng(winding(95))];
    const progress = (fraction: number) => {
      if (reported.push(fraction) === 4) throw new Error('cancelled');
    };
    const make = () => (aim ? aimAt(recipe, aim, { progress }, picture) : makeMaze(recipe, { progress }, picture));
    expect(make).toThrow('cancelled');
    expect(reported.every((fraction, at) => fraction > (reported[at - 1] ?? 0) && fraction < 1)).toBe(true);
  });
});

test('a size is slow from the generator’s limit on, and no floor is laid to find that out', () => {
  const blank = vi.fn();
  const slowness = (generator: string, side: number, mask?: string) =>
    new Workload(recipeOf(generator, side, side, mask), blank).slowness();
  expect([slowness('aldous-broder', 2000), slowness('aldous-broder', 2001, 'star')]).toEqual([undefined, 'size']);
  expect(slowness('backtracker', 10_000, 'star')).toBeUndefined();
  expect(blank).not.toHaveBeenCalled();
});

test('a search is slow where its many carvings are', () => {
  const thin = new Workload(recipeOf('wilson', 3000, 2));
  expect([thin.slowness(), thin.slowness('hard')]).toEqual([undefined, 'search']);
  expect(new Workload(recipeOf('wilson', 100, 100)).slowness('hard')).toBeUndefined();
});

test('a shape does not cut a search short, which would change the maze that a seed gives', () => {
  expect(new Workload(recipeOf('wilson', 10_000, 2))).toMatchObject({ triesOtherSeeds: true, trials: 200 });
  expect(aimAt({ ...recipeOf('wilson', 120, 2), loops: 0, exit: 'corner' }, 'hard').seed).toBe('3604882198');
});

test.each<Partial<Recipe>>([
  { weave: 1 },
  { floors: 2, height: 50 },
  { grid: 'hex' },
  { loops: 10 },
  { exit: 'edge' },
  { exit: 'farthest' },
  { mask: 'heart' },
  { hazards: { monsters: 9, traps: 9, weakWallPercent: 9 } },
])('%j adds to the cost of as many cells', (step) => {
  const plain = recipeOf('kruskal', 100, 100);
  expect(new Workload({ ...plain, ...step }).cost([])).toBeGreaterThan(new Workload(plain).cost([]));
});

test('the farthest ends cost far more among loops, and the autopilot more than a wave', () => {
  const farthest: Recipe = { ...recipeOf('kruskal', 100, 100), exit: 'farthest' };
  const tree = new Workload(farthest);
  expect(new Workload({ ...farthest, loops: 1 }).cost([])).toBeGreaterThan(10 * tree.cost([]));
  expect(tree.cost([SOLVERS.get('optimal')])).toBeGreaterThan(tree.cost([SOLVERS.get('bfs')]));
});

test('a search through large weaves is slow, though one of them is not', () => {
  const weave = new Workload({ ...recipeOf('backtracker', 500, 500), weave: 50 });
  expect([weave.slowness(), weave.slowness('hard')]).toEqual([undefined, 'search']);
});
