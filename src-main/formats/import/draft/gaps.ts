import type { Cell } from '#shared/grid/grid';
import type { SquareGrid } from '#shared/grid/square/square-grid';

/** Neighbouring cells through which the border is open. */
export type Gap = readonly Cell[];

export function middleOf(gap: Gap): Cell {
  return gap[(gap.length - 1) >> 1];
}

/** In the order top, left, bottom, right. A border that is mostly open has no gaps that tell anything. */
export function tileGaps(grid: SquareGrid): Gap[] {
  if (grid.width < 2 || grid.height < 2) return [];
  const ring = borderOf(grid);
  const wall = ring.findIndex((cell) => grid.isSolid(cell));
  if (2 * ring.filter((cell) => grid.isSolid(cell)).length < ring.length) return [];
  const runs: Cell[][] = [[]];
  // From a wall, so that a gap round the first corner stays in one piece.
  for (const cell of [...ring.slice(wall), ...ring.slice(0, wall)]) {
    if (grid.isSolid(cell)) runs.push([]);
    else runs[runs.length - 1].push(cell);
  }
  const rank = (gap: Gap): number => {
    const [x, y] = grid.pointOf(middleOf(gap));
    return [y === 0, x === 0, y === grid.height - 1, true].indexOf(true);
  };
  return runs.filter((run) => run.length > 0).sort((a, b) => rank(a) - rank(b) || middleOf(a) - middleOf(b));
}

/** The share of wall in a border that has only a few gaps. */
export const CLOSED = 0.85;
/** With less wall than this, it is the ragged edge of a field. */
export const WALLED = 0.7;

export function borderShareOf(grid: SquareGrid): number {
  const ring = borderOf(grid);
  return ring.filter((cell) => grid.isSolid(cell)).length / ring.length;
}

/** Whether a maze with a border of its own has a ring of floor round it. */
export function hasMargin(grid: SquareGrid): boolean {
  const floorIn = (ring: readonly Cell[]): number => ring.filter((cell) => grid.isFloor(cell)).length;
  return Math.min(grid.width, grid.height) >= 7 && borderShareOf(grid) === 0 && floorIn(borderOf(grid, 1)) <= 2;
}

/** Clockwise from the top left, that many cells in from the edge. */
export function borderOf(grid: SquareGrid, inset = 0): Cell[] {
  const ring: Cell[] = [];
  const [right, bottom] = [grid.width - 1 - inset, grid.height - 1 - inset];
  for (let x = inset; x < right; x++) ring.push(grid.cellAt(x, inset));
  for (let y = inset; y < bottom; y++) ring.push(grid.cellAt(right, y));
  for (let x = right; x > inset; x--) ring.push(grid.cellAt(x, bottom));
  for (let y = bottom; y > inset; y--) ring.push(grid.cellAt(inset, y));
  return ring;
}
