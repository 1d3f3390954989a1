import { type Cell, type Direction, type DirectionSet, firstDirection, type Grid } from '#shared/grid/grid';
import type { Mark } from '#shared/recording/recording';
import type { Random } from '../random/random';
import type { Site } from './generator';

/** The start of a maze. */
export function firstFloorCell(grid: Grid): Cell {
  let cell = 0;
  while (grid.isSolid(cell)) cell++;
  return cell;
}

/** The default exit of a maze. */
export function lastFloorCell(grid: Grid): Cell {
  let cell = grid.size - 1;
  while (grid.isSolid(cell)) cell--;
  return cell;
}

export function randomFloorCell(grid: Grid, random: Random): Cell {
  for (;;) {
    const cell = grid.randomCell(random);
    if (!grid.isSolid(cell)) return cell;
  }
}

export function countFloor(grid: Grid): number {
  let floor = 0;
  for (let cell = 0, { size } = grid; cell < size; cell++) if (!grid.isSolid(cell)) floor++;
  return floor;
}

/** Marks the floor among the cells from `first` up to, but not including, `end`. */
export function markFloor({ grid, recorder }: Site, first: Cell, end: Cell, mark: Mark): void {
  for (let cell = first; recorder && cell < end; cell++) if (!grid.isSolid(cell)) recorder.mark(cell, mark);
}

/** Those of a cell's walls that are not the last at either post, where opening one would leave a hall and no loop. */
export function wallsWorthOpening(grid: Grid, cell: Cell, walls: DirectionSet): DirectionSet {
  let worth = 0;
  for (let rest = walls; rest; rest &= rest - 1) {
    const wall = firstDirection(rest);
    if (!leadsRound(grid, cell, wall, 1) && !leadsRound(grid, cell, wall, grid.degree - 1)) worth |= 1 << wall;
  }
  return worth;
}

/** Whether passages lead round one of the wall's posts to its other face. */
function leadsRound(grid: Grid, from: Cell, wall: Direction, turn: number): boolean {
  const behind = grid.neighbour(from, wall);
  for (let cell = from, side = wall; cell !== behind; ) {
    const way = (side + turn) % grid.degree;
    if (!(grid.passages(cell) & (1 << way))) return false;
    side = grid.back(cell, way);
    cell = grid.neighbour(cell, way);
  }
  return true;
}
