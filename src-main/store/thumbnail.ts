import { THUMBNAIL_SIDE, type Thumbnail } from '../../src-shared/ipc/records';
import { EAST_BITS, Grid, Hazard, SOUTH_BITS } from '../../src-shared/maze/grid';
import type { MazeData } from '../../src-shared/maze/maze';

export function thumbnailSide(side: number): number {
  return Math.min(side, THUMBNAIL_SIDE);
}

export function thumbnailOf(maze: MazeData): Thumbnail {
  const whole = new Grid(maze.width, maze.height, maze.cells);
  const part = Grid.walled(thumbnailSide(maze.width), thumbnailSide(maze.height));
  const { width, height, cells } = part;
  const edge = (centre: number, span: number, side: number): number =>
    Math.max(0, Math.min(centre - (span >> 1), side - span));
  const left = edge(whole.xOf(maze.start), width, whole.width);
  const top = edge(whole.yOf(maze.start), height, whole.height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // No passage may lead into the frame.
      const dropped = Hazard.Trap | (x === width - 1 ? EAST_BITS : 0) | (y === height - 1 ? SOUTH_BITS : 0);
      cells[part.cellAt(x, y)] = whole.cells[whole.cellAt(left + x, top + y)] & ~dropped;
    }
  }
  return { width, height, cells };
}
