import { checkEditable } from '#shared/editor/sheet';
import type { Verdict } from '#shared/ipc/editing';
import { Maze, type MazeData } from '#shared/maze/maze';
import { type Recarving, recarve } from '../engine/editing/recarve';
import { verdictOn } from '../engine/editing/verdict';

export const EDITOR_TASKS = {
  verdict: (maze: MazeData): Verdict => verdictOn(draftFrom(maze)),

  recarve({ maze, ...order }: Recarving & { maze: MazeData }): Uint8Array {
    const { grid, pieces } = draftFrom(maze);
    const paths = pieces.kinds.flatMap((kind) => (kind.shape === 'cell' ? [] : pieces.of(kind)));
    recarve(grid, { ...order, paths });
    return grid.cells;
  },
};

export function draftFrom(data: MazeData): Maze {
  checkEditable(data);
  return Maze.from(data);
}
