import { buffer } from 'node:stream/consumers';
import { encode } from 'fast-png';
import PDFDocument from 'pdfkit';

/** One way winds through all of it. It has four gaps at its sides, so nothing tells which two are its ends. */
export const FOUR_GAPS = [
  '+-+-+-+-+-+-+',
  '             ',
  '+-+-+-+-+-+ +',
  '|           |',
  '+ +-+-+-+-+-+',
  '|           |',
  '+-+-+-+-+-+ +',
  '|           |',
  '+ +-+-+-+-+-+',
  '             ',
  '+-+-+-+-+-+-+',
].join('\n');

/** The same with only the gaps at the top left and the bottom right. */
export const TWO_GAPS = FOUR_GAPS.replace(/^ {13}$/m, '            |').replace(/^ {13}$/m, '|            ');

/** The 0s join its ends, and so do the 1s. */
export const EITHER_WAY = ['S,1,1,1,1', '0,1,1,1,1', '0,0,1,1,1', '0,0,0,1,1', '0,0,0,0,E'].join('\n');

/* In pixels. */
const CELL = 40;
const HALF_WALL = 2;
export const PICTURE = { width: 8 * CELL, height: 7 * CELL };

/** The middle of a cell in the picture of `FOUR_GAPS`. Halves name its sides. */
export function pixelOfCell(x: number, y: number): [number, number] {
  return [(x + 1.5) * CELL, (y + 1.5) * CELL];
}

/** A drawing of the size of `FOUR_GAPS` as a PNG, in black on white with a margin of one cell. */
export function pictureOf(drawing: string): Uint8Array {
  const { width, height } = PICTURE;
  const data = new Uint8Array(width * height).fill(255);
  for (const [row, line] of drawing.split('\n').entries()) {
    for (const [column, sign] of [...line].entries()) {
      if (sign !== '-' && sign !== '|') continue;
      const [x, y] = pixelOfCell((column - 1) / 2, (row - 1) / 2);
      const [across, down] = ['-', '|'].map((long) => HALF_WALL + (sign === long ? CELL / 2 : 0));
      for (let at = y - down; at < y + down; at++) data.fill(0, at * width + x - across, at * width + x + across);
    }
  }
  return encode({ width, height, data, channels: 1 });
}

/** A page for the picture of each drawing. */
export function pdfOf(...drawings: string[]): Promise<Buffer> {
  const document = new PDFDocument({ autoFirstPage: false, size: [PICTURE.width, PICTURE.height] });
  for (const drawing of drawings) document.addPage().image(Buffer.from(pictureOf(drawing)), 0, 0);
  document.end();
  return buffer(document);
}
