import { Wave } from '#main/engine/search/wave';
import { MAX_DRAWN_CELLS } from '#main/formats/reader';
import { type Cell, countDirections } from '#shared/grid/grid';
import { SOLID, SquareGrid } from '#shared/grid/square/square-grid';
import { UserError } from '#shared/text/user-error';

/** Allows two tiles per cell plus one, since a maze with more tiles than `maxSide` is thinned afterwards. */
export function checkTileCount(width: number, height: number, maxSide: number): void {
  if (Math.max(width, height) > 2 * maxSide + 1)
    throw new UserError('maze.tooLarge', { width, height, limit: maxSide });
  if (width * height > MAX_DRAWN_CELLS) {
    throw new UserError('maze.tooLarge', { width, height, limit: Math.sqrt(MAX_DRAWN_CELLS) });
  }
}

/** A cell per tile, with a passage between all neighbouring floor tiles. */
export function tileGrid(width: number, height: number, isWall: (x: number, y: number) => boolean): SquareGrid {
  const grid = SquareGrid.walled(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (isWall(x, y)) grid.cells[grid.cellAt(x, y)] = SOLID;
  }
  grid.openFloor();
  return grid;
}

/** The connected components of a grid's floor. */
export interface FloorComponents {
  /** Each cell's component, counted from 1, or 0 for a solid cell. Indexed like `SquareGrid.cells`. */
  readonly labels: Uint32Array;
  /** The number of cells in each component. Component 1 is at index 0. */
  readonly sizes: readonly number[];
  /** How many passages could be closed without splitting a component. */
  readonly loops: number;
}

export function componentsOf(grid: SquareGrid): FloorComponents {
  const labels = new Uint32Array(grid.cells.length);
  const sizes: number[] = [];
  const wave = new Wave(grid);
  let loops = 0;
  const visit = (cell: number): void => {
    labels[cell] = sizes.length + 1;
    // Loops are passages - cells + components. Each passage is seen from both of its cells.
    loops += countDirections(grid.passages(cell)) / 2 - 1;
  };
  for (let first = grid.topLeft, last = grid.bottomRight; first <= last; first++) {
    if (!grid.isSolid(first) && !labels[first]) sizes.push(wave.spread([first], { visit }).visited);
  }
  return { labels, sizes, loops: loops + sizes.length };
}

export function largestOf({ sizes }: FloorComponents): number {
  return 1 + sizes.reduce((best, size, at) => (size > sizes[best] ? at : best), 0);
}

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
