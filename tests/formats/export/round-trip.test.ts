import { describe, expect, test } from 'vitest';
import { lossesOf } from '../../../src-main/formats/export/losses';
import { solutionOf } from '../../../src-main/formats/export/solution';
import { readMaze } from '../../../src-main/formats/registry';
import { WRITERS } from '../../../src-main/formats/writers';
import { Grid } from '../../../src-shared/maze/grid';
import { Maze } from '../../../src-shared/maze/maze';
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
  const grid = Grid.walled(2, 2);
  expect(() => solutionOf(Maze.of(grid, { start: grid.topLeft, exits: [grid.bottomRight] }))).toThrow('no solution');
  expect(() => written('csv', withEnds(make(), [1, 1], [1, 1]))).toThrow('also an exit');
});
