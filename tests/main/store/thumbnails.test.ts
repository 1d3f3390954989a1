import { expect, test } from 'vitest';
import { makeMaze } from '../../../src-main/engine/making/make-maze';
import { packThumbnail, unpackThumbnail } from '../../../src-main/store/thumbnails';
import { checkedGrid } from '../../../src-shared/maze/maze';
import { floorOf, KINDS, recipeOf } from '../../support/grids';

function shownOf(recipe: ReturnType<typeof recipeOf>) {
  const { data } = makeMaze(recipe);
  return checkedGrid(unpackThumbnail(data, packThumbnail(data)).thumbnail);
}

test.each(Object.keys(KINDS))('the thumbnail of a large outline is not its empty corner: %s', (kind) => {
  expect(floorOf(shownOf(recipeOf(kind, 171, 171, { mask: 'circle' }))).length).toBeGreaterThan(100);
});

test('a thumbnail of many triangles is about as wide as it is tall', () => {
  const { width, height } = shownOf(recipeOf('triangle', 100, 100)).geometry;
  expect(width / height).toBeCloseTo(1, 1);
});
