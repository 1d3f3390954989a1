import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import type { Analysis } from '../../../src-shared/maze/analysis';
import type { Maze } from '../../../src-shared/maze/maze';
import { takeCensus } from './census';
import { rate, traceSolution } from './difficulty';
import { Wave } from './wave';

export function analyse({ grid, start, exits }: Maze): Analysis {
  const { cells, passages, deadEnds, junctions } = takeCensus(grid);
  const wave = new Wave(grid);
  const solution = traceSolution(grid, start, exits, wave);
  // Waves from several exits may share a piece, so they do not tell how many pieces they covered.
  if (exits.length > 1) wave.marks.fill(0);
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

function countUnreachedPieces(grid: SquareGrid, wave: Wave): number {
  const { marks } = wave;
  let pieces = 0;
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] || grid.isSolid(cell)) continue;
    wave.spread([cell]);
    pieces++;
  }
  return pieces;
}
