import { Projection } from '../../../../src-shared/grid/projection';
import { checkSize } from '../../../../src-shared/maze/maze';
import type { Remark } from '../../../../src-shared/text/remark';
import { UserError } from '../../../../src-shared/text/user-error';
import { decodeIndexedPng, decodePng, isPng } from '../../png/decode';
import type { Draft, DraftReader, ReadOptions, Source } from '../../reader';
import { checkTileCount } from '../draft/tiles';
import { interpretPixels, Trust, trustIn } from './lattice/interpret';
import { findMarks } from './lattice/marks';
import { shapeIn } from './lattice/surroundings';
import { decodeBmp, isBmp } from './pixels/bmp';
import { makeOpaque, type Raster } from './pixels/raster';
import { Shade, shadesOf } from './pixels/shades';
import { type FoundFreeForm, type FoundLattice, findMaze } from './search';

/** Room for the largest maze, scaled. It keeps a picture one pixel high from costing more than a square one. */
const MAX_PICTURE_SIDE = 100_000;

export class PictureReader implements DraftReader {
  readonly maxBytes = 128 * 2 ** 20;

  /** `pixels` only settles what `picture` refuses, and so waits to be named. */
  constructor(
    readonly id: 'picture' | 'pixels',
    readonly summary: string,
  ) {}

  recognises({ bytes, pixels }: Source): boolean {
    return this.id === 'picture' && (pixels !== undefined || isPng(bytes) || isBmp(bytes));
  }

  read({ bytes, pixels }: Source, { name, maxSide, invert }: ReadOptions): Draft {
    if (!pixels && !isPng(bytes) && !isBmp(bytes)) throw new UserError('import.notThat', { name, format: this.id });
    const raster = pixels ?? (isPng(bytes) ? (decodeIndexedPng(bytes) ?? decodePng(bytes)) : decodeBmp(bytes));
    checkSize(raster.width, raster.height, MAX_PICTURE_SIDE);
    makeOpaque(raster);
    const found = this.id === 'pixels' ? pixelByPixel(raster, invert ?? false) : findMaze(raster, invert);
    if (found === 'several') throw new UserError('import.severalMazes', { name });
    if (!found) {
      const hasWalls = shadesOf(raster, invert ?? false).shades.includes(Shade.Wall);
      throw new UserError(hasWalls ? 'import.noMaze' : 'import.noWalls', { name });
    }
    const draft = 'form' in found ? freeFormDraft(found, raster) : latticeDraft(found, raster, maxSide);
    const light: Remark[] = draft.inverted && !invert ? [{ key: 'importing.lightWalls' }] : [];
    return { ...draft, remarks: [...light, ...(draft.remarks ?? [])] };
  }
}

function pixelByPixel(raster: Raster, invert: boolean): FoundLattice | undefined {
  const reading = interpretPixels(raster, invert);
  return reading && { reading, projection: Projection.scaling(1) };
}

function latticeDraft({ reading, projection, after }: FoundLattice, raster: Raster, maxSide: number): Draft {
  const { grid, tiling, isExact } = reading;
  checkTileCount(grid.width, grid.height, maxSide);
  const marks = findMarks(reading);
  const shape = tiling.isLattice ? shapeIn(grid, [...marks.starts, ...marks.exits]) : undefined;
  const remarks: Remark[] = [];
  if (reading.wallShades.some((shade) => shade !== Shade.Faint)) remarks.push({ key: 'importing.colouredWalls' });
  if (after) remarks.push({ key: `importing.${after}` });
  if (grid.area !== reading.picture.shades.length) {
    const values = { width: grid.width, height: grid.height, across: raster.width, down: raster.height };
    remarks.push({ key: isExact ? 'importing.scaled' : 'importing.uneven', values });
  }
  if (shape) remarks.push({ key: 'importing.shape' });
  if (!isExact && trustIn(reading) === Trust.None) remarks.push({ key: 'importing.doubt' });
  const [columns, rows] = [tiling.columns, tiling.rows].map((edges) =>
    edges.slice(1).map((end, at) => (edges[at] + end) / 2),
  );
  const [from, to] = tiling.columns
    .slice(Number(tiling.hasRooms))
    .slice(0, 2)
    .map((x) => projection.apply({ x, y: 0 }));
  const corridor = Math.hypot(to.x - from.x, to.y - from.y);
  return {
    grid: shape?.grid ?? grid,
    unit: 'tiles',
    ...marks,
    gaps: shape?.doors,
    usualEnds: 'corners',
    inverted: reading.hasLightWalls,
    remarks,
    picture: { raster, map: { columns, rows, matrix: projection.matrix, corridor }, isFreeForm: false },
  };
}

function freeFormDraft(found: FoundFreeForm, raster: Raster): Draft {
  const { form, projection, corridor, hasLightWalls } = found;
  const { grid, starts, exits, gaps, centre } = form;
  const remarks: Remark[] = [{ key: 'importing.freeForm', values: { width: grid.width, height: grid.height } }];
  const marked = starts.length + exits.length;
  const role = exits.length > 0 ? 'start' : 'exit';
  if (centre !== undefined) {
    remarks.push({ key: `importing.${role}.centre`, values: { place: grid.pointOf(centre).join(',') } });
  } else if (marked < 2 && marked + gaps.length !== 2) remarks.push({ key: 'importing.endsUnknown' });
  const [columns, rows] = [grid.width, grid.height].map((length) => Array.from({ length }, (_, at) => at + 0.5));
  return {
    grid,
    unit: 'tiles',
    starts,
    exits,
    ...(centre !== undefined && { [`${role}s`]: [centre] }),
    gaps,
    usualEnds: 'corners',
    inverted: hasLightWalls,
    remarks,
    picture: { raster, map: { columns, rows, matrix: projection.matrix, corridor }, isFreeForm: true },
  };
}
