import { type Cell, type Direction, type DirectionSet, firstDirection, type Grid } from '#shared/grid/grid';
import type { Random } from '../random/random';

/** The start of a maze. */
export function firstWalkableCell(grid: Grid): Cell {
  let cell = 0;
  while (grid.isSolid(cell)) cell++;
  return cell;
}

/** The default exit of a maze. */
export function lastWalkableCell(grid: Grid): Cell {
  let cell = grid.size - 1;
  while (grid.isSolid(cell)) cell--;
  return cell;
}

export function randomWalkableCell(grid: Grid, random: Random): Cell {
  for (;;) {
    const cell = grid.randomCell(random);
    if (!grid.isSolid(cell)) return cell;
  }
}

export function countFloor(grid: Grid): number {
  let count = 0;
  for (let cell = 0, { size } = grid; cell < size; cell++) if (!grid.isSolid(cell)) count++;
  return count;
}

export function walkableCells(grid: Grid): Cell[] {
  return Array.from({ length: grid.size }, (_, cell) => cell).filter((cell) => !grid.isSolid(cell));
}

/** Keeps the walls whose removal makes a real loop. Removing a corner post's last wall would only make a room. */
export function wallsWorthOpening(grid: Grid, cell: Cell, walls: DirectionSet): DirectionSet {
  let worth = 0;
  for (let rest = walls; rest; rest &= rest - 1) {
    const wall = firstDirection(rest);
    if (!leadsRound(grid, cell, wall, 1) && !leadsRound(grid, cell, wall, grid.degree - 1)) worth |= 1 << wall;
  }
  return worth;
}

/** Whether passages lead round one end of the wall to the cell behind it. */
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
