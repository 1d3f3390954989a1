import { beforeAll, describe, expect, it } from 'vitest';
import { importSource, loadSource } from '#main/convert/readers';
import { WRITERS } from '#main/convert/writers';
import { countCells } from '#main/engine/analysis/cell-counts';
import { DisjointSets } from '#main/engine/carving/disjoint-sets';
import { walkableCells } from '#main/engine/carving/floor';
import { Random } from '#main/engine/random/random';
import { joinChunks } from '#main/formats/chunks';
import { solutionOf } from '#main/formats/solution';
import { drawingOfEmoji } from '#main/pictures/figure/emoji-drawing';
import { MazeShape } from '#main/pictures/figure/maze-shape';
import { loadRasteriser, rasterisePixels } from '#main/pictures/png/rasteriser';
import { Mask } from '#main/pictures/recognition/pixels/mask';
import { svgFile } from '#main/print/backends/svg';
import { ImageLayout, mazeImage } from '#main/print/writers/maze-image';
import type { Emoji } from '#shared/drawing/emoji';
import { Draft } from '#shared/editor/draft';
import { type Cell, Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { Maze } from '#shared/maze/maze';
import { type ShapeArt, unpackContours } from '#shared/maze/shape-art';
import catFace from '~emoji/flat/cat-face';
import cherries from '~emoji/flat/cherries';
import doughnut from '~emoji/flat/doughnut';
import octopus from '~emoji/flat/octopus';

const RECIPE = { generator: 'backtracker', seed: 'shape' };
const OUTSIDE = 0;
const DISC: Emoji = [
  {
    d: 'M10 50C10 27.9 27.9 10 50 10C72.1 10 90 27.9 90 50C90 72.1 72.1 90 50 90C27.9 90 10 72.1 10 50Z',
    fill: '#000000',
  },
];

/** Renders the lines alone, and returns which white region of the pixels each cell's middle lies in. */
function regionsOf(maze: Maze): (cell: Cell) => number {
  const layout = new ImageLayout(maze.grid.width, maze.grid.height, { cellSize: 16, wallWidth: 2 });
  const image = mazeImage(maze, layout, {});
  const layers = image.layers.filter(({ name }) => name === 'walls' || name === 'edge');
  const rgba = rasterisePixels([...svgFile({ ...image, layers })].join(''), []);
  const { labels } = Mask.of(image, (pixel) => rgba[4 * pixel] > 128).patches('sides');
  return (cell) => {
    const { x, y } = maze.grid.geometry.centre(cell);
    return labels[cell === OUTSIDE ? 0 : layout.line(y) * image.width + layout.line(x)];
  };
}

beforeAll(loadRasteriser);

describe('a maze in the shape of a figure', () => {
  it.each(Object.entries({ catFace, cherries, doughnut, octopus }))(
    'is drawn with its own ways only: %s',
    (name, emoji) => {
      const drawing = drawingOfEmoji(emoji);
      for (const width of [13, 22, 35]) {
        const whole = new MazeShape(drawing, { width }).makeMaze(RECIPE);
        const { cells, passages } = countCells(whole.grid);
        expect(passages).toBe(cells - 1);
        // With some passages closed the maze falls into parts. A leak would join two, and a stray line would split one.
        const grid = whole.grid.clone();
        const random = new Random(name, 'aim');
        const parts = new DisjointSets(grid.size);
        const floor = walkableCells(grid);
        for (const cell of floor) {
          for (const way of [Cardinal.East, Cardinal.South]) {
            if (grid.side(cell, way) !== Side.Passage) continue;
            if (random.below(3) === 0) grid.setSide(cell, way, Side.Strong);
            else parts.unite(cell, grid.neighbour(cell, way));
          }
        }
        for (const end of [whole.start, ...whole.exits]) parts.unite(OUTSIDE, end);
        const [regionOf, all] = [regionsOf(Maze.of(grid, whole.data)), [OUTSIDE, ...floor]];
        const numbered = (ids: number[]): number[] => ids.map((id) => ids.indexOf(id));
        expect(numbered(all.map(regionOf))).toEqual(numbered(all.map((cell) => parts.rootOf(cell))));
      }
    },
  );

  it('has the edge of the figure, and not of the cells', () => {
    const { art, height } = new MazeShape(drawingOfEmoji(DISC), { width: 12 });
    expect(height).toBe(12);
    for (const { x, y } of unpackContours(art.outline).flat()) expect(Math.hypot(x - 6, y - 6)).toBeCloseTo(6, 1);
  });

  it('keeps eyes dark and free of cells, and every other colour light', () => {
    const maze = new MazeShape(drawingOfEmoji(catFace), { width: 24 }).makeMaze(RECIPE);
    const dark = (maze.data.depiction as ShapeArt).details.filter(({ fill }) => fill.slice(3, 5) < 'a0');
    expect(dark).toHaveLength(2);
    for (const point of dark.flatMap(({ contours }) => unpackContours(contours).flat())) {
      const middles = walkableCells(maze.grid).map((cell) => maze.grid.geometry.centre(cell));
      expect(middles.every(({ x, y }) => Math.hypot(x - point.x, y - point.y) > 0.2)).toBe(true);
    }
    expect(solutionOf(maze).moves.length).toBeGreaterThan(24);
  });

  it('is drawn as plain cells if its outline does not fit them, and refuses markup as a colour', () => {
    const shape = new MazeShape(drawingOfEmoji(DISC), { width: 12 });
    const { data } = shape.makeMaze(RECIPE);
    const svgOf = (depiction?: ShapeArt): string =>
      new TextDecoder().decode(joinChunks(WRITERS.get('svg').write(Maze.from({ ...data, depiction }))));
    expect(svgOf(shape.art)).toContain('id="edge"');
    expect(svgOf({ ...shape.art, outline: '0,0 900,0 0,900' })).not.toContain('id="edge"');
    expect(() => svgOf({ ...shape.art, details: [{ contours: '0,0', fill: '"/><script/>' }] })).toThrow();
  });

  it('keeps its edge in a file, and in the editor until a cell is made solid', async () => {
    const maze = new MazeShape(drawingOfEmoji(DISC), { width: 12 }).makeMaze(RECIPE);
    const file = joinChunks(WRITERS.get('maze').write(maze));
    const options = { name: 'disc.maze', maxSide: 100 };
    expect(importSource(await loadSource(file, options), options).maze.data.depiction).toEqual(maze.data.depiction);
    const draft = Draft.of(maze);
    const middle = draft.grid.cellOf([6, 6]) as Cell;
    draft.grid.setSide(middle, Cardinal.East, Side.Passage);
    expect(draft.data.depiction).toEqual(maze.data.depiction);
    draft.grid.makeSolid(middle);
    expect(draft.data.depiction).toBeUndefined();
  });

  it('says so if the figure is too thin for the size', () => {
    const stick: Emoji = [{ d: 'M0 0L3 0L99 96L99 99L96 99L0 3Z', fill: '#000000' }];
    expect(() => new MazeShape(drawingOfEmoji(stick), { width: 10 })).toThrow(/too thin.*larger size/);
  });
});
