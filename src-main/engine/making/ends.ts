import type { Cell } from '../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import { firstFloorCell, lastFloorCell } from '../generators/floor';
import type { Random } from '../random/random';

export interface Ends {
  readonly start: Cell;
  readonly exit: Cell;
}

/** The first and the last floor cell in reading order: of a rectangle, two opposite corners. */
export function cornersOf(grid: SquareGrid): Ends {
  return { start: firstFloorCell(grid), exit: lastFloorCell(grid) };
}

/** A cell on the outer edge, in the half that is farther from the start, so that the exit is never next door. */
export function randomEdgeCell(grid: SquareGrid, start: Cell, random: Random): Cell {
  const { width, height, stride } = grid;
  const edge = new Set<Cell>();
  for (let y = 0; y < height; y++) {
    edge.add(floorFrom(grid, grid.cellAt(0, y), 1, width)).add(floorFrom(grid, grid.cellAt(width - 1, y), -1, width));
  }
  for (let x = 0; x < width; x++) {
    edge.add(floorFrom(grid, grid.cellAt(x, 0), stride, height));
    edge.add(floorFrom(grid, grid.cellAt(x, height - 1), -stride, height));
  }
  edge.delete(NO_CELL);
  const reach = [...edge].reduce((most, cell) => Math.max(most, grid.distance(start, cell)), 0);
  const far = [...edge].filter((cell) => 2 * grid.distance(start, cell) >= reach);
  return far[random.below(far.length)];
}

const NO_CELL = 0;

function floorFrom(grid: SquareGrid, first: Cell, step: number, count: number): Cell {
  for (let cell = first, left = count; left > 0; cell += step, left--) if (!grid.isSolid(cell)) return cell;
  return NO_CELL;
}
