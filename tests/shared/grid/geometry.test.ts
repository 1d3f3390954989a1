import { describe, expect, test } from 'vitest';
import { wholeOf } from '#shared/grid/area';
import { between, headingOf } from '#shared/grid/geometry';
import { countDirections, directionsOf, type Grid } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { turningPoints, wallStrokes } from '#shared/grid/strokes';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import { directions } from '#tests/support/picture';

describe.each<[string, Grid]>([
  ['square', SquareGrid.walled(5, 4)],
  ['hexagonal', TiledGrid.walled(5, 4, { kind: 'hex' })],
])('a %s grid', (_name, grid) => {
  const { geometry } = grid;
  const cells = [...geometry.cellsIn(wholeOf(geometry))];
  const sides = cells.flatMap((cell) => directionsOf(grid).map((direction) => [cell, direction] as const));
  const inner = sides.filter((side) => !grid.isSolid(grid.neighbour(...side)));

  test('finds each cell at its centre', () => {
    expect(cells).toHaveLength(grid.area);
    expect(cells.map((cell) => geometry.cellAt(geometry.centre(cell)))).toEqual(cells);
    expect(geometry.cellAt({ x: -1, y: 1 })).toBeUndefined();
  });

  test('has mutual neighbours, one step apart, with their edge halfway', () => {
    for (const [cell, direction] of inner) {
      const next = grid.neighbour(cell, direction);
      expect([grid.neighbour(next, grid.back(cell, direction)), grid.distance(cell, next)]).toEqual([cell, 1]);
      const [here, there] = [geometry.centre(cell), geometry.centre(next)];
      const { from, to } = geometry.edge(cell, direction);
      const heading = headingOf(geometry, cell, direction);
      for (const axis of ['x', 'y'] as const) {
        expect(between(from, to)[axis]).toBeCloseTo(between(here, there)[axis]);
        expect(heading[axis]).toBeCloseTo(there[axis] - here[axis]);
      }
    }
  });

  test('is drawn with every wall exactly once', () => {
    const lengthOf = ({ from, to }) => Math.hypot(to.x - from.x, to.y - from.y);
    const drawn = [...wallStrokes(geometry, { lookOf: () => 1 })].reduce((sum, stroke) => sum + lengthOf(stroke), 0);
    expect(drawn).toBeCloseTo((sides.length - inner.length / 2) * lengthOf(geometry.edge(cells[0], 0)));
  });
});

test('sides in a line are one stroke, unless they are dashed', () => {
  const { geometry } = SquareGrid.walled(3, 2);
  const counts = [undefined, 1].map((dashed) => [...wallStrokes(geometry, { lookOf: () => 1, dashed })].length);
  expect(counts).toEqual([3 + 4, 3 * 3 + 4 * 2]);
});

test('a route is drawn through its turns alone', () => {
  const grid = SquareGrid.walled(4, 4);
  const points = [...turningPoints(grid, new Route(grid.topLeft, Uint8Array.from(directions('EEESSN'))))];
  expect(points.map(({ x, y }) => `${x} ${y}`)).toEqual(['0.5 0.5', '3.5 0.5', '3.5 2.5', '3.5 1.5']);
});

test('every set of directions is counted right', () => {
  const sets = Array.from({ length: 256 }, (_, set) => set);
  expect(sets.map(countDirections)).toEqual(sets.map((set) => set.toString(2).replaceAll('0', '').length));
});
