import { expect, test } from 'vitest';
import { boardOf, mazeOfBoard } from '#tests/support/boards';
import { graphOf } from '#tests/support/graph-play';

/** Two rows of two hexagons: east along the top, then south-east, with a weak wall south-east of the first. */
const HEXAGONS = { width: 2, height: 2, grid: { kind: 'hex' }, start: [0, 0], exits: [[1, 1]], cells: ['lk', 'qq'] };
const WEAVE = {
  width: 3,
  height: 3,
  grid: { kind: 'square', bridgesDown: [[1, 1]] },
  start: [0, 1],
  exits: [[2, 1]],
  cells: ['828', '608', '888'],
};
const TOWER = {
  width: 2,
  height: 1,
  grid: { kind: 'square', floors: 2, stairs: [[1, 0, 0]] },
  start: [0, 0, 0],
  exits: [[0, 0, 1]],
  cells: ['68', '68'],
};

test.each([
  [HEXAGONS, '1-2 2-4'],
  [WEAVE, '2-5 4-10 5-8 6-10'],
  [TOWER, '1-2 2-4 3-4'],
])('a file typed by hand has the passages that the manual gives: case %#', (board, passages) => {
  const maze = mazeOfBoard(board);
  expect(
    graphOf(maze)
      .edges.map(({ source, target }) => `${source}-${target}`)
      .join(' '),
  ).toBe(passages);
  expect(boardOf(maze)).toMatchObject(board);
});

test('letter case makes no difference, and a grid of plain squares is none', () => {
  expect(boardOf(mazeOfBoard({ ...HEXAGONS, grid: { Kind: 'Hex' }, cells: ['LK', 'QQ'] }))).toMatchObject(HEXAGONS);
  expect(boardOf(mazeOfBoard({ ...WEAVE, grid: { kind: 'square', floors: 1, stairs: [] } })).version).toBe(1);
});

test.each([
  [{ ...HEXAGONS, cells: ['lk'] }, 'which is 2, but it has 1'],
  [{ ...HEXAGONS, cells: ['lk', 'q'] }, 'must have length 2, but it has 1'],
  [{ ...HEXAGONS, cells: ['lk', 'qr'] }, "'r' at row 1, column 1"],
  [{ ...HEXAGONS, width: 10_000, height: 10_000 }, 'too large'],
  [{ ...HEXAGONS, grid: { kind: 'hex', floors: 10 } }, 'it has 1 to 9'],
  [{ ...HEXAGONS, grid: { kind: 'polar' } }, 'one odd number'],
  [{ ...WEAVE, grid: { kind: 'square', bridgesDown: [[0, 1]] } }, 'a crossing at 0,1'],
  [{ ...WEAVE, grid: { kind: 'square', bridgesDown: [[1, 1]], bridgesAcross: [[1, 1]] } }, 'a crossing at 1,1'],
  [{ ...WEAVE, cells: ['8#8', '608', '888'] }, '1,0 is solid'],
  [{ ...WEAVE, monsters: [[1, 1]] }, '"monsters" lists 1,1, which is a crossing'],
  [{ ...WEAVE, start: [1, 1] }, 'which is a crossing'],
  [{ ...TOWER, grid: { ...TOWER.grid, stairs: [[1, 0, 1]] } }, 'stairs at 1,0,1'],
  [{ ...TOWER, start: [0, 0] }, 'three whole numbers'],
  [{ ...TOWER, keys: [[1, 0, 2]] }, '1,0,2, which is outside'],
])('refusal %#', (board, cause) => expect(() => mazeOfBoard(board)).toThrow(cause));
