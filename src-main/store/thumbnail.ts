import { Hazard } from '../../src-shared/grid/grid';
import { EAST_BITS, SOUTH_BITS, SquareGrid } from '../../src-shared/grid/square/square-grid';
import { SHAPE_THUMBNAIL_SIDE, THUMBNAIL_SIDE, type Thumbnail } from '../../src-shared/ipc/records';
import type { MazeData } from '../../src-shared/maze/maze';

type Size = Pick<MazeData, 'width' | 'height'>;

function cropOf({ width, height }: Size, side = THUMBNAIL_SIDE): Size {
  return { width: Math.min(width, side), height: Math.min(height, side) };
}

/** The size of a maze's stored thumbnail, by its length. Undefined if that fits neither the maze nor its crop. */
export function thumbnailSize(maze: Size, length: number): Size | undefined {
  const sizes = [cropOf(maze), cropOf(maze, SHAPE_THUMBNAIL_SIDE)];
  return sizes.find(({ width, height }) => SquareGrid.byteLength(width, height) === length);
}

export function thumbnailOf(maze: MazeData): Thumbnail {
  const whole = new SquareGrid(maze.width, maze.height, maze.cells);
  const isSmallShape = maze.recipe?.mask !== undefined && Math.max(maze.width, maze.height) <= SHAPE_THUMBNAIL_SIDE;
  const size = isSmallShape ? maze : cropOf(maze);
  const part = SquareGrid.walled(size.width, size.height);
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
