import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { LEVELS, levelRecipe, planHazards } from '#shared/game/levels';
import { Side } from '#shared/grid/grid';
import { cellsOf, HAZARD_PRICE, sameBytes, shortestWalks } from '#tests/support/reference';

test('many is at least three times few, and a larger maze never has fewer traps', () => {
  for (let area = 4; area < 25e6; area = Math.ceil(area * 1.02)) {
    expect(planHazards(area, 'many').monsters).toBeGreaterThanOrEqual(3 * planHazards(area, 'few').monsters);
    expect(planHazards(area, 'few').traps).toBeGreaterThanOrEqual(planHazards(Math.floor(area / 1.02), 'few').traps);
  }
});

test('15% of the inner walls are weak', () => {
  const { grid } = makeMaze(levelRecipe(LEVELS[8], 'weak'));
  const sides = cellsOf(grid).flatMap((cell) => [grid.side(cell, 1), grid.side(cell, 2)]);
  const count = (kind) => sides.filter((side) => side === kind).length;
  // Four standard deviations, for a million walls.
  expect(Math.abs(count(Side.Weak) / (count(Side.Weak) + count(Side.Strong)) - 0.15)).toBeLessThan(0.0015);
});

test('hazards change no passage', () => {
  const recipe = levelRecipe(LEVELS[5], 'plain');
  const { grid } = makeMaze(recipe);
  const plain = makeMaze({ ...recipe, hazards: undefined }).grid;
  const passages = (of) => Uint8Array.from(cellsOf(of), (cell) => of.passages(cell));
  expect(sameBytes(passages(grid), passages(plain))).toBe(true);
});

test.each([2, 3, 9])('a maze of side %i can be won with more hazards than it has room for', (side) => {
  const hazards = { monsters: 1e9, traps: 1e9, weakWallPercent: 100 };
  const { grid, start, exits } = makeMaze({ generator: 'main-path', seed: '1', width: side, height: side, hazards });
  const walks = shortestWalks(grid, start, (cell) => HAZARD_PRICE[grid.hazardAt(cell)]);
  expect(walks.get(exits[0]).cost).toBeLessThanOrEqual(35);
});
