import { describe, expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { makeMaze } from '#main/engine/making/make-maze';
import type { Drawable } from '#main/formats/drawing';
import { PaperMaze } from '#main/print/pages/paper-maze';
import { SvgWriter } from '#main/print/writers/svg-writer';
import { Side } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import { recipeOf } from '#tests/support/grids';

/** Of the straight pieces of a path. */
function lengthsOf(path: string): number[] {
  let [x, y] = [0, 0];
  return [...path.matchAll(/([MLV])([\d.]+) ?([\d.]*)/g)].flatMap(([, command, first, second]) => {
    const [fromX, fromY] = [x, y];
    [x, y] = command === 'V' ? [x, +first] : [+first, +second];
    return command === 'M' ? [] : Math.hypot(x - fromX, y - fromY);
  });
}

describe('a maze of hexagons', () => {
  const grid = TiledGrid.walled(3, 3, { kind: 'hex' });
  // East twice, south-east, and south-west.
  const solution = new Route(grid.cellOf([0, 0]), Uint8Array.of(1, 1, 2, 3));
  const cells = solution.cellsOn(grid);
  for (const [step, direction] of solution.moves.entries()) grid.setSide(cells[step], direction, Side.Passage);
  grid.makeSolid(grid.cellOf([0, 2]));
  const exit = grid.cellOf([2, 2]);
  const maze: Drawable = { grid, start: solution.from, exits: [exit], isExit: (cell) => cell === exit, data: {} };
  // Nine cells have 54 sides, of which 16 are shared. Four are passages, and two are gaps.
  const WALLS = 54 - 16 - 4 - 2;

  test('is drawn to SVG with every wall, its solid cell and its solution', () => {
    const style = { cellSize: 100, wallWidth: 2, margin: 0 };
    const svg = Buffer.concat([...new SvgWriter().write(maze, { ...style, solution })]).toString();
    const pathOf = (id: string) => new RegExp(`id="${id}".*\\n<path d="([^"]*)"`).exec(svg)?.[1] ?? '';
    expect(svg).toContain('width="352" height="291"');
    const lengths = lengthsOf(pathOf('walls'));
    expect(lengths).toHaveLength(WALLS);
    for (const length of lengths) expect(length).toBeCloseTo(57.7, 0);
    expect(pathOf('solid').match(/[MLV]/g)).toHaveLength(6);
    // From the gap at the start to the one at the exit.
    expect(pathOf('solution')).toBe('M26 15.43L51 58.74H251L301 145.34L251 231.94L276 275.24');
    expect(svg).toContain('class="start"');
  });

  test('is a figure in a book, with an arrow at each door', () => {
    const items = new PaperMaze(maze, { x: 0, y: 0, width: 500, height: 500 }).draw();
    const lines = items.map((item) => (item.kind === 'path' ? item.d.split('L').length - 1 : 0));
    // A book leaves out the four outer sides of the solid cell.
    expect(Math.max(...lines)).toBe(WALLS - 4);
    expect(items.filter((item) => item.kind === 'path' && item.width === 1.6)).toHaveLength(2);
  });
});

test('the rings of a round maze are true arcs round its centre', () => {
  const style = { cellSize: 100, wallWidth: 2, margin: 0 };
  const svg = Buffer.concat([...new SvgWriter().write(makeMaze(recipeOf('polar', 9, 9)), style)]).toString();
  const walls = /id="walls".*\n<path d="([^"]*)"/.exec(svg)?.[1] ?? '';
  const arcs = [...walls.matchAll(/A([\d.]+) [\d.]+ 0 0 [01] ([\d.]+) ([\d.]+)/g)];
  expect(new Set(arcs.map(([, radius]) => +radius))).toEqual(new Set([75, 175, 275, 375, 475]));
  for (const [, radius, x, y] of arcs) expect(Math.hypot(+x - 476, +y - 476)).toBeCloseTo(+radius, 1);
});

test('a size is judged by the room that the drawing takes', () => {
  const [png, pdf] = [WRITERS.get('png'), WRITERS.get('pdf')];
  expect(() => png.checkSize(250, 250, {}, { kind: 'hex' })).not.toThrow();
  expect(() => png.checkSize(250, 250, {}, { kind: 'triangle' })).toThrow('4372 × 7524');
  expect(() => png.checkSize(100, 100, {}, { kind: 'square', floors: 9 })).toThrow('32 million');
  expect(() => pdf.checkSize(10, 500, {}, { kind: 'hex' })).not.toThrow();
  expect(() => pdf.checkSize(10, 500, {}, { kind: 'triangle' })).toThrow('third of a millimetre');
});

test('a page says so when the letters on its stairs are too small', () => {
  const lossesAt = (side: number) => WRITERS.get('pdf').losses(makeMaze(recipeOf('floors', side, side)));
  expect(lossesAt(20)).toEqual([]);
  expect(lossesAt(60)).toEqual([{ key: 'printing.drops.labels' }]);
});
