import { describe, expect, test } from 'vitest';
import { Figure } from '../../../../src-main/formats/book/figure';
import type { Drawable } from '../../../../src-main/formats/drawing';
import { SvgWriter } from '../../../../src-main/formats/export/picture/svg-writer';
import { Side } from '../../../../src-shared/grid/grid';
import { Route } from '../../../../src-shared/grid/route';
import { TiledGrid } from '../../../../src-shared/grid/tiled/tiled-grid';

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
    const svg = Buffer.concat([...new SvgWriter().write(maze, { style, solution })]).toString();
    const pathOf = (id: string) => new RegExp(`id="${id}".*\\n<path d="([^"]*)"`).exec(svg)?.[1] ?? '';
    expect(svg).toContain('width="352" height="291"');
    const walls = [...pathOf('walls').matchAll(/M([\d.]+) ([\d.]+)(?:L([\d.]+) |V)([\d.]+)/g)];
    expect(walls).toHaveLength(WALLS);
    for (const [, x, y, toX = x, toY] of walls) expect(Math.hypot(+toX - +x, +toY - +y)).toBeCloseTo(57.7, 0);
    expect(pathOf('solid').match(/[MLV]/g)).toHaveLength(6);
    expect(pathOf('solution')).toBe('M51 58.74L251 58.74M251 58.74L301 145.34M301 145.34L251 231.94');
    // The gaps are at the top and the bottom, which needs no marks.
    expect(svg).not.toContain('class="start"');
  });

  test('is a figure in a book, with an arrow at each door', () => {
    const items = new Figure(maze, { x: 0, y: 0, width: 500, height: 500 }).draw();
    const lines = items.map((item) => (item.kind === 'path' ? item.d.split('M').length - 1 : 0));
    // A book leaves out the four outer sides of the solid cell.
    expect(Math.max(...lines)).toBe(WALLS - 4);
    expect(items.filter((item) => item.kind === 'path' && item.width === 1.6)).toHaveLength(2);
  });
});
