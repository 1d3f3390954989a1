import type { Direction } from '../../src-shared/grid/grid';
import { Route } from '../../src-shared/grid/route';
import { opposite } from '../../src-shared/grid/square/cardinals';
import type { Maze } from '../../src-shared/maze/maze';
import { UserError } from '../../src-shared/text/user-error';
import { SOURCE, Wave } from '../engine/analysis/wave';

/** A shortest walk from the start to an exit that breaks no wall. Hazards do not count, as no export shows them. */
export function solutionOf({ grid, start, exits }: Maze): Route {
  const wave = new Wave(grid);
  wave.spread(exits);
  const { marks } = wave;
  if (!marks[start]) throw new UserError('export.noSolution');
  const onward = (cell: number): Direction => opposite(marks[cell] & 3);
  let steps = 0;
  for (let cell = start; marks[cell] !== SOURCE; cell = grid.neighbour(cell, onward(cell))) steps++;
  const moves = new Uint8Array(steps);
  for (let step = 0, cell = start; step < steps; cell = grid.neighbour(cell, onward(cell)))
    moves[step++] = onward(cell);
  return new Route(start, moves);
}
