import { convertIndexedToRgb, decode } from 'fast-png';
import { expect, test } from 'vitest';
import { SOLID, SquareGrid } from '#shared/grid/square/square-grid';
import { Maze } from '#shared/maze/maze';
import { readMaze } from '#tests/support/samples';
import { make, written } from './samples';

/** A maze of 6 x 4 in the middle of 12 x 10, as a picture with a white margin gives. */
function withMargin([startX, startY], [exitX, exitY]) {
  const inner = make({ width: 6, height: 4 }).grid;
  const grid = SquareGrid.walled(12, 10);
  grid.cells.fill(SOLID);
  for (let y = 0; y < 4; y++)
    for (let x = 0; x < 6; x++) grid.cells[grid.cellAt(x + 3, y + 3)] = inner.cells[inner.cellAt(x, y)];
  return Maze.of(grid, {
    start: grid.cellAt(startX, startY),
    exits: [grid.cellAt(exitX, exitY)],
    recipe: { mask: 'picture' },
  });
}

/** The middles of the sides of the outline, in cells. */
const OUTLINE = [
  ...[3, 4, 5, 6, 7, 8].flatMap((x) => [
    [x + 0.5, 3],
    [x + 0.5, 7],
  ]),
  ...[3, 4, 5, 6].flatMap((y) => [
    [3, y + 0.5],
    [9, y + 0.5],
  ]),
];

test.each([
  [
    'above and below',
    withMargin([3, 3], [8, 6]),
    [
      [3.5, 3],
      [8.5, 7],
    ],
  ],
  [
    'in the sides',
    withMargin([3, 4], [8, 5]),
    [
      [3, 4.5],
      [9, 5.5],
    ],
  ],
])('a shape with a margin has two gaps %s', (_, maze, gaps) => {
  const style = { cellSize: 10, wallWidth: 2, margin: 0 };
  const image = decode(written('png', maze, style));
  const rgb = convertIndexedToRgb(image);
  expect(OUTLINE.filter(([x, y]) => rgb[3 * (10 * y * image.width + 10 * x)] > 0)).toEqual(gaps);

  const walls = [
    .../id="walls".*?<\/g>/s.exec(String(written('svg', maze, style)))[0].matchAll(/M(\d+) (\d+)([HV])(\d+)/g),
  ];
  const covers = (x, y, [, left, top, way, to]) =>
    way === 'H' ? y === +top && x > +left && x < +to : x === +left && y > +top && y < +to;
  expect(OUTLINE.filter(([x, y]) => !walls.some((wall) => covers(10 * x + 1, 10 * y + 1, wall)))).toEqual(gaps);

  for (const format of ['text', 'ascii']) {
    const bytes = written(format, maze);
    const lines = String(bytes).trimEnd().split('\n');
    expect(OUTLINE.filter(([x, y]) => lines[2 * y][4 * x] === ' ')).toEqual(gaps);
    const border = [lines[0], lines.at(-1), ...lines.map((line) => line[0] + line.at(-1))].join('|');
    expect(border.match(/ +/g)).toHaveLength(2);
    const back = readMaze(bytes, { name: 'sample', maxSide: 100 });
    expect([back.grid.cells, back.start, back.exits]).toEqual([maze.grid.cells, maze.start, maze.exits]);
  }
});
