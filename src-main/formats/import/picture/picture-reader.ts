import { checkSize } from '../../../../src-shared/maze/maze';
import type { Remark } from '../../../../src-shared/text/remark';
import { UserError } from '../../../../src-shared/text/user-error';
import { decodeIndexedPng, decodePng, type IndexedPixels, isPng, type Pixels } from '../../png/decode';
import type { Draft, DraftReader, ReadOptions, Source } from '../../reader';
import { checkTileCount } from '../draft/tiles';
import { decodeBmp, isBmp } from './bmp';
import { type Interpretation, interpret, interpretPixels } from './interpret';
import { findMarks } from './marks';
import { otherShapeOf } from './other-shapes';
import { Shade, shadesOf } from './shades';
import { shapeIn } from './surroundings';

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

  read({ bytes, pixels: decoded }: Source, { name, maxSide, invert }: ReadOptions): Draft {
    if (!decoded && !isPng(bytes) && !isBmp(bytes)) throw new UserError('import.notThat', { name, format: this.id });
    const pixels = decoded ?? (isPng(bytes) ? (decodeIndexedPng(bytes) ?? decodePng(bytes)) : decodeBmp(bytes));
    checkSize(pixels.width, pixels.height, MAX_PICTURE_SIDE);
    const reading = this.id === 'pixels' ? interpretPixels(pixels, invert ?? false) : interpret(pixels, invert);
    if (!reading) throw refusal(pixels, name, invert ?? false);
    checkTileCount(reading.grid.width, reading.grid.height, maxSide);
    const marks = findMarks(reading);
    const shape = reading.tiling.isLattice ? shapeIn(reading.grid, [...marks.starts, ...marks.exits]) : undefined;
    return {
      grid: shape?.grid ?? reading.grid,
      unit: 'tiles',
      ...marks,
      gaps: shape?.doors,
      usualEnds: 'corners',
      inverted: reading.hasLightWalls,
      remarks: [...remarksOn(reading, invert), ...(shape ? [{ key: 'importing.shape' } as const] : [])],
    };
  }
}

function refusal(pixels: Pixels | IndexedPixels, name: string, invert: boolean): UserError {
  const picture = shadesOf(pixels, invert);
  if (!picture.shades.includes(Shade.Wall)) return new UserError('import.noWalls', { name });
  return new UserError(`import.notSquare.${otherShapeOf(picture) ?? 'unknown'}`, { name });
}

function remarksOn({ picture, grid, ...reading }: Interpretation, invert: boolean | undefined): Remark[] {
  const remarks: Remark[] = [];
  if (reading.hasLightWalls && !invert) remarks.push({ key: 'importing.lightWalls' });
  if (reading.wallShades.some((shade) => shade !== Shade.Faint)) remarks.push({ key: 'importing.colouredWalls' });
  if (reading.hasCaption) remarks.push({ key: 'importing.caption' });
  if (grid.area !== picture.shades.length) {
    const values = { width: grid.width, height: grid.height, across: picture.width, down: picture.height };
    remarks.push({ key: reading.isExact ? 'importing.scaled' : 'importing.uneven', values });
  }
  return remarks;
}
