import { WRITERS } from '#main/convert/writers';
import { makeMaze } from '#main/engine/making/make-maze';
import { Maze } from '#shared/maze/maze';

export function make(rest = {}) {
  return makeMaze({ generator: 'kruskal', seed: '7', width: 13, height: 11, ...rest });
}

export function withEnds(maze, start, ...exits) {
  const cell = ([x, y]) => maze.grid.cellAt(x, y);
  return Maze.of(maze.grid, { start: cell(start), exits: exits.map(cell) });
}

export function written(format, maze, options = {}) {
  return Buffer.concat([...WRITERS.get(format).write(maze, options)]);
}

export const MAZES = {
  plain: make(),
  loops: make({ loops: 60 }),
  heart: make({ mask: 'heart' }),
  ring: make({ mask: 'ring', exit: 'farthest' }),
  'inner ends': withEnds(make(), [3, 4], [9, 6]),
  'an inner exit': withEnds(make(), [0, 0], [9, 6]),
  upwards: withEnds(make(), [5, 10], [2, 0]),
  sideways: withEnds(make(), [12, 3], [0, 7]),
  'two exits': withEnds(make(), [0, 0], [6, 5], [12, 10]),
};
