import type { GridKind } from '#shared/grid/build';
import type { Hazard } from '#shared/grid/grid';
import type { Analysis } from '#shared/maze/analysis';
import type { Maze, MazeGrid } from '#shared/maze/maze';
import type { PieceField } from '#shared/pieces/kind';
import { byField, HAZARD_KINDS, LISTED_KINDS } from '#shared/pieces/pieces';
import { analyse } from './analyse';

/** The analysis, with counts of what the maze holds. The console's `info` and the library's `analyse` return it. */
export interface Info extends Analysis, Record<'health' | PieceField, number> {
  readonly grid: GridKind;
  readonly floors: number;
  readonly stairs: number;
  readonly crossings: number;
}

export function infoOf(maze: Maze): Info {
  const { build } = maze.grid;
  return {
    ...analyse(maze),
    ...byField(HAZARD_KINDS, ({ hazard }) => countHazards(maze.grid, hazard)),
    health: maze.pieces.health,
    ...byField(LISTED_KINDS, (kind) => maze.pieces.of(kind).length),
    grid: build?.kind ?? 'square',
    floors: build?.floors ?? 1,
    stairs: build?.stairs?.length ?? 0,
    crossings: build?.bridges?.flat().length ?? 0,
  };
}

function countHazards(grid: MazeGrid, hazard?: Hazard): number {
  let count = 0;
  for (let cell = 0, { size } = grid; cell < size; cell++) if (grid.hazardAt(cell) === hazard) count++;
  return count;
}
