import { countDirections, type Grid } from '#shared/grid/grid';

export interface CellCounts {
  readonly cells: number;
  readonly passages: number;
  readonly deadEnds: number;
  readonly junctions: number;
}

export function countCells(grid: Grid): CellCounts {
  const byWays = new Int32Array(grid.degree + 1);
  for (let cell = 0, { size } = grid; cell < size; cell++) {
    if (!grid.isSolid(cell)) byWays[countDirections(grid.passages(cell))]++;
  }
  return {
    cells: byWays.reduce((sum, count) => sum + count, 0),
    passages: byWays.reduce((sum, count, ways) => sum + count * ways, 0) / 2,
    deadEnds: byWays[1],
    junctions: byWays.subarray(3).reduce((sum, count) => sum + count, 0),
  };
}
