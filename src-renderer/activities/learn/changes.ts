import type { Spot } from '#shared/grid/geometry';
import { type Cell, type Direction, Side } from '#shared/grid/grid';
import { CARDINALS, Cardinal, DELTA_X, DELTA_Y } from '#shared/grid/square/cardinals';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { clamp } from '#shared/util/numbers';
import { floorCellsOf } from './lesson-mazes';

/** The middle of the inner wall that lies nearest to a spot in the maze. */
export function wallNear({ width, height }: SquareGrid, { x, y }: Spot): Spot {
  const upright = { x: clamp(Math.round(x), 1, width - 1), y: Math.floor(y) + 0.5 };
  const level = { x: Math.floor(x) + 0.5, y: clamp(Math.round(y), 1, height - 1) };
  return Math.abs(upright.x - x) <= Math.abs(level.y - y) ? upright : level;
}

/** The side whose middle is at the spot. */
export function sideAt(grid: SquareGrid, { x, y }: Spot): [Cell, Direction] {
  return [grid.cellAt(Math.ceil(x) - 1, Math.ceil(y) - 1), Number.isInteger(x) ? Cardinal.East : Cardinal.South];
}

/** From the middle of a wall to the next in that direction. Upright and level walls take turns, so all are reached. */
export function nextWall(grid: SquareGrid, { x, y }: Spot, way: Direction): Spot {
  // The step sideways goes out from an upright wall and back from a level one, so a run of steps keeps to its row.
  const aside = Number.isInteger(x) ? 0.5 : -0.5;
  const isAcross = DELTA_X[way] !== 0;
  const isInside = (spot: Spot): boolean => spot.x > 0 && spot.y > 0 && spot.x < grid.width && spot.y < grid.height;
  const tries = [aside, -aside].map((shift) =>
    isAcross ? { x: x + DELTA_X[way] / 2, y: y + shift } : { x: x - shift, y: y + DELTA_Y[way] / 2 },
  );
  return tries.find(isInside) ?? { x, y };
}

export function withWallFlipped(grid: SquareGrid, wall: Spot): SquareGrid {
  const changed = grid.clone();
  const side = sideAt(grid, wall);
  changed.setSide(...side, grid.side(...side) === Side.Passage ? Side.Strong : Side.Passage);
  return changed;
}

/** Blocks a cell, or frees it. Undefined if the floor would then not be one piece, which no generator could join. */
export function withCellFlipped(grid: SquareGrid, cell: Cell): SquareGrid | undefined {
  const changed = grid.clone();
  if (grid.isSolid(cell)) changed.makeFloor(cell);
  else changed.makeSolid(cell);
  const floor = floorCellsOf(changed);
  const reached = new Set(floor.slice(0, 1));
  for (const from of reached)
    for (const way of CARDINALS) if (changed.side(from, way) !== Side.Sealed) reached.add(changed.neighbour(from, way));
  return floor.length > 0 && reached.size === floor.length ? changed : undefined;
}
