import type { Grid } from '#shared/grid/grid';
import type { Analysis } from '#shared/maze/analysis';
import type { MazeLayout } from '#shared/maze/maze';
import { Wave } from '../search/wave';
import { takeCensus } from './census';
import { rate, traceSolution } from './difficulty';

export function analyse({ grid, start, exits }: MazeLayout): Analysis {
  const { cells, passages, deadEnds, junctions } = takeCensus(grid);
  const wave = new Wave(grid);
  const solution = traceSolution(grid, start, exits, wave);
  // Waves from several exits may share a piece, so they do not tell how many pieces they covered.
  if (exits.length > 1) wave.footprints.fill(0);
  const pieces = (exits.length > 1 ? 0 : 1) + countUnreachedPieces(grid, wave);
  const figures = {
    width: grid.width,
    height: grid.height,
    cells,
    deadEnds,
    junctions,
    loops: passages - cells + pieces,
  };
  if (!solution) return figures;
  return {
    ...figures,
    solutionLength: solution.length,
    decisions: solution.decisions,
    difficulty: rate(solution.effort, cells),
  };
}

function countUnreachedPieces(grid: Grid, wave: Wave): number {
  let pieces = 0;
  for (let cell = 0, { size } = grid; cell < size; cell++) {
    if (wave.hasReached(cell) || grid.isSolid(cell)) continue;
    wave.spread([cell]);
    pieces++;
  }
  return pieces;
}
