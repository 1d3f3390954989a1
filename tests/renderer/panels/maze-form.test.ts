import { expect, test } from 'vitest';
import { cellsIn, form, isFilledIn, MAX_RADIUS, orderOf } from '#renderer/panels/new-maze/maze-form';
import { planHazards } from '#shared/game/levels';
import { sideOfRadius } from '#shared/grid/build';
import { cellsOf } from '#shared/maze/recipe';

const round = { ...form.value, grid: 'polar', weave: 50 } as const;

test('the largest radius is the last that the limit on cells allows', () => {
  const side = sideOfRadius(MAX_RADIUS + 1);
  expect(isFilledIn({ ...round, radius: MAX_RADIUS })).toBe(true);
  expect(() => cellsOf({ grid: 'polar', width: side, height: side })).toThrow('at most');
});

test('hazards are planned for the cells of all floors, and only squares are woven', () => {
  const { recipe } = orderOf({ ...round, floors: 3 }, 'adventure', '1');
  expect([recipe.hazards, recipe.weave]).toEqual([planHazards(cellsOf(recipe), 'few'), undefined]);
});

test('cells are counted past the limit, and not while a number is half typed', () => {
  expect(cellsIn({ ...round, radius: MAX_RADIUS, floors: 2 })).toBeGreaterThan(490_000);
  for (const gap of [{ radius: Number.NaN }, { radius: 999 }, { floors: 0 }])
    expect(cellsIn({ ...round, ...gap })).toBe(0);
});
