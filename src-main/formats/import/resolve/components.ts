import { Wave } from '#main/engine/search/wave';
import { countDirections } from '#shared/grid/grid';
import type { SquareGrid } from '#shared/grid/square/square-grid';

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
