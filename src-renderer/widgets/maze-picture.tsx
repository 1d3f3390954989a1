import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SquareGrid } from '../../src-shared/grid/square/square-grid';
import type { Thumbnail } from '../../src-shared/ipc/records';
import { isTileMaze } from '../board/paint/tile-maze';
import { useShell } from './shell-context';

/** In CSS pixels. */
const SIDE = 104;

export function MazePicture({ maze }: { maze: Thumbnail }): VNode {
  const { board } = useShell();
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const grid = new SquareGrid(maze.width, maze.height, maze.cells);
    board.paintInto(ref.current as HTMLCanvasElement, SIDE, {
      grid,
      showsWeakWalls: true,
      showsBlocks: isTileMaze(grid),
      visibleHazard: (cell) => grid.hazardAt(cell),
    });
  }, [board, maze]);
  return <canvas ref={ref} class="maze-picture" />;
}
