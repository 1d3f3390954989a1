import { expect, test } from 'vitest';
import { PLAYERS, winRate } from '../../../scripts/explorers/survey';
import { makeMaze } from '../../../src-main/engine/making/make-maze';
import { LEVELS, levelRecipe, planHazards } from '../../../src-shared/game/levels';
import { Hazard, Side } from '../../../src-shared/grid/grid';
import { cellsOf, HAZARD_PRICE, sameBytes, shortestWalks } from '../../support/reference';

const SEEDS = [512, 512, 32, 512, 8, 8, 3, 1, 1];

test.each(LEVELS)('level $number has all its hazards, yet a shortest walk costs at most 35', (level) => {
  for (let seed = 0; seed < SEEDS[level.number - 1]; seed++) {
    const recipe = levelRecipe(level, String(seed));
    const { grid, start, exits } = makeMaze(recipe);
    const walks = shortestWalks(grid, start, (cell) => HAZARD_PRICE[grid.hazardAt(cell)]);
    expect(walks.get(exits[0]).cost).toBeLessThanOrEqual(35);
    expect(grid.cellsWith(Hazard.Monster)).toHaveLength(recipe.hazards.monsters);
    expect(grid.cellsWith(Hazard.Trap)).toHaveLength(recipe.hazards.traps);
  }
});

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

// A small sample of what `node scripts/explorers.mjs` measures.
test.each(LEVELS.slice(0, 7))('a careful player wins level $number nine times in ten', (level) => {
  expect(winRate(level, PLAYERS.careful, 20)).toBeGreaterThanOrEqual(0.9);
});
