import { expect, test } from 'vitest';
import { explore } from '#main/engine/solvers/explore';
import { SOLVERS } from '#main/engine/solvers/registry';
import { Side } from '#shared/grid/grid';
import { lettersOf } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { problemOf } from '#tests/support/reference';

function walk(id, grid, start, exit) {
  const maze = { grid, start: grid.cellAt(...start), exits: [grid.cellAt(...exit)] };
  return explore(SOLVERS.get(id), problemOf(maze, { wallsPassable: false }), {});
}

function room(side) {
  const grid = SquareGrid.walled(side, side);
  grid.removeInnerWalls();
  return grid;
}

test.each(['left-hand', 'right-hand'])('%s goes once round an exit on an island, and gives up', (id) => {
  const grid = room(5);
  for (const way of [0, 1, 2] as const) grid.setSide(grid.cellAt(2, 2), way, Side.Strong);
  expect(walk(id, grid, [0, 0], [2, 2])).toEqual({ solution: undefined, visited: 16, gaveUp: true });
  grid.setSide(grid.cellAt(2, 2), 3, Side.Strong);
  expect(walk(id, grid, [0, 0], [2, 2])).toEqual({ solution: undefined, visited: 16, gaveUp: false });
});

test.each([
  ['left-hand', 'NNEESSSS'],
  ['right-hand', 'NNWWSSSSEEEE'],
])('%s walks from the middle of a room to a wall, and along it', (id, moves) => {
  expect(lettersOf(walk(id, room(5), [2, 2], [4, 4]).solution.route.moves)).toBe(moves);
});

test.each([
  ['left-hand', 'EE'],
  ['right-hand', 'ESNE'],
])('the route of %s includes the dead ends that it walked', (id, moves) => {
  const grid = SquareGrid.walled(3, 2);
  grid.setSide(grid.cellAt(0, 0), 1, Side.Passage);
  grid.setSide(grid.cellAt(1, 0), 1, Side.Passage);
  grid.setSide(grid.cellAt(1, 0), 2, Side.Passage);
  expect(lettersOf(walk(id, grid, [0, 0], [2, 0]).solution.route.moves)).toBe(moves);
});
