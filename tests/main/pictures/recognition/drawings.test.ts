import { describe, expect, test } from 'vitest';
import { Random } from '#main/engine/random/random';
import { solutionOf } from '#main/formats/solution';
import { make, withEnds, written } from '#tests/main/formats/export/samples';
import { endsOf } from '#tests/main/formats/import/imported';
import { importMaze } from '#tests/support/import-maze';
import { BLACK, Sketch, type Wall, WHITE, wallsOf } from '../sketch';

const MARGIN = 32;
const [RED, BLUE, GREY] = [
  [230, 0, 0],
  [0, 0, 255],
  [190, 190, 190],
];
const COLOURS = [
  [220, 70, 30],
  [30, 120, 210],
  [20, 150, 90],
  [215, 160, 0],
  [140, 50, 180],
];

const open = (file: Buffer, options = {}) => importMaze(file, { name: 'sample', maxSide: 500, ...options });

/** A maze of a random size, with gaps at the top and the bottom, and the means to draw it. */
function worksheet(seed: string, { paper = WHITE, thick = false } = {}) {
  const random = new Random(seed, 'aim');
  const [width, height] = [6 + random.below(7), 6 + random.below(5)];
  const wall = thick ? 10 : 2 + random.below(3);
  const pitch = thick ? 20 : 15 + random.below(10);
  const maze = withEnds(make({ seed, width, height }), [random.below(width), 0], [random.below(width), height - 1]);
  const sketch = new Sketch(width * pitch + wall + 2 * MARGIN, height * pitch + wall + 2 * MARGIN, paper);
  const place = (cells: number) => MARGIN + cells * pitch;
  const centre = (cell: number) => maze.grid.pointOf(cell).map((at) => place(at + 0.5) + wall / 2);
  const draw = (colourOf: (wall: Wall) => number[] = () => BLACK, short = 0) => {
    for (const one of wallsOf(maze)) {
      const { x, y, dx, dy } = one;
      const length = pitch - 2 * short;
      sketch.box(place(x) + dx * short, place(y) + dy * short, wall + dx * length, wall + dy * length, colourOf(one));
    }
  };
  const [entrance, exit] = [centre(maze.start)[0], centre(maze.exits[0])[0]];
  return { maze, sketch, random, draw, place, centre, entrance, exit, bottom: place(height), wall, room: pitch - wall };
}

type Worksheet = ReturnType<typeof worksheet>;

function withArrows({ draw, sketch, entrance, exit, bottom, room, random }: Worksheet, colour: number[]) {
  draw();
  sketch.arrowDown(entrance, MARGIN + 2 + random.below(6), room / 2 - 1, colour);
  sketch.arrowDown(exit, bottom + 22, room / 2 - 1, colour);
}

function withSolution({ draw, sketch, maze, centre }: Worksheet, colour: number[]) {
  draw();
  const points = [...solutionOf(maze).cellsOn(maze.grid)].map(centre);
  for (const [at, [x, y]] of points.slice(1).entries()) sketch.line(points[at][0], points[at][1], x, y, colour);
}

describe.each<[string, (sheet: Worksheet) => void, object?]>([
  ['black arrows in the gaps', (sheet) => withArrows(sheet, BLACK)],
  ['red arrows in the gaps', (sheet) => withArrows(sheet, RED)],
  ['a red solution', (sheet) => withSolution(sheet, RED)],
  ['walls of five colours', ({ draw, random }) => draw(() => COLOURS[random.below(5)])],
  ['blue walls in a black border', ({ draw }) => draw(({ isBorder }) => (isBorder ? BLACK : BLUE))],
  [
    'a frame round the page',
    ({ draw, sketch }) => {
      sketch.box(5, 5, sketch.width - 10, sketch.height - 10);
      sketch.box(8, 8, sketch.width - 16, sketch.height - 16, WHITE);
      draw();
    },
  ],
  ['walls that stop short', ({ draw, wall }) => draw(() => BLACK, wall)],
  ['light walls on a dark ground', ({ draw }) => draw(() => WHITE), { paper: BLACK }],
  [
    'walls with faint ends',
    ({ draw, wall }) => {
      draw(() => GREY);
      draw(() => BLACK, wall);
    },
  ],
  [
    'thin strokes that mark two of four gaps',
    ({ draw, sketch, place, entrance, exit, bottom, wall, room, maze }) => {
      draw();
      for (const x of [0, maze.grid.width]) sketch.box(place(x), place(2) + wall, wall, room, WHITE);
      sketch.line(entrance, 4, entrance, MARGIN + 6, BLUE);
      sketch.line(exit, bottom - 4, exit, bottom + 28, RED);
    },
  ],
])('a drawing with %s', (name, decorate, options) => {
  test.each([1, 0.83, 1.37])('at the scale %d', (scale) => {
    const sheet = worksheet(`${name} ${scale}`, options);
    decorate(sheet);
    const { maze } = open(sheet.sketch.file(scale), { thin: true });
    expect(maze.grid.cells).toEqual(sheet.maze.grid.cells);
    expect(endsOf(maze)).toEqual(endsOf(sheet.maze));
  });
});

test.each([0.33, 0.41, 0.47, 0.56])('thick walls made small by %d', (scale) => {
  const { draw, sketch, maze } = worksheet(`small ${scale}`, { thick: true });
  draw(() => [25, 35, 90]);
  expect(open(sketch.file(scale), { thin: true }).maze.grid.cells).toEqual(maze.grid.cells);
});

test('a solution in the colour of the walls is floor', () => {
  const sheet = worksheet('pencil');
  withSolution(sheet, BLACK);
  expect(open(sheet.sketch.file(1.2), { thin: true }).maze.grid.cells).toEqual(sheet.maze.grid.cells);
});

test.each([BLACK, GREY, WHITE])('blocks on paper ruled in %i are tiles', (...ruling) => {
  const rows = written('tiles', make()).toString().trim().split('\n');
  const sketch = new Sketch(10 * rows[0].length + 1, 10 * rows.length + 1, ruling);
  for (const [y, row] of rows.entries()) {
    for (const [x, tile] of [...row].entries()) sketch.box(10 * x + 1, 10 * y + 1, 9, 9, tile === '#' ? BLACK : WHITE);
  }
  const ends = { start: [0, 0], exit: [12, 10] };
  expect(open(sketch.file(), { thin: true, ...ends }).maze.grid.cells).toEqual(make().grid.cells);
});

test('walls in pieces are not taken for a finer lattice that they happen to fit', () => {
  const maze = make();
  const sketch = new Sketch(13 * 18 + 22, 11 * 18 + 22);
  for (const { x, y, dx, dy } of wallsOf(maze))
    sketch.box(10 + 18 * x + 3 * dx, 10 + 18 * y + 3 * dy, 2 + 12 * dx, 2 + 12 * dy);
  expect(open(sketch.file(), { thin: true }).maze.grid.cells).toEqual(maze.grid.cells);
});

test('scattered pixels are a field of obstacles', () => {
  const sketch = new Sketch(60, 60);
  const random = new Random('field', 'aim');
  for (let left = 300; left > 0; left--) sketch.box(random.below(60), random.below(60), 1, 1);
  expect(open(sketch.file()).maze.grid.area).toBe(3600);
});

describe('without a square lattice', () => {
  const SIDE = 16;
  const random = new Random('shapes', 'aim');
  const spoke = (x: number, y: number, sixths: number, length = SIDE) => [
    x + length * Math.cos((sixths * Math.PI) / 3),
    y + length * Math.sin((sixths * Math.PI) / 3),
  ];
  const sketchOf = (percent: number, linesAt: (column: number, row: number) => number[][]) => {
    const sketch = new Sketch(360, 360);
    for (let at = 0; at < 100; at++) {
      for (const [x, y, toX, toY] of linesAt(at % 10, Math.floor(at / 10))) {
        if (random.below(100) < percent) sketch.line(x, y, toX, toY);
      }
    }
    return sketch.file();
  };
  const FILES = {
    hexagonal: sketchOf(66, (column, row) => {
      const [x, y] = [30 + 1.5 * SIDE * column, 30 + Math.sqrt(3) * SIDE * (row + (column % 2) / 2)];
      return [0, 1, 2].map((corner) => [...spoke(x, y, corner), ...spoke(x, y, corner + 1)]);
    }),
    triangular: sketchOf(45, (column, row) => {
      const [x, y] = [30 + 28 * (column + (row % 2) / 2), 30 + 14 * Math.sqrt(3) * row];
      return [0, 1, 2].map((way) => [x, y, ...spoke(x, y, way, 28)]);
    }),
    round: sketchOf(80, (ring, tenth) =>
      [0, 1, 2, 3, 4, 5].map((part) =>
        [part, part + 1].flatMap((step) => spoke(180, 180, 0.6 * tenth + step / 10, SIDE * (ring + 1))),
      ),
    ),
  };

  test.each(Object.entries(FILES))('%s lines at random get no route', (_, file) => {
    expect(() => open(file)).toThrow('--start-pixel and --exit-pixel');
  });

  test('the format `pixels` reads them', () => {
    expect(open(FILES.round, { format: 'pixels' }).maze.grid.width).toBeGreaterThan(220);
  });
});
