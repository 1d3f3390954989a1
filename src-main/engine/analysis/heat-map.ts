import type { Cell } from '../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import { HEAT_BANDS, type HeatMap } from '../../../src-shared/maze/analysis';
import { Wave } from './wave';

/** Floods twice, first for the scale, which spares four bytes a cell for the distances. */
export function heatMap(grid: SquareGrid, from: Cell): HeatMap {
  const wave = new Wave(grid);
  const farthest = wave.spread([from]).steps;
  // A cell's band takes the place of its mark: the wave asks only that it is not 0.
  const bands = wave.marks.fill(0);
  wave.spread([from], (cell, steps) => {
    bands[cell] = 1 + Math.floor((steps * (HEAT_BANDS - 1)) / Math.max(1, farthest));
  });
  return { bands, farthest };
}
