import type { Cell } from '#shared/grid/grid';
import type { SquareGrid } from '#shared/grid/square/square-grid';

/** A run of adjacent open cells in the border. */
export type Gap = readonly Cell[];

export function middleOf(gap: Gap): Cell {
  return gap[(gap.length - 1) >> 1];
}

/** Sorted top, left, bottom, right. Returns none if the border is mostly open, since its gaps then mean nothing. */
export function tileGaps(grid: SquareGrid): Gap[] {
  if (grid.width < 2 || grid.height < 2) return [];
  const ring = borderOf(grid);
  const wall = ring.findIndex((cell) => grid.isSolid(cell));
  if (2 * ring.filter((cell) => grid.isSolid(cell)).length < ring.length) return [];
  const runs: Cell[][] = [[]];
  // Start at a wall, so that a gap that spans the first corner is not split.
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

/** A border with this share of wall counts as closed, apart from a few gaps. */
export const CLOSED = 0.85;
/** A border with a smaller share of wall than this is just the ragged edge of an open field. */
export const WALLED = 0.7;

export function borderShareOf(grid: SquareGrid): number {
  const ring = borderOf(grid);
  return ring.filter((cell) => grid.isSolid(cell)).length / ring.length;
}

/** Whether the outermost ring is all floor, and the maze's own border lies just inside it. */
export function hasMargin(grid: SquareGrid): boolean {
  const floorIn = (ring: readonly Cell[]): number => ring.filter((cell) => grid.isFloor(cell)).length;
  return Math.min(grid.width, grid.height) >= 7 && borderShareOf(grid) === 0 && floorIn(borderOf(grid, 1)) <= 2;
}

/** The ring of cells `inset` cells from the edge, clockwise from the top left. */
export function borderOf(grid: SquareGrid, inset = 0): Cell[] {
  const ring: Cell[] = [];
  const [right, bottom] = [grid.width - 1 - inset, grid.height - 1 - inset];
  for (let x = inset; x < right; x++) ring.push(grid.cellAt(x, inset));
  for (let y = inset; y < bottom; y++) ring.push(grid.cellAt(right, y));
  for (let x = right; x > inset; x--) ring.push(grid.cellAt(x, bottom));
  for (let y = bottom; y > inset; y--) ring.push(grid.cellAt(inset, y));
  return ring;
}
