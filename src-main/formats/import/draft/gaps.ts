import type { Cell } from '../../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../../src-shared/grid/square/square-grid';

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

export function borderShareOf(grid: SquareGrid): number {
  const ring = borderOf(grid);
  return ring.filter((cell) => grid.isSolid(cell)).length / ring.length;
}

/** Clockwise from the top left. */
export function borderOf(grid: SquareGrid): Cell[] {
  const ring: Cell[] = [];
  const [right, bottom] = [grid.width - 1, grid.height - 1];
  for (let x = 0; x < right; x++) ring.push(grid.cellAt(x, 0));
  for (let y = 0; y < bottom; y++) ring.push(grid.cellAt(right, y));
  for (let x = right; x > 0; x--) ring.push(grid.cellAt(x, bottom));
  for (let y = bottom; y > 0; y--) ring.push(grid.cellAt(0, y));
  return ring;
}
