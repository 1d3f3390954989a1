import { SOLID, SquareGrid } from '#shared/grid/square/square-grid';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { MazeGrid } from '#shared/maze/maze';
import { PICTURE_MASK, type Recipe } from '#shared/maze/recipe';
import { UserError } from '#shared/text/user-error';
import { countFloor } from '../carving/floor';
import { IslandJoiner } from './islands';
import { outlineOf } from './outlines';
import { type MaskPicture, Silhouette } from './silhouette';

/** The number of cells in the smallest maze, 2 x 2. */
const FEWEST_CELLS = 4;
/** On grids that are not square, a picture is sampled this many times finer than the cells. */
const FINER = 2;

/** A one-floor grid for a generator to carve: all walls closed, solid outside the mask, and the rest connected. */
export function layFloor({ width, height, grid: kind = 'square', mask }: Recipe, picture?: MaskPicture): MazeGrid {
  const grid = kind === 'square' ? SquareGrid.walled(width, height) : TiledGrid.walled(width, height, { kind });
  if (mask === undefined) return grid;
  if (mask === PICTURE_MASK && !picture) throw new UserError('recipe.noPicture');
  const shown = mask === PICTURE_MASK ? picture : undefined;
  if (grid instanceof SquareGrid) cutSquares(grid, mask, shown);
  else cutTiles(grid, mask, shown);
  if (countFloor(grid) < FEWEST_CELLS) {
    const values = { mask, width, height, limit: FEWEST_CELLS };
    throw new UserError(shown ? 'recipe.emptyPicture' : 'recipe.emptyOutline', values);
  }
  new IslandJoiner(grid).join();
  return grid;
}

function cutSquares(grid: SquareGrid, mask: string, picture?: MaskPicture): void {
  const { width, height } = grid;
  const shape = picture ? new Silhouette(picture, width, height) : outlineOf(mask);
  const isFloor = (x: number, y: number): boolean =>
    shape instanceof Silhouette
      ? shape.covers(x, y)
      : shape.contains((2 * x + 1 - width) / width, (2 * y + 1 - height) / height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (!isFloor(x, y)) grid.cells[grid.cellAt(x, y)] = SOLID;
  }
}

/** A cell is inside if its centre is. */
function cutTiles(grid: TiledGrid, mask: string, picture?: MaskPicture): void {
  const { tiling } = grid;
  const { width, height } = tiling;
  const shape = picture
    ? new Silhouette(picture, Math.ceil(FINER * width), Math.ceil(FINER * height))
    : outlineOf(mask);
  const byCentre = (tile: number): boolean => {
    const { x, y } = tiling.centre(tile);
    if (shape instanceof Silhouette) return shape.covers(Math.floor(FINER * x), Math.floor(FINER * y));
    return shape.contains((2 * x) / width - 1, (2 * y) / height - 1);
  };
  const isFloor = tiling.exactOutline(mask) ?? byCentre;
  for (let tile = 0; tile < tiling.count; tile++) if (!isFloor(tile)) grid.makeSolid(tile + 1);
}
