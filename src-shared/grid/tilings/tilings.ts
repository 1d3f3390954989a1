import { UserError } from '#shared/text/user-error';
import { type GridKind, MAX_FLOORS, MAX_TILED_CELLS, radiusOfSide } from '../build';
import { Hexagons } from './hexagons';
import { Rings } from './rings';
import { Squares } from './squares';
import type { Tiling } from './tiling';
import { Triangles } from './triangles';

const TILINGS: Readonly<Record<GridKind, (width: number, height: number) => Tiling>> = {
  square: (width, height) => new Squares(width, height),
  hex: (width, height) => new Hexagons(width, height),
  triangle: (width, height) => new Triangles(width, height),
  polar: (width) => new Rings(radiusOfSide(width)),
};

/** Allocates almost nothing, so it can also check a size: it throws if the grid would be too large. */
export function tilingOf(kind: GridKind, width: number, height: number, floors = 1): Tiling {
  if (!Number.isInteger(floors) || floors < 1 || floors > MAX_FLOORS)
    throw new UserError('grid.badFloors', { floors, limit: MAX_FLOORS });
  if (kind === 'polar' && (width !== height || width % 2 === 0 || width < 3))
    throw new UserError('grid.notRound', { width, height });
  const tiling = TILINGS[kind](width, height);
  const cells = tiling.count * floors;
  if (cells > MAX_TILED_CELLS) throw new UserError('grid.tooManyCells', { cells, limit: MAX_TILED_CELLS });
  return tiling;
}
