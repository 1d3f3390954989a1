import type { Cell, Grid } from '../../../src-shared/maze/grid';
import { checkSize } from '../../../src-shared/maze/maze';
import type { Remark } from '../../../src-shared/text/remark';
import { UserError } from '../../../src-shared/text/user-error';
import type { Draft } from '../draft';
import type { DraftReader, ReadOptions, Source } from '../format';
import { tileGrid } from '../importing/tiles';
import { decodeBmp, isBmp } from './bmp';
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
    const tiling = findTiling(picture);
    if (!tiling) throw new UserError('import.noWalls', { name });
    const [xs, ys] = [centresOf(tiling.columns), centresOf(tiling.rows)];
    checkSize(xs.length, ys.length, maxSide);
    const grid = tileGrid(xs.length, ys.length, (x, y) => picture.shades[ys[y] * picture.width + xs[x]] === Shade.Wall);
    const remarks: Remark[] = [];
    if (grid.area !== picture.shades.length) {
      const values = { width: grid.width, height: grid.height, across: picture.width, down: picture.height };
      remarks.push({ key: tiling.isExact ? 'importing.scaled' : 'importing.uneven', values });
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
