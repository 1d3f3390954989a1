import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { PLACES, placeOfMaze } from '#shared/game/places';
import { KINDS, recipeOf } from '#tests/support/grids';

test.each(Object.keys(KINDS))('mazes of one size on the %s grid get every place', (kind) => {
  const mazes = Array.from({ length: 60 }, (_, seed) => makeMaze({ ...recipeOf(kind, 6, 5), seed: String(seed) }));
  expect(new Set(mazes.map(({ data }) => placeOfMaze(data)))).toEqual(new Set(PLACES));
});
