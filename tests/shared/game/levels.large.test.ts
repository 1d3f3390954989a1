import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { LEVELS, levelRecipe } from '#shared/game/levels';
import { Hazard } from '#shared/grid/grid';
import { HAZARD_PRICE, shortestWalks } from '#tests/support/reference';
import { PLAYERS, winRate } from '../../../scripts/explorers/survey';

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

// A small sample of what `node scripts/explorers.mjs` measures.
test.each(LEVELS.slice(0, 7))('a careful player wins level $number nine times in ten', (level) => {
  expect(winRate(level, PLAYERS.careful, 20)).toBeGreaterThanOrEqual(0.9);
});
