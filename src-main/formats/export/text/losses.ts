import { EAST_WEAK, HAZARD_BITS, SOUTH_WEAK } from '../../../../src-shared/grid/square/square-grid';
import type { Maze } from '../../../../src-shared/maze/maze';
import type { Remark } from '../../../../src-shared/text/remark';
import { countFloor } from '../../../engine/carving/floor';
import { MAX_DRAWN_BYTES } from '../../import/drawn/page';
import type { MazeWriter, WriteOptions } from '../../writer';

/** All that the writer's file will lack of this maze. */
export function lossesOf(writer: MazeWriter, maze: Maze, options?: WriteOptions): Remark[] {
  const dropsHazards = !writer.keepsHazards && hasHazards(maze);
  const hazards: Remark[] = dropsHazards ? [{ key: 'printing.drops.hazards', values: { format: writer.id } }] : [];
  return [...hazards, ...(writer.losses?.(maze, options) ?? [])];
}

export function solidCellLosses(format: string, { grid }: Maze): Remark[] {
  return countFloor(grid) < grid.area ? [{ key: 'printing.drops.solid', values: { format } }] : [];
}

/** For a drawing in text of 2H+1 lines, each of which has at most so many bytes for a cell, and one post more. */
export function readBackLosses(format: string, { grid }: Maze, bytesPerCell: number): Remark[] {
  const bytes = (2 * grid.height + 1) * (grid.width + 1) * bytesPerCell;
  return bytes > MAX_DRAWN_BYTES ? [{ key: 'printing.drops.tooLarge', values: { format } }] : [];
}

function hasHazards({ grid: { cells } }: Maze): boolean {
  const bits = HAZARD_BITS | EAST_WEAK | SOUTH_WEAK;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] & bits) return true;
  return false;
}
