import { expect, test } from 'vitest';
import { BucketQueue } from '#main/engine/generators/any-grid/bucket-queue';
import { weakenWalls } from '#main/engine/making/hazards';
import { makeMaze } from '#main/engine/making/make-maze';
import { Random, scaleDraw } from '#main/engine/random/random';
import type { Recorder } from '#main/engine/recording/observers';
import { sameBytes } from '#tests/support/reference';

const WATCHER: Recorder = { begin() {}, side() {}, mark() {}, note() {}, step() {} };

// Large enough to take many batches of draws.
test.each(['backtracker', 'division'])('%s makes the same large maze, watched or not', (generator) => {
  for (const [width, height] of [
    [301, 200],
    [10_000, 2],
    [3, 10_000],
  ]) {
    const recipe = { generator, seed: 'unwatched', width, height };
    expect(sameBytes(makeMaze(recipe).grid.cells, makeMaze(recipe, { recorder: WATCHER }).grid.cells)).toBe(true);
  }
});

test.each([
  { width: 700, height: 450 },
  { width: 10_000, height: 30 },
  { width: 600, height: 600, mask: 'ring' },
])('kruskal makes the same maze band by band as wall by wall, at %j', (shape) => {
  const recipe = { generator: 'kruskal', seed: 'bands', ...shape };
  expect(sameBytes(makeMaze(recipe).grid.cells, makeMaze(recipe, { recorder: WATCHER }).grid.cells)).toBe(true);
});

test('walls are weakened alike by the square kernel and through Grid', () => {
  const recipe = { generator: 'prim', seed: 'weak', width: 61, height: 40, mask: 'ring' };
  const [quick, general] = [makeMaze(recipe).grid, makeMaze(recipe).grid];
  weakenWalls(quick, 40, new Random('1', 'weak-walls'));
  // The same grid, which no longer tells its class.
  weakenWalls(new Proxy(general, { getPrototypeOf: () => null }), 40, new Random('1', 'weak-walls'));
  expect(sameBytes(quick.cells, makeMaze(recipe).grid.cells)).toBe(false);
  expect(sameBytes(quick.cells, general.cells)).toBe(true);
});

test('a batch of draws, scaled, is what single draws give', () => {
  const single = new Random('1', 'carving');
  const draws = new Int32Array(2 ** 15 - 1);
  new Random('1', 'carving').fill(draws);
  expect(draws.map((draw, at) => scaleDraw(draw, at + 1))).toEqual(draws.map((_, at) => single.below(at + 1)));
});

test('a full bucket queue gives the lightest items first, newest first, and can be filled again', () => {
  const items = Array.from({ length: 5000 }, (_, item) => item);
  const queue = new BucketQueue(items.length);
  for (const buckets of [1, 7, 1024, 3]) {
    for (const item of items) queue.push(item, item % buckets);
    expect(items.map(() => queue.pop())).toEqual(items.toSorted((a, b) => (a % buckets) - (b % buckets) || b - a));
  }
});
