import { countDirections } from '../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';

export interface Census {
  readonly cells: number;
  readonly passages: number;
  readonly deadEnds: number;
  readonly junctions: number;
}

export function takeCensus(grid: SquareGrid): Census {
  const byWays = new Int32Array(5);
  const { topLeft, bottomRight } = grid;
  for (let cell = topLeft; cell <= bottomRight; cell++) {
    if (!grid.isSolid(cell)) byWays[countDirections(grid.passages(cell))]++;
  }
  return {
    cells: byWays.reduce((sum, count) => sum + count, 0),
    passages: byWays.reduce((sum, count, ways) => sum + count * ways, 0) / 2,
    deadEnds: byWays[1],
    junctions: byWays[3] + byWays[4],
  };
}
