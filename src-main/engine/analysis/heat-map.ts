import type { Cell, Grid } from '#shared/grid/grid';
import { HEAT_BANDS, type HeatMap } from '#shared/maze/analysis';
import { Wave } from '../search/wave';

/** Floods twice, first only to find the greatest distance, so that no distances need to be stored. */
export function heatMap(grid: Grid, from: Cell): HeatMap {
  const flood = new Wave(grid);
  const farthest = flood.stepsToSource(flood.spread([from]).last);
  const bands = new Uint8Array(grid.size);
  flood.flags.fill(0);
  flood.spread([from], {
    visit(cell, steps) {
      bands[cell] = 1 + Math.floor((steps * (HEAT_BANDS - 1)) / Math.max(1, farthest));
    },
  });
  return { bands, farthest };
}
