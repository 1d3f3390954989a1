import { describe, expect, test } from 'vitest';
import { lossesOf, WRITERS } from '#main/convert/writers';
import { countFloor } from '#main/engine/carving/floor';
import { OUTLINES } from '#main/engine/making/outlines';
import { solutionOf } from '#main/formats/solution';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { Maze } from '#shared/maze/maze';
import { readMaze } from '#tests/support/samples';
import { stepsOf } from '../import/imported';
import { MAZES, make, withEnds, written } from './samples';

const read = (bytes, thin = false) => readMaze(bytes, { name: 'sample', maxSide: 100, thin });
const essence = ({ grid, start, exits }) => ({
  width: grid.width,
  start,
  exits: [...exits],
  cells: grid.cells.join(''),
});

describe.each([
  ['text', 'utf8', false],
  ['text', 'cp866', false],
  ['ascii', 'utf8', false],
  ['tiles', 'utf8', true],
  ['csv', 'utf8', true],
  ['png', 'utf8', true],
])('%s in %s', (format, encoding, thin) => {
  test.each(Object.entries(MAZES))('%s comes back, with and without its solution', (_, maze) => {
    for (const solution of [undefined, solutionOf(maze)]) {
      expect(essence(read(written(format, maze, { encoding, solution }), thin))).toEqual(essence(maze));
    }
  });
});

test.each(Object.entries(MAZES))('micromouse keeps the walls and ends of %s, and owns up to solid cells', (_, maze) => {
  const cells = maze.grid.cells.map((bits, cell) => (maze.grid.contains(...maze.grid.pointOf(cell)) ? bits & 3 : bits));
  expect(essence(read(written('micromouse', maze)))).toEqual({ ...essence(maze), cells: cells.join('') });
  expect(lossesOf(WRITERS.get('micromouse'), maze)).toHaveLength(maze.data.recipe?.mask ? 1 : 0);
});

test('maz keeps a contest maze, says when it drops ends, and refuses other sizes', () => {
  const cornered = make({ width: 16, height: 16 });
  const contest = withEnds(cornered, [0, 15], [7, 7], [8, 7], [7, 8], [8, 8]);
  expect(essence(read(written('maz', contest)))).toEqual(essence(contest));
  expect(lossesOf(WRITERS.get('maz'), contest)).toEqual([]);
  expect(lossesOf(WRITERS.get('maz'), cornered)).toEqual([{ key: 'printing.drops.ends' }]);
  expect(() => written('maz', make())).toThrow('only mazes of 16 × 16');
});

test('a maze without a way has no solution, and a tile cannot be both ends', () => {
  const grid = SquareGrid.walled(2, 2);
  expect(() => solutionOf(Maze.of(grid, { start: grid.topLeft, exits: [grid.bottomRight] }))).toThrow('no solution');
  expect(() => written('csv', withEnds(make(), [1, 1], [1, 1]))).toThrow('also an exit');
});

const stepsBack = (bytes) => stepsOf(read(bytes, true));

test.each(OUTLINES.ids)('a PNG of the shape %s keeps its cells and its way at any size', (mask) => {
  for (const [width, height] of [
    [9, 9],
    [14, 10],
    [25, 22],
    [17, 40],
  ]) {
    for (const exit of ['corner', 'farthest']) {
      const maze = make({ mask, width, height, exit });
      const back = read(written('png', maze, { cellSize: 8 }), true);
      expect([countFloor(back.grid), stepsOf(back)]).toEqual([countFloor(maze.grid), stepsOf(maze)]);
    }
  }
});

test.each(['#ff0000', '#ef2b2b', '#22c55e', '#0000ff'])('a solution in %s is no mark', (solutionColour) => {
  const reported = make({ generator: 'backtracker', seed: '2', width: 12, height: 9, exit: 'farthest' });
  for (const maze of [reported, ...Object.values(MAZES)]) {
    for (const cellSize of [5, 10, 20]) {
      const options = { solution: solutionOf(maze), solutionColour, cellSize };
      expect(essence(read(written('png', maze, options), true))).toEqual(essence(maze));
    }
  }
});

test.each(['plain', 'heart'])('white walls on black come back in a %s maze', (name) => {
  const style = { wallColour: '#ffffff', floorColour: '#000000' };
  expect(stepsBack(written('png', MAZES[name], style))).toBe(stepsOf(MAZES[name]));
});

test('a default PNG of more than 25 million pixels comes back', () => {
  const maze = make({ width: 249, height: 249 });
  const back = readMaze(written('png', maze), { name: 'sample', maxSide: 5000, thin: true });
  expect(essence(back)).toEqual(essence(maze));
}, 60_000);

test.each(['tiles', 'csv', 'png'])('%s of the largest side comes back, as cells', (format) => {
  const maze = make({ width: 100, height: 2 });
  expect(essence(read(written(format, maze)))).toEqual(essence(maze));
  expect(() => read(written(format, make({ width: 101, height: 2 })))).toThrow('too large');
});

test.each([
  ['png', 557, 558],
  ['text', 1671, 1672],
  ['csv', 2895, 2896],
  ['ascii', 2895, 2896],
  ['tiles', 4095, 4096],
])('%s is read back up to %i a side, and says so at %i', (format, ...sides) => {
  const counts = sides.map((side) => {
    const grid = SquareGrid.walled(side, side);
    return WRITERS.get(format).losses(Maze.of(grid, { start: grid.topLeft, exits: [grid.bottomRight] })).length;
  });
  expect(counts).toEqual([0, 1]);
});

test.each([
  ['#000000', 12, { width: 6, height: 3, loops: 100 }],
  ['#203080', 1, { width: 23, height: 3 }],
  ['#cc0000', 4, { width: 9, height: 11, mask: 'heart' }],
])('walls in %s, %i pixels wide, are told from the solution and the marks', (wallColour, wallWidth, recipe) => {
  for (const seed of '12345') {
    const maze = make({ ...recipe, seed, exit: 'farthest' });
    const file = written('png', maze, { solution: solutionOf(maze), wallColour, wallWidth });
    expect(stepsBack(file)).toBe(stepsOf(maze));
  }
});
