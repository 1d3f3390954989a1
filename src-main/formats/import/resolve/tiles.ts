import { MAX_DRAWN_CELLS } from '#main/formats/reader';
import { SOLID, SquareGrid } from '#shared/grid/square/square-grid';
import { UserError } from '#shared/text/user-error';

/** Allows two tiles per cell plus one, since a maze with more tiles than `maxSide` is thinned afterwards. */
export function checkTileCount(width: number, height: number, maxSide: number): void {
  if (Math.max(width, height) > 2 * maxSide + 1)
    throw new UserError('maze.tooLarge', { width, height, limit: maxSide });
  if (width * height > MAX_DRAWN_CELLS) {
    throw new UserError('maze.tooLarge', { width, height, limit: Math.sqrt(MAX_DRAWN_CELLS) });
  }
}

/** A cell per tile, with a passage between all neighbouring floor tiles. */
export function tileGrid(width: number, height: number, isWall: (x: number, y: number) => boolean): SquareGrid {
  const grid = SquareGrid.walled(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (isWall(x, y)) grid.cells[grid.cellAt(x, y)] = SOLID;
  }
  grid.openFloor();
  return grid;
}
