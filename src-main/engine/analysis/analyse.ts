import type { Grid } from '#shared/grid/grid';
import type { Analysis } from '#shared/maze/analysis';
import type { MazeLayout } from '#shared/pieces/position';
import { Wave } from '../search/wave';
import { countCells } from './cell-counts';
import { rate, traceSolution } from './difficulty';

export function analyse({ grid, start, exits }: MazeLayout): Analysis {
  const { cells, passages, deadEnds, junctions } = countCells(grid);
  const flood = new Wave(grid);
  const solution = traceSolution(grid, start, exits, flood);
  // Flood fills from several exits may cover the same region, so the regions must be counted afresh.
  if (exits.length > 1) flood.flags.fill(0);
  const regions = (exits.length > 1 ? 0 : 1) + countUnreachedRegions(grid, flood);
  const loops = passages - cells + regions;
  const figures = { width: grid.width, height: grid.height, cells, deadEnds, junctions, loops };
  if (!solution) return figures;
  const { length, decisions, effort } = solution;
  return { ...figures, solutionLength: length, decisions, difficulty: rate(effort, cells) };
}

function countUnreachedRegions(grid: Grid, flood: Wave): number {
  let regions = 0;
  for (let cell = 0, { size } = grid; cell < size; cell++) {
    if (flood.hasReached(cell) || grid.isSolid(cell)) continue;
    flood.spread([cell]);
    regions++;
  }
  return regions;
}
