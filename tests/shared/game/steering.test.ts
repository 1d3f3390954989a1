import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { Arrow, angleBetween, diagonalOf, EIGHT_WAYS, Steering } from '#shared/game/steering';
import { headingOf } from '#shared/grid/geometry';
import { Side } from '#shared/grid/grid';
import { HexWay } from '#shared/grid/tilings/hexagons';
import { floorOf, KINDS, recipeOf, waysOf } from '#tests/support/grids';

const ARROWS = Object.values(Arrow);

test.each(Object.keys(KINDS))('%s: an arrow reaches every side, and none goes 61 degrees astray', (kind) => {
  // Rings up to 24 have cells of every width, at every angle.
  const { grid } = makeMaze(recipeOf(kind, kind === 'polar' ? 49 : 9, 8, { loops: 60 }));
  const steering = new Steering(grid);
  const faults = floorOf(grid).flatMap((cell) => {
    const taken = ARROWS.map((arrow) => steering.choose(cell, arrow).way);
    const missed = waysOf(grid).filter(
      (way) => grid.side(cell, way) !== Side.Sealed && taken[steering.arrowOf(cell, way)] !== way,
    );
    const astray = EIGHT_WAYS.filter((pointed, arrow) => {
      const way = taken[arrow];
      return way !== undefined && angleBetween(headingOf(grid.geometry, cell, way), pointed) > (61 * Math.PI) / 180;
    });
    return [...missed, ...astray].map((what) => [grid.pointOf(cell), what]);
  });
  expect(faults).toEqual([]);
});

test('up among hexagons takes the one open way, or names both, and right is always right', () => {
  const { grid } = makeMaze(recipeOf('hex', 5, 5));
  const choose = (arrow: number, ...open: number[]) =>
    new Steering(grid).choose(
      grid.cellOf([2, 2]) as number,
      arrow,
      open.reduce((set, way) => set | (1 << way), 0),
    );
  expect(choose(Arrow.Up, HexWay.NorthWest, HexWay.East)).toEqual({ way: HexWay.NorthWest, isPlain: false });
  expect(choose(Arrow.Up, HexWay.NorthWest, HexWay.NorthEast).rivals?.toSorted()).toEqual([
    HexWay.NorthEast,
    HexWay.NorthWest,
  ]);
  expect(choose(Arrow.Right, HexWay.NorthEast)).toEqual({ way: HexWay.East, isPlain: true });
});

test('Page Up climbs only stairs that lead up', () => {
  const { grid } = makeMaze(recipeOf('floors', 5, 5));
  const foot = grid.build?.stairs?.[0] as number;
  const ways = [Arrow.Upstairs, Arrow.Downstairs, Arrow.Stairs].map(
    (arrow) => new Steering(grid).choose(foot, arrow).way,
  );
  expect(ways).toEqual([4, undefined, 4]);
});

test('a diagonal lies between its two arrows, in either order', () => {
  for (const a of [0, 1, 2, 3]) {
    const b = (a + 1) % 4;
    const diagonal = diagonalOf(a, b) as number;
    expect([diagonalOf(b, a), diagonalOf(a, a ^ 2)]).toEqual([diagonal, undefined]);
    for (const part of [a, b]) expect(angleBetween(EIGHT_WAYS[part], EIGHT_WAYS[diagonal])).toBeCloseTo(Math.PI / 4);
  }
});
