import { SOLID, SquareGrid } from '../../../src-shared/grid/square/square-grid';
import { PICTURE_MASK, type Recipe } from '../../../src-shared/maze/recipe';
import { UserError } from '../../../src-shared/text/user-error';
import { countFloor } from '../carving/floor';
import { IslandJoiner } from './islands';
import { OUTLINES } from './outlines';
import { type Picture, Silhouette } from './silhouette';

/** As much as the smallest rectangle has. */
const LEAST_FLOOR = 4;

type Shape = (x: number, y: number) => boolean;

/** The walled grid for a generator to carve: solid outside the mask, and in one piece. */
export function layFloor({ width, height, mask }: Recipe, picture?: Picture): SquareGrid {
  const grid = SquareGrid.walled(width, height);
  if (mask === undefined) return grid;
  const isFloor = shapeOf(mask, grid, picture);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (!isFloor(x, y)) grid.cells[grid.cellAt(x, y)] = SOLID;
  }
  if (countFloor(grid) < LEAST_FLOOR) {
    const code = mask === PICTURE_MASK ? 'recipe.emptyPicture' : 'recipe.emptyOutline';
    throw new UserError(code, { mask, width, height, limit: LEAST_FLOOR });
  }
  new IslandJoiner(grid).join();
  return grid;
}

function shapeOf(mask: string, { width, height }: SquareGrid, picture?: Picture): Shape {
  if (mask !== PICTURE_MASK) {
    const outline = OUTLINES.get(mask);
    return (x, y) => outline.contains((2 * x + 1 - width) / width, (2 * y + 1 - height) / height);
  }
  if (!picture) throw new UserError('recipe.noPicture');
  const silhouette = new Silhouette(picture, width, height);
  return (x, y) => silhouette.covers(x, y);
}
