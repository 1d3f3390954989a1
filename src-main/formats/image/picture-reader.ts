import { DELTA_X, DELTA_Y, DIRECTIONS } from '../../../src-shared/maze/direction';
import type { Cell, Grid } from '../../../src-shared/maze/grid';
import { checkSize } from '../../../src-shared/maze/maze';
import type { Remark } from '../../../src-shared/text/remark';
import { UserError } from '../../../src-shared/text/user-error';
import type { Draft } from '../draft';
import type { DraftReader, ReadOptions, Source } from '../format';
import { tileGrid } from '../importing/tiles';
import { decodeBmp, isBmp } from './bmp';
import { wipeCaptions } from './captions';
import { takeSpots } from './marks';
import { decodePng } from './png';
import { isPng } from './png-chunks';
import { Shade, type Shades, shadesOf } from './shades';
import { findTiling, type Tiling } from './tiling';

/** Room for the largest maze, scaled. It keeps a picture one pixel high from costing more than a square one. */
const MAX_PICTURE_SIDE = 100_000;

export class PictureReader implements DraftReader {
  readonly id = 'picture';
  readonly summary = 'A PNG or BMP with dark walls, a pixel per tile or scaled.';
  readonly maxBytes = 128 * 2 ** 20;

  recognises({ bytes }: Source): boolean {
    return isPng(bytes) || isBmp(bytes);
  }

  read({ bytes }: Source, { name, maxSide, invert = false }: ReadOptions): Draft {
    if (!isPng(bytes) && !isBmp(bytes)) throw new UserError('import.notThat', { name, format: this.id });
    const pixels = isPng(bytes) ? decodePng(bytes) : decodeBmp(bytes);
    checkSize(pixels.width, pixels.height, MAX_PICTURE_SIDE);
    // Inverted here, because the margin and the scale are measured on the walls.
    const picture = shadesOf(pixels, invert);
    const remarks: Remark[] = wipeCaptions(picture) ? [{ key: 'importing.caption' }] : [];
    const tiling = findTiling(picture);
    if (!tiling) throw new UserError('import.noWalls', { name });
    const [xs, ys] = [centresOf(tiling.columns), centresOf(tiling.rows)];
    checkSize(xs.length, ys.length, maxSide);
    const isInk = (x: number, y: number): boolean => picture.shades[ys[y] * picture.width + xs[x]] === Shade.Wall;
    const grid = tileGrid(xs.length, ys.length, tiling.fit === 'lattice' ? withPosts(isInk) : isInk);
    if (grid.area !== picture.shades.length) {
      const values = { width: grid.width, height: grid.height, across: picture.width, down: picture.height };
      remarks.push({ key: tiling.fit === 'exact' ? 'importing.scaled' : 'importing.uneven', values });
    }
    return {
      grid,
      unit: 'tiles',
      ...findMarks(picture, tiling, grid),
      usualEnds: 'corners',
      inverted: invert,
      remarks,
    };
  }
}

/** Smoothing can round a post away, which would open a way round the corner. One stands wherever a wall ends. */
function withPosts(isInk: (x: number, y: number) => boolean): typeof isInk {
  const endsWall = (x: number, y: number): boolean =>
    DIRECTIONS.some((way) => isInk(x + DELTA_X[way], y + DELTA_Y[way]));
  return (x, y) => isInk(x, y) || (x % 2 === 0 && y % 2 === 0 && endsWall(x, y));
}

function centresOf(edges: readonly number[]): number[] {
  return edges.slice(1).map((end, at) => (edges[at] + end - 1) >> 1);
}

/** Green starts and red ends. Blue stands in for whichever of the two is missing. */
function findMarks(picture: Shades, { columns, rows }: Tiling, grid: Grid): Pick<Draft, 'starts' | 'exits'> {
  const widest = columns.reduce((most, edge, at) => Math.max(most, edge - (columns[at - 1] ?? edge)), 1);
  const reach = widest === 1 ? 1 : 2 * widest;
  // A mark in the margin belongs to the tile beside it.
  const tileOf = (edges: readonly number[], at: number): number =>
    edges.slice(1, -1).filter((edge) => edge <= at).length;
  const [green, red, blue] = [Shade.Green, Shade.Red, Shade.Blue].map((shade): Cell[] => {
    const cells = takeSpots(picture, shade, reach).map(([x, y]) => grid.cellAt(tileOf(columns, x), tileOf(rows, y)));
    return [...new Set(cells)].filter((cell) => grid.isFloor(cell));
  });
  if (green.length > 0) return { starts: green, exits: red.length > 0 ? red : blue };
  return { starts: red.length > 0 ? blue : [], exits: red };
}
