import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { packPieces, packThumbnail, unpackThumbnail } from '#main/store/thumbnails';
import { Hazard } from '#shared/grid/grid';
import { checkedGrid } from '#shared/maze/maze';
import { floorOf, KINDS, recipeOf } from '#tests/support/grids';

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

test.each(Object.keys(KINDS))('a thumbnail has the pieces, and traps only where they show: %s', (kind) => {
  const { data } = makeMaze(recipeOf(kind, 11, 11, { hazards: { monsters: 0, traps: 3, weakWallPercent: 0 } }));
  const [whole, part] = [checkedGrid(data), checkedGrid(unpackThumbnail(data, packThumbnail(data)).thumbnail)];
  const onFirstFloor = floorOf(whole).filter((cell) => !whole.pointOf(cell)[2]);
  const [key, gem] = [onFirstFloor[5], onFirstFloor.at(-2)];
  const traps = onFirstFloor.filter((cell) => whole.hazardAt(cell) === Hazard.Trap);
  const placesOf = (wanted: string, trapsVisible: boolean) =>
    JSON.parse(packPieces({ ...data, pieces: { keys: [key], gems: [gem], trapsVisible } }))
      .filter((piece) => piece.kind === wanted)
      .map(({ cell }) => part.pointOf(cell).slice(0, 2));
  expect([placesOf('key', false), placesOf('gem', false), placesOf('trap', true), placesOf('trap', false)]).toEqual(
    [[key], [gem], traps, []].map((cells) => cells.map((cell) => whole.pointOf(cell).slice(0, 2))),
  );
});
