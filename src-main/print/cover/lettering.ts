import { filled, type Graphic, type TextGraphic, text } from '#shared/drawing/graphics';
import { roundedBox } from '#shared/drawing/paths';
import type { Box, Spot } from '#shared/grid/geometry';
import { SMALLEST_TYPE } from '../pages/page-layout';
import { evenLines, shortened, widthOf } from '../pages/typeface';

const LINE_HEIGHT = 1.1;
/** The height of a capital letter, as a share of the size. */
const CAPITAL = 0.73;
const LARGEST_TITLE = 120;
/** The width of a title's edge, as a share of its size. */
const EDGE = 0.2;

/** The title as large as fits the box. Its lines take the colours in turn, and `edge` runs round each letter. */
export function titleIn(box: Box, title: string, colours: readonly string[], edge?: string): TextGraphic[] {
  for (let size = LARGEST_TITLE; ; size--) {
    const room = box.width - EDGE * size;
    const lines = evenLines({ text: title, size, bold: true }, room);
    const fits = lines.length * LINE_HEIGHT * size <= box.height;
    const isWhole = lines.every((line) => widthOf({ text: line, size, bold: true }) <= room);
    if (size > SMALLEST_TYPE && !(fits && isWhole)) continue;
    const first = box.y + (box.height - ((lines.length - 1) * LINE_HEIGHT - CAPITAL) * size) / 2;
    return lines.map((line, at) => {
      const look = { bold: true, anchor: 'middle', colour: colours[at % colours.length] } as const;
      const words = text(line, box.x + box.width / 2, first + at * LINE_HEIGHT * size, size, look);
      return { ...shortened(words, room, SMALLEST_TYPE), ...(edge && { edge: { colour: edge, width: EDGE * size } }) };
    });
  }
}

/** One bold line with its middle at that point, shrunk or shortened to the room. */
export function lineAt({ x, y }: Spot, words: string, size: number, colour: string, room: number): TextGraphic {
  const line = shortened(text(words, x, y, size, { bold: true, anchor: 'middle', colour }), room, SMALLEST_TYPE);
  return { ...line, y: y + (CAPITAL * line.size) / 2 };
}

/** The line on a band with round ends. */
export function onBand(line: TextGraphic, colour: string): Graphic[] {
  const [width, height] = [widthOf(line) + 1.6 * line.size, 1.8 * line.size];
  const band = { x: line.x - width / 2, y: line.y - (CAPITAL * line.size + height) / 2, width, height };
  return [filled(roundedBox(band, height / 2), colour), line];
}
