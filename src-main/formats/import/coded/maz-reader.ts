import type { ForeignReader, ParsedMaze, ReadOptions, Source } from '#main/formats/reader';
import { checkSize } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { borderBits, fromWallCodes } from './wall-codes';

/** The maze sizes of the classic and the half-size micromouse contest. */
const SIDES = [16, 32];

export class MazReader implements ForeignReader {
  readonly id = 'maz';
  readonly summary = 'Binary micromouse .maz: a byte per cell, 16 x 16 or 32 x 32.';
  readonly maxBytes = 2 ** 20;

  /** The format has no signature. If a mouse has kept its own data in the upper bits, a closed border identifies it. */
  recognises({ bytes }: Source): boolean {
    if (bytes.length < 16 || bytes.length > 2048 || !bytes.some((byte) => byte > 0 && byte < 9)) return false;
    const side = Math.sqrt(bytes.length);
    const isClosed = (byte: number, at: number): boolean =>
      (borderBits(Math.floor(at / side), side - 1 - (at % side), side, side) & ~byte) === 0;
    return bytes.every((byte) => byte < 16) || (SIDES.includes(side) && bytes.every(isClosed));
  }

  read({ bytes }: Source, { name, maxSide }: ReadOptions): ParsedMaze {
    const side = Math.sqrt(bytes.length);
    if (!SIDES.includes(side)) throw new UserError('import.mazLength', { name, length: bytes.length });
    checkSize(side, side, maxSide);
    return { ...fromWallCodes(side, side, (x, y) => bytes[x * side + side - 1 - y]), usualEnds: 'micromouse' };
  }
}
