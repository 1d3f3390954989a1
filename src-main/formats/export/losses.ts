import { EAST_WEAK, HAZARD_BITS, SOUTH_WEAK } from '../../../src-shared/maze/grid';
import type { Maze } from '../../../src-shared/maze/maze';
import type { Remark } from '../../../src-shared/text/remark';
import { countFloor } from '../../generators/floor';
import type { MazeWriter } from '../writer';

/** All that the writer's file will lack of this maze. */
export function lossesOf(writer: MazeWriter, maze: Maze): Remark[] {
  const dropsHazards = !writer.keepsHazards && hasHazards(maze);
  const hazards: Remark[] = dropsHazards ? [{ key: 'printing.drops.hazards', values: { format: writer.id } }] : [];
  return [...hazards, ...(writer.losses?.(maze) ?? [])];
}

export function solidCellLosses(format: string, { grid }: Maze): Remark[] {
  return countFloor(grid) < grid.area ? [{ key: 'printing.drops.solid', values: { format } }] : [];
}

function hasHazards({ grid: { cells } }: Maze): boolean {
  const bits = HAZARD_BITS | EAST_WEAK | SOUTH_WEAK;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] & bits) return true;
  return false;
}
