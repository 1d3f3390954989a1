import type { Cell, Grid } from '#shared/grid/grid';
import { HEAT_BANDS, type HeatMap } from '#shared/maze/analysis';
import { Wave } from '../search/wave';

/** Floods twice, first for the scale, which spares three bytes a cell for the distances. */
export function heatMap(grid: Grid, from: Cell): HeatMap {
  const wave = new Wave(grid);
  const farthest = wave.stepsToSource(wave.spread([from]).last);
  const bands = new Uint8Array(grid.size);
  wave.footprints.fill(0);
  wave.spread([from], {
    visit(cell, steps) {
      bands[cell] = 1 + Math.floor((steps * (HEAT_BANDS - 1)) / Math.max(1, farthest));
    },
  });
  return { bands, farthest };
}
