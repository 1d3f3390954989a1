import { convertIndexedToRgb, decode } from 'fast-png';
import { expect, test } from 'vitest';
import { Exporter } from '#main/convert/exporter';
import { WRITERS } from '#main/convert/writers';
import { GENERATORS } from '#main/engine/generators/registry';
import { OUTLINES } from '#main/engine/making/outlines';
import { Workload } from '#main/engine/making/workload';
import { joinChunks } from '#main/formats/chunks';
import { solutionOf } from '#main/formats/solution';
import { loadRasteriser } from '#main/pictures/png/rasteriser';
import { ImageLayout } from '#main/print/writers/maze-image';
import { paintedPng, renderedPng } from '#main/print/writers/png-writer';
import { Maze } from '#shared/maze/maze';
import { MAZES, make, written } from '#tests/main/formats/export/samples';

const STYLE = { cellSize: 11, wallWidth: 3, margin: 0 };

function pixelsOf(bytes) {
  const image = decode(bytes, { checkCrc: true });
  const rgb = Buffer.from(convertIndexedToRgb({ ...image, width: image.width + (image.width % 2) }));
  const stride = image.width + (image.width % 2);
  const at = (x, y) => rgb.toString('hex', 3 * (y * stride + x), 3 * (y * stride + x) + 3);
  return { width: image.width, height: image.height, at };
}

/** The middle of every side of every cell, and whether a wall belongs there. */
function sidesOf({ grid, start, exits }) {
  const sides = [];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cell = grid.cellAt(x, y);
      for (const [way, [dx, dy]] of [
        [5, -1],
        [10, 4],
        [5, 10],
        [-1, 4],
      ].entries()) {
        const isGap = (cell === start && way === 0) || (cell === exits[0] && way === 2);
        const isPaper = grid.isSolid(cell) && grid.isSolid(grid.neighbour(cell, way));
        sides.push({
          x: 11 * x + 2 + dx,
          y: 11 * y + 2 + dy,
          wall: !isGap && !isPaper && !(grid.passages(cell) & (1 << way)),
        });
      }
    }
  }
  return sides;
}

test.each(['plain', 'loops', 'heart'])('PNG and SVG of %s have its walls and borders, solved or not', (name) => {
  const maze = MAZES[name];
  const sides = sidesOf(maze);
  const walls = sides.map(({ wall }) => wall);
  for (const solution of [undefined, solutionOf(maze)]) {
    const png = pixelsOf(written('png', maze, { ...STYLE, solution }));
    expect([png.width, png.height]).toEqual([13 * 11 + 3, 11 * 11 + 3]);
    expect(sides.map(({ x, y }) => png.at(x, y) === '000000')).toEqual(walls);
    const middles = [...solutionOf(maze).cellsOn(maze.grid)].map((cell) => maze.grid.pointOf(cell));
    expect(new Set(middles.map(([x, y]) => png.at(11 * x + 7, 11 * y + 7)))).toEqual(
      new Set([solution ? 'ff8c42' : 'ffffff']),
    );

    const svg = written('svg', maze, { ...STYLE, solution }).toString();
    const lines = [.../id="walls".*?<\/g>/s.exec(svg)[0].matchAll(/M([\d.]+) ([\d.]+)([HV])([\d.]+)/g)];
    const covers = ({ x, y }, [, left, top, way, to]) =>
      way === 'H' ? y + 0.5 === +top && x > +left && x < +to : x + 0.5 === +left && y > +top && y < +to;
    expect(sides.map((side) => lines.some((line) => covers(side, line)))).toEqual(walls);
    expect(svg.includes('id="solution"')).toBe(solution !== undefined);
  }
});

test('a shape has paper round it, but the solid cells of any other maze are filled', () => {
  const { heart } = MAZES;
  const unshaped = Maze.from({ ...heart.data, recipe: undefined });
  const corner = (maze) => pixelsOf(written('png', maze, { ...STYLE })).at(7, 11 * 10 + 7);
  expect([heart, unshaped].map(corner)).toEqual(['ffffff', '000000']);
  expect([heart, unshaped].map((maze) => written('svg', maze).includes('id="solid"'))).toEqual([false, true]);
});

test('inner ends are green and red, in a picture of several compressed bands', () => {
  const png = pixelsOf(written('png', MAZES['inner ends'], { cellSize: 200, margin: 0 }));
  expect([png.at(720, 920), png.at(1920, 1320)]).toEqual(['22c55e', 'ef2b2b']);
});

test('a name stays text', () => {
  const maze = Maze.from({ ...make().data, name: '=1+1</title><b>&\u0000' });
  expect(written('svg', maze).toString()).toContain('<title>=1+1&#60;/title&#62;&#60;b&#62;&#38; </title>');
  expect(written('csv', maze).toString()).toMatch(/^[0-3,\n]+$/);
  expect(written('pdf', maze).toString('latin1')).toMatch(/^%PDF-.*%%EOF\n$/s);
  expect(WRITERS.get('pdf').losses(maze)).toMatchObject([{ values: { characters: '<U+0000>' } }]);
});

test('bad styles and sizes are refused before the first byte', () => {
  const exporter = (format, options) => new Exporter(WRITERS, { format, options });
  expect(() => exporter('png', { cellSize: 4, wallWidth: 4 })).toThrow('less than the cell size');
  expect(() => exporter('svg', { wallColour: '"/><b' })).toThrow('not a colour');
  expect(() => exporter('png', { cellSize: 200 }).write(make({ width: 400 }))).toThrow('smaller cell size');
  expect(() => exporter('pdf', {}).write(make({ width: 600 }))).toThrow('too large for a page');
});

test.each([
  ['plain', MAZES.plain],
  ['heart', MAZES.heart],
  ['solid cells', Maze.from({ ...MAZES.heart.data, recipe: undefined })],
  ['two exits', MAZES['two exits']],
])('the quick painter of squares gives the same pixels as the rasteriser: %s', async (_, maze) => {
  await loadRasteriser();
  const options = { cellSize: 12, wallWidth: 2, solution: solutionOf(maze) };
  const layout = new ImageLayout(maze.grid.width, maze.grid.height, options);
  const painted = pixelsOf(joinChunks(paintedPng(maze, layout, options)));
  const { data, width, height } = decode(joinChunks(renderedPng(maze, layout, options)));
  expect([painted.width, painted.height]).toEqual([width, height]);
  // The painter's mark at the start is a square, and the rasteriser's is a circle.
  const [startX, startY] = maze.grid.pointOf(maze.start).map((cells) => layout.line(cells + 0.5));
  const differing = [...Array(width * height).keys()].filter((at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    if (Math.max(Math.abs(x + 0.5 - startX), Math.abs(y + 0.5 - startY)) < layout.markWidth / 2) return false;
    return painted.at(x, y) !== Buffer.from(data.subarray(4 * at, 4 * at + 3)).toString('hex');
  });
  expect(differing).toEqual([]);
});

// A page makes its maze again to check the share code, without a warning.
test('no maze that fits a page is slow to make', () => {
  const side = 520;
  expect(() => WRITERS.get('pdf').checkSize(side + 1, 2)).toThrow('too large for a page');
  for (const { id: generator, walkSteps } of GENERATORS.entries) {
    for (const mask of walkSteps ? [undefined, ...OUTLINES.ids] : [undefined]) {
      for (const height of [20, side]) {
        expect(new Workload({ generator, seed: '1', width: side, height, mask }).slowness()).toBeUndefined();
      }
    }
  }
});
