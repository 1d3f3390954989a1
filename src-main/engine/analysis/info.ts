import type { GridKind } from '#shared/grid/build';
import { Hazard } from '#shared/grid/grid';
import type { Analysis } from '#shared/maze/analysis';
import type { Maze, MazeGrid } from '#shared/maze/maze';
import { analyse } from './analyse';

/** The analysis, with counts of what the maze holds. The console's `info` and the library's `analyse` return it. */
export interface Info extends Analysis, Record<'health' | 'keys' | 'potions' | 'gems' | 'patrols', number> {
  readonly monsters: number;
  readonly traps: number;
  readonly grid: GridKind;
  readonly floors: number;
  readonly stairs: number;
  readonly crossings: number;
}

export function infoOf(maze: Maze): Info {
  const { health, keys, potions, gems, patrols } = maze.pieces;
  const { build } = maze.grid;
  return {
    ...analyse(maze),
    monsters: countHazards(maze.grid, Hazard.Monster),
    traps: countHazards(maze.grid, Hazard.Trap),
    health,
    keys: keys.length,
    potions: potions.length,
    gems: gems.length,
    patrols: patrols.length,
    grid: build?.kind ?? 'square',
    floors: build?.floors ?? 1,
    stairs: build?.stairs?.length ?? 0,
    crossings: build?.bridges?.flat().length ?? 0,
  };
}

function countHazards(grid: MazeGrid, hazard: Hazard): number {
  let count = 0;
  for (let cell = 0, { size } = grid; cell < size; cell++) if (grid.hazardAt(cell) === hazard) count++;
  return count;
}
