import { SOLID, SquareGrid } from '#shared/grid/square/square-grid';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { MazeGrid } from '#shared/maze/maze';
import { PICTURE_MASK, type Recipe } from '#shared/maze/recipe';
import { UserError } from '#shared/text/user-error';
import { countFloor } from '../carving/floor';
import { IslandJoiner } from './islands';
import { outlineOf } from './outlines';
import { type Picture, Silhouette } from './silhouette';

/** As much as the smallest rectangle has. */
const LEAST_FLOOR = 4;
/** A picture is sampled this much finer than the cells, where those do not lie on its squares. */
const FINER = 2;

/** One walled floor for a generator to carve: solid outside the mask, and in one piece. */
export function layFloor({ width, height, grid: kind = 'square', mask }: Recipe, picture?: Picture): MazeGrid {
  const grid = kind === 'square' ? SquareGrid.walled(width, height) : TiledGrid.walled(width, height, { kind });
  if (mask === undefined) return grid;
  if (mask === PICTURE_MASK && !picture) throw new UserError('recipe.noPicture');
  const shown = mask === PICTURE_MASK ? picture : undefined;
  if (grid instanceof SquareGrid) cutSquares(grid, mask, shown);
  else cutTiles(grid, mask, shown);
  if (countFloor(grid) < LEAST_FLOOR)
    throw new UserError(shown ? 'recipe.emptyPicture' : 'recipe.emptyOutline', {
      mask,
      width,
      height,
      limit: LEAST_FLOOR,
    });
  new IslandJoiner(grid).join();
  return grid;
}

function cutSquares(grid: SquareGrid, mask: string, picture?: Picture): void {
  const { width, height } = grid;
  const figure = picture ? new Silhouette(picture, width, height) : outlineOf(mask);
  const isFloor = (x: number, y: number): boolean =>
    figure instanceof Silhouette
      ? figure.covers(x, y)
      : figure.contains((2 * x + 1 - width) / width, (2 * y + 1 - height) / height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (!isFloor(x, y)) grid.cells[grid.cellAt(x, y)] = SOLID;
  }
}

/** A cell is inside if its centre is. */
function cutTiles(grid: TiledGrid, mask: string, picture?: Picture): void {
  const { tiling } = grid;
  const { width, height } = tiling;
  const figure = picture
    ? new Silhouette(picture, Math.ceil(FINER * width), Math.ceil(FINER * height))
    : outlineOf(mask);
  const byCentre = (tile: number): boolean => {
    const { x, y } = tiling.centre(tile);
    if (figure instanceof Silhouette) return figure.covers(Math.floor(FINER * x), Math.floor(FINER * y));
    return figure.contains((2 * x) / width - 1, (2 * y) / height - 1);
  };
  const isFloor = tiling.cleanOutline(mask) ?? byCentre;
  for (let tile = 0; tile < tiling.count; tile++) if (!isFloor(tile)) grid.makeSolid(tile + 1);
}
