import { filled, type Graphic, group, INK, stroked, text } from '#shared/drawing/graphics';
import { cornersOf, polygon, star } from '#shared/drawing/paths';
import type { Box } from '#shared/grid/geometry';
import type { PrintPage } from '#shared/print/book';
import { inset, SMALLEST_TYPE } from '../pages/page-layout';
import { fitted, inkOf, shortened, widthOf } from '../pages/typeface';
import type { CoverContent, CoverInks } from './design';
import { titleIn } from './lettering';
import type { CoverWrap } from './wrap';

const LARGEST_SPINE_TEXT = 20;
/** In degrees, between two neighbouring pages on the back. */
const FAN = 7;

/** The title, what is in the book, three of its real pages, and a white place for the barcode. */
export function backOf(wrap: CoverWrap, { title, facts, pages }: CoverContent, inks: CoverInks): Graphic[] {
  const safe = wrap.safe(wrap.back);
  const unit = safe.height / 100;
  const room = 0.86 * safe.width;
  const size = Math.min(...facts.map((fact) => fitted(text(fact, 0, 0, 2.9 * unit, { bold: true }), room).size));
  const left = safe.x + (safe.width - Math.max(...facts.map((fact) => widthOf({ text: fact, size, bold: true })))) / 2;
  const lines = facts.flatMap((fact, at) => {
    const y = safe.y + (20 + 5 * at) * unit;
    return [
      filled(star({ x: left - 0.3 * size, y: y - 0.33 * size }, 0.5 * size), inks.accent),
      text(fact, left + 0.7 * size, y, size, { bold: true, colour: inks.text }),
    ];
  });
  const top = safe.y + (20 + 5 * facts.length) * unit;
  return [
    ...titleIn(inset({ ...safe, height: 13 * unit }, unit, 0, 0.08 * safe.width), title, [inks.text]),
    ...lines,
    ...fanOf(pages, { ...safe, y: top, height: wrap.barcode.y - 14 - top }),
    filled(polygon(cornersOf(wrap.barcode)), INK.paper),
  ];
}

/** It reads from top to bottom, and is left out where it could only be smaller than print on demand accepts. */
export function spineOf({ spine, spineTextHeight }: CoverWrap, content: CoverContent, inks: CoverInks): Graphic[] {
  const words = [content.title, content.author].filter(Boolean).join('  •  ').toLocaleUpperCase();
  const { top, bottom } = inkOf({ text: words, size: 1, bold: true });
  const size = Math.min(LARGEST_SPINE_TEXT, spineTextHeight / (bottom - top));
  if (size < SMALLEST_TYPE) return [];
  const whole = text(words, 0, 0, size, { bold: true, anchor: 'middle', colour: inks.text });
  const line = shortened(whole, 0.85 * spine.height, SMALLEST_TYPE);
  const centre = { x: spine.x + spine.width / 2, y: spine.y + spine.height / 2 };
  return [group([{ ...line, y: (-line.size * (top + bottom)) / 2 }], centre, 90)];
}

/** The middle page comes last, so that it lies on top. */
function fanOf(pages: readonly PrintPage[], box: Box): Graphic[] {
  const places = [-1, 1, 0];
  return pages.map(({ width, height, items }, at) => {
    const scale = Math.min((0.37 * box.width) / width, (0.88 * box.height) / height);
    const edge = polygon(cornersOf({ x: 0, y: 0, width, height }));
    // The words on so small a page would be smaller than print on demand accepts.
    const drawing = items.filter(({ kind }) => kind !== 'text');
    const sheet = [{ ...stroked(edge, INK.grey, 0.75 / scale), fill: INK.paper }, ...drawing];
    const centre = { x: box.x + (0.5 + 0.29 * places[at]) * box.width, y: box.y + box.height / 2 };
    return group([group(sheet, { x: -width / 2, y: -height / 2 })], centre, FAN * places[at], scale);
  });
}
