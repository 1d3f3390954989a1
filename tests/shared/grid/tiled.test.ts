import { describe, expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { wholeOf } from '#shared/grid/area';
import { along, gapBetween } from '#shared/grid/geometry';
import { isCrossing } from '#shared/grid/grid';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import { Maze } from '#shared/maze/maze';
import { floorOf, KINDS, recipeOf, waysOf } from '#tests/support/grids';
import { shortestWalks } from '#tests/support/reference';

const SIZES = [
  [2, 2],
  [3, 2],
  [2, 5],
  [7, 7],
  [8, 5],
  [14, 8],
];
const isNear = (a, b) => gapBetween(a, b) < 1e-9;

describe.each(Object.keys(KINDS))('%s', (kind) => {
  const grids = SIZES.map(([width, height]) => makeMaze(recipeOf(kind, width, height)).grid);
  const sidesOf = (grid) =>
    floorOf(grid).flatMap((cell) =>
      waysOf(grid).flatMap((way) =>
        grid.isSolid(grid.neighbour(cell, way)) ? [] : [[cell, way, grid.neighbour(cell, way)]],
      ),
    );

  test('neighbours are mutual, lie about 1 apart, and share their edge', () => {
    for (const grid of grids) {
      const { geometry } = grid;
      for (const [cell, way, other] of sidesOf(grid)) {
        const back = grid.back(cell, way);
        expect([grid.neighbour(other, back), grid.side(other, back)]).toEqual([cell, grid.side(cell, way)]);
        const link = geometry.link(cell, way);
        if (geometry.floorOf(cell) !== geometry.floorOf(other)) {
          expect([grid.pointOf(cell).slice(0, 2), link]).toEqual([grid.pointOf(other).slice(0, 2), []]);
          continue;
        }
        const [from, to] = [geometry.centre(cell), geometry.centre(other)];
        expect(Math.abs(gapBetween(from, to) - 1.1)).toBeLessThan(0.41);
        expect(isNear(along(geometry.edge(cell, way)), along(geometry.edge(other, back)))).toBe(true);
        expect(isNear(link[0].from, from) && isNear(link.at(-1).to, to)).toBe(true);
        const passed = link.flatMap((edge) =>
          [0.1, 0.45, 0.55, 0.9].map((share) => grid.pointOf(geometry.cellAt(along(edge, share))).join()),
        );
        expect(new Set(passed)).toEqual(new Set([cell, other].map((end) => grid.pointOf(end).join())));
      }
    }
  });

  test('a cell holds its centre and the inside of its corners, and its point names it', () => {
    for (const grid of grids) {
      const { geometry } = grid;
      for (const cell of floorOf(grid).filter((cell) => grid.fixtureAt(cell) !== 'tunnel')) {
        const centre = geometry.centre(cell);
        const inside = geometry.corners(cell).map((corner) => along({ from: centre, to: corner }, 0.9));
        expect(new Set([centre, ...inside].map((spot) => geometry.cellAt(spot)))).toEqual(new Set([cell]));
        expect(grid.cellOf(grid.pointOf(cell))).toBe(cell);
        for (const { x, y } of inside) {
          const [left, top] = [Math.floor(x), Math.floor(y)];
          expect([...geometry.cellsIn({ left, top, right: left, bottom: top })]).toContain(cell);
        }
      }
      expect(geometry.cellAt({ x: -0.01, y: geometry.height / 3 })).toBeUndefined();
      expect(geometry.cellAt({ x: geometry.width + 0.01, y: geometry.height / 3 })).toBeUndefined();
    }
  });

  test('every side is listed once, and every cell', () => {
    for (const grid of grids) {
      const { geometry } = grid;
      const nameOf = ([cell, way]) =>
        Object.values(along(geometry.edge(cell, way)))
          .map((at) => Math.round(at * 1e4 + 0.123))
          .join();
      const all = floorOf(grid).flatMap((cell) =>
        waysOf(grid).flatMap((way) => (geometry.sidesOf(cell) & (1 << way) ? nameOf([cell, way]) : [])),
      );
      const listed = [...geometry.sidesIn(wholeOf(geometry))];
      expect(listed.map(nameOf).sort()).toEqual([...new Set(all)].sort());
      expect(listed.some(([cell]) => isCrossing(grid, cell))).toBe(false);
      expect([...geometry.cellsIn(wholeOf(geometry))].sort((a, b) => a - b)).toEqual(floorOf(grid));
    }
  });

  test('its distance is the fewest steps without walls, or less where stairs and crossings are in the way', () => {
    for (const grid of grids) {
      for (const from of floorOf(grid).filter((cell) => cell % 7 === 1)) {
        const gaps = [...shortestWalks(grid.emptied(), from)].map(([to, { steps }]) => steps - grid.distance(from, to));
        expect(Math.min(...gaps)).toBe(0);
        if (!KINDS[kind].floors && !KINDS[kind].weave) expect(Math.max(...gaps)).toBe(0);
        for (const [cell, , other] of sidesOf(grid))
          expect(grid.distance(from, cell) - grid.distance(from, other)).toBeLessThanOrEqual(1);
      }
    }
  });

  test('damaged cells are refused, whichever byte it is', () => {
    const { data } = makeMaze(recipeOf(kind, 5, 4));
    const damaged = (at: number, bit: number) => () =>
      Maze.from({ ...data, cells: data.cells.map((byte, index) => (index === at ? byte ^ bit : byte)) });
    const size = data.cells.length / 3;
    for (let at = 0; at < data.cells.length; at++)
      expect(damaged(at, at < 2 * size ? 1 << (at % 8) : 16)).toThrow('damaged');
  });
});

test.each([
  ['hex', 6, 1 / Math.sqrt(3)],
  ['triangle', 3, Math.sqrt(3)],
] as const)('every %s cell is regular', (kind, sides, length) => {
  const grid = TiledGrid.walled(5, 4, { kind });
  for (const cell of floorOf(grid)) {
    const corners = grid.geometry.corners(cell);
    const spans = corners.map((corner, at) => [
      gapBetween(corner, corners[(at + 1) % sides]),
      gapBetween(corner, grid.geometry.centre(cell)),
    ]);
    expect(spans).toEqual(
      Array(sides).fill([expect.closeTo(length), expect.closeTo(length / 2 / Math.sin(Math.PI / sides))]),
    );
  }
});

test('the cells of the largest round maze stay within 2:1 in width', () => {
  const { tiling } = TiledGrid.walled(2 * 270 + 1, 2 * 270 + 1, { kind: 'polar' });
  const widths = Array.from({ length: 270 }, (_, row) => {
    const first = tiling.tileAt(0, row);
    return (2 * Math.PI * gapBetween(tiling.centre(first), tiling.centre(tiling.count - 1))) / tiling.lengthOf(row);
  });
  expect(Math.max(...widths) / Math.min(...widths)).toBeLessThanOrEqual(2);
});

test.each([
  ['hex', 'hexagon', 9, 9, 61],
  ['hex', 'hexagon', 12, 8, 37],
  ['hex', 'triangle', 7, 7, 28],
  ['hex', 'triangle', 11, 8, 36],
  ['triangle', 'hexagon', 16, 8, 96],
  ['triangle', 'hexagon', 20, 7, 54],
  ['triangle', 'triangle', 13, 7, 49],
  ['triangle', 'triangle', 20, 6, 36],
])('%s cells make a regular %s in %i x %i, of %i cells', (kind, mask, width, height, cells) => {
  expect(floorOf(makeMaze(recipeOf(kind, width, height, { mask })).grid)).toHaveLength(cells);
});
