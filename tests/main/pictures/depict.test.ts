import { describe, expect, it } from 'vitest';
import { Exporter } from '#main/convert/exporter';
import { importFile } from '#main/convert/readers';
import { lossesOf, WRITERS } from '#main/convert/writers';
import { shareCodeOf } from '#main/formats/share-code/share-code';
import { decodePicture } from '#main/pictures/codecs/decode-picture';
import { type DepictionRequest, depict } from '#main/pictures/figure/depict';
import { decodePng } from '#main/pictures/png/decode';
import { bookPage } from '#main/print/book/book';
import { FoldedCard } from '#main/print/pages/folded-card';
import { singlePage } from '#main/print/pages/single-page';
import { idOf, packMaze, unpackMaze } from '#main/store/maze-codec';
import type { Pixels } from '#shared/drawing/pixels';
import { Draft } from '#shared/editor/draft';
import { inventoryOf, lossesBetween } from '#shared/editor/losses';
import { countDirections } from '#shared/grid/grid';
import { CARDINALS } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import type { Maze, SquareMaze } from '#shared/maze/maze';

/** The darkness, from 0 to 1, where x and y run from -1 to 1. */
type Scene = (x: number, y: number) => number;

function painted(scene: Scene, width = 240, height = 240): Pixels {
  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    const darkness = scene((2 * (at % width) + 1) / width - 1, (2 * Math.floor(at / width) + 1) / height - 1);
    rgba.fill(255 * (1 - darkness), 4 * at, 4 * at + 3);
  }
  return { width, height, rgba };
}

const photograph: Scene = (x, y) => 0.5 + 0.15 * Math.sin(5 * x + 2 * y) + (Math.hypot(x, y) < 0.4 ? 0.15 : -0.1 * y);
const star: Scene = (x, y) => Number(Math.hypot(x, y) < 0.6 + 0.25 * Math.cos(5 * Math.atan2(y, x)));
const face: Scene = (x, y) =>
  Number(Math.abs(Math.hypot(x, y) - 0.8) < 0.1 || Math.hypot(Math.abs(x) - 0.3, y + 0.2) < 0.17);
const cross: Scene = (x, y) => Number(Math.min(x * x, y * y) < 0.003 && Math.max(x * x, y * y) < 0.8);

function make(scene: Scene, request: Omit<DepictionRequest, 'seed'>, seed = '1'): SquareMaze {
  return depict(painted(scene), { ...request, seed }) as SquareMaze;
}

async function written(maze: Maze, format: string, options = {}): Promise<Buffer> {
  const exporter = new Exporter(WRITERS, { format, options });
  await exporter.prepare(maze);
  return Buffer.concat([...exporter.write(maze)]);
}

/** The solution by a plain search, which also checks that the maze is perfect. */
function solutionOf({ grid, start, exits }: SquareMaze): Set<number> {
  const before = new Map([[start, start]]);
  let ways = 0;
  for (const [cell] of before) {
    for (const way of CARDINALS.filter((side) => grid.passages(cell) & (1 << side))) {
      ways++;
      if (!before.has(grid.neighbour(cell, way))) before.set(grid.neighbour(cell, way), cell);
    }
  }
  expect([before.size, ways / 2]).toEqual([grid.area, grid.area - 1]);
  const route = new Set([start]);
  for (let cell = exits[0]; cell !== start; cell = before.get(cell) as number) route.add(cell);
  return route;
}

function cellsOf({ grid }: SquareMaze, scene: Scene): { cell: number; darkness: number }[] {
  return Array.from({ length: grid.area }, (_, at) => {
    const [x, y] = [at % grid.width, Math.floor(at / grid.width)];
    return { cell: grid.cellAt(x, y), darkness: scene((2 * x + 1) / grid.width - 1, (2 * y + 1) / grid.height - 1) };
  });
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function correlation(a: readonly number[], b: readonly number[]): number {
  const covariance = (p: readonly number[], q: readonly number[]): number =>
    mean(p.map((value, at) => value * q[at])) - mean(p) * mean(q);
  return covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b));
}

/** The mean red of each of 20 x 20 parts of a picture, within a margin. */
function reduced({ width, height, rgba }: Pixels, margin = 0): number[] {
  const sums = new Array<number>(400).fill(0);
  const partOf = (at: number, side: number): number => Math.floor((20 * (at - margin)) / (side - 2 * margin));
  for (let y = margin; y < height - margin; y++) {
    for (let x = margin; x < width - margin; x++)
      sums[20 * partOf(y, height) + partOf(x, width)] += rgba[4 * (y * width + x)];
  }
  return sums;
}

describe('a shaded maze', () => {
  const maze = make(photograph, { kind: 'shade', width: 40 });

  it.each([
    ['dark on light', {}],
    ['light on dark', { wallColour: 'fff', floorColour: '000' }],
  ])('has the tones of its picture when it is rendered %s', async (_, colours) => {
    const rendered = decodePng(await written(maze, 'png', { cellSize: 10, ...colours }));
    expect(correlation(reduced(rendered, 11), reduced(painted(photograph)))).toBeGreaterThan(0.96);
  });

  it('shows every wall, and leaves a quarter of a cell clear along every passage', async () => {
    const stark = make(face, { kind: 'shade', width: 24 });
    solutionOf(stark);
    const { width, rgba } = decodePng(await written(stark, 'png'));
    const { grid } = stark;
    const redAt = (x: number, y: number): number => rgba[4 * (y * width + x)];
    const faults = cellsOf(stark, face).filter(({ cell }) => {
      const [x, y] = grid.pointOf(cell).map((at) => 22 + 20 * at);
      if (cell === stark.start || grid.xOf(cell) === 23 || grid.yOf(cell) === 23) return false;
      return [1, 2].some((way) => {
        const at = (ahead: number, aside: number): number =>
          way === 1 ? redAt(x + ahead, y + aside) : redAt(x + aside, y + ahead);
        if (!(grid.passages(cell) & (1 << way))) return at(9, 0) + at(10, 0) > 255;
        return [0, 5, 10, 15, 19].some((ahead) => at(ahead, -2) < 250 || at(ahead, 1) < 250);
      });
    });
    expect(faults).toEqual([]);
  });

  it('says when a format or the paper cannot hold it', async () => {
    const keys = (format: string, of: Maze = maze): string[] => lossesOf(WRITERS.get(format), of).map(({ key }) => key);
    for (const format of ['text', 'graph', 'tiled']) expect(keys(format)).toContain('printing.drops.shading');
    for (const format of ['svg', 'pdf', 'maze']) expect(keys(format)).toEqual([]);
    expect(keys('pdf', make(photograph, { kind: 'shade', width: 120 }))).toEqual(['printing.drops.pencil']);
    await expect(written(maze, 'png', { cellSize: 5 })).rejects.toThrow(/at least 8 pixels/);
  });

  it('shows white on transparency as white on black', () => {
    const picture = painted(() => 0);
    picture.rgba.set(painted(star).rgba.map((_, at, all) => (at % 4 < 3 ? 255 : 255 - all[at - 1])));
    const { depiction } = depict(picture, { kind: 'shade', width: 11, seed: '1' }).data;
    expect(depiction).toMatchObject({ tones: expect.stringMatching(/^z.{59}0/) });
  });
});

describe('a maze that reveals a figure', () => {
  it.each<[string, Scene, number, number]>([
    ['a star', star, 60, 60],
    ['a small star', star, 17, 15],
    ['a stretched star', star, 41, 24],
    ['a ring with two eyes', face, 45, 45],
    ['a thin cross', cross, 40, 41],
  ])('is perfect, and its solution fills %s', (_, scene, width, height) => {
    for (const seed of ['1', '2']) {
      const maze = make(scene, { kind: 'reveal', width, height }, seed);
      const route = solutionOf(maze);
      const figure = cellsOf(maze, scene).filter(({ darkness }) => darkness > 0);
      const shared = figure.filter(({ cell }) => route.has(cell)).length;
      expect(shared / (figure.length + route.size - shared)).toBeGreaterThanOrEqual(0.8);
    }
  });

  it.each<[string, Scene]>([
    ['pale', (x, y) => 0.3 * Number(Math.hypot(x, y) < 0.8)],
    ['drawn with a thin line', (x, y) => Number(Math.abs(Math.hypot(x, y) - 0.79) < 0.01)],
  ])('leaves out the eyes of a face that is %s, and still overlaps all of it', (_, head) => {
    const eyes: Scene = (x, y) => Number(Math.hypot(Math.abs(x) - 0.3, y + 0.2) < 0.11);
    const maze = make((x, y) => eyes(x, y) || head(x, y), { kind: 'reveal', width: 60 });
    const route = solutionOf(maze);
    const filledShareOf = (scene: Scene): number =>
      mean(cellsOf(maze, scene).flatMap(({ cell, darkness }) => (darkness ? Number(route.has(cell)) : [])));
    expect(filledShareOf(eyes)).toBeLessThan(0.3);
    expect(filledShareOf((x, y) => Number(Math.hypot(x, y) < 0.8))).toBeGreaterThan(0.88);
  });

  const maze = make(star, { kind: 'reveal', width: 60 });

  it('asks to be coloured in on every kind of page, and gets no other story in a book', () => {
    const order = { title: 'A', count: 0, paper: 'a4', perPage: 1, seed: '1', shapes: true, answers: false } as const;
    const pages = [
      singlePage(maze, 'walls'),
      new FoldedCard({ maze, printAs: 'walls' }).page(),
      bookPage({ ...order, theme: 'mouse', include: [maze.data] }, 0),
    ];
    for (const page of pages) {
      expect(JSON.stringify(page)).toContain('colour it in');
      expect(JSON.stringify(page)).not.toContain('cheese');
    }
  });

  it('has much the same turns and dead ends inside the figure and outside', () => {
    const [outside, inside] = [0, 1].map((wanted) => {
      const ways = cellsOf(maze, star).flatMap(({ cell, darkness }) =>
        darkness === wanted ? maze.grid.passages(cell) : [],
      );
      const shareOf = (test: (set: number) => boolean): number => mean(ways.map((set) => Number(test(set))));
      return {
        turns: shareOf((set) => [3, 6, 9, 12].includes(set)),
        ends: shareOf((set) => countDirections(set) === 1),
      };
    });
    expect(Math.abs(inside.turns - outside.turns)).toBeLessThan(0.08);
    // A backtracker has a dead end in every tenth cell, and most generators in every third.
    expect(outside.ends - inside.ends).toBeLessThan(0.06);
  });

  it('prints its solution as filled cells, and nothing of it when unsolved', async () => {
    const options = { cellSize: 10, solutionColour: '0000ff' };
    const [solved, unsolved] = await Promise.all(
      [true, false].map(async (solution) =>
        reduced(decodePng(await written(maze, 'png', { ...options, solution })), 11),
      ),
    );
    expect(correlation(solved, reduced(painted(star)))).toBeGreaterThan(0.97);
    expect(Math.abs(correlation(unsolved, reduced(painted(star))))).toBeLessThan(0.15);
  });

  it('names a size that works if the figure is too fine', () => {
    let message = '';
    try {
      make(cross, { kind: 'reveal', width: 12 });
    } catch (error) {
      message = (error as Error).message;
    }
    const width = Number(/It works at (\d+)\s×/.exec(message)?.[1]);
    expect(width).toBeGreaterThan(12);
    expect(make(cross, { kind: 'reveal', width }).grid.width).toBe(width);
  });
});

describe.each(['shade', 'reveal'] as const)('%s', (kind) => {
  const maze = make(face, { kind, width: 30 });

  it('keeps its picture in a file, a message, the database and the editor', async () => {
    for (const format of ['maze', 'message']) {
      const { data } = (await importFile(await written(maze, format), { name: format, maxSide: 100 })).maze;
      expect(idOf(data)).toBe(idOf(maze.data));
      expect(data.depiction).toEqual(maze.data.depiction);
    }
    expect(unpackMaze({ id: idOf(maze.data), packed: await packMaze(maze.data) }).data).toEqual(maze.data);
    const draft = Draft.of(maze);
    expect(draft.data.depiction).toEqual(maze.data.depiction);
    const before = inventoryOf(draft);
    draft.grid = SquareGrid.walled(45, 20);
    expect(lossesBetween(before, inventoryOf(draft))).toEqual([{ kind: 'depiction', amount: 1 }]);
    expect(draft.data.depiction).toBeUndefined();
    expect(shareCodeOf(maze)).toBeUndefined();
  });

  it('follows the seed and the proportions, and refuses a blank picture or a hopeless size', () => {
    expect(make(face, { kind, width: 30 }).data).toEqual(maze.data);
    expect(make(face, { kind, width: 30 }, '2').data.cells).not.toEqual(maze.data.cells);
    expect(depict(painted(star, 300, 200), { kind, width: 33, seed: '1' }).grid.height).toBe(22);
    expect(() => make(() => 0.3, { kind })).toThrow(/looks blank.*works best/);
    for (const width of [3, 5000]) expect(() => make(star, { kind, width })).toThrow(/each side needs 8 to/);
  });
});

it('says which formats work when a file is no picture', async () => {
  await expect(decodePicture(Buffer.from('hello'), 'a.txt')).rejects.toThrow(/"a.txt" is not a picture.*JPEG/);
});
