import { filled, type Graphic, INK, type PathGraphic, stroked, type TextGraphic, text } from '#shared/drawing/graphics';
import { circle, segment, star } from '#shared/drawing/paths';
import type { Box } from '#shared/grid/geometry';
import { t } from '#shared/text/translate';
import { stairArrow } from '../maze/floor-signs';
import { type PageFrame, SMALLEST_TYPE, WIDE_SLOT } from './page-layout';
import { fitted, shortened, widthOf } from './typeface';

/* The headings, captions and keys around the mazes on a page. */

export const DIFFICULTY_DOTS = 5;
export const SECOND_LINE = 88;
export const FOOT_LINE = 32;
const TITLE_LINE = 58;
const DOT_STEP = 6.5;

export function horizontalRule(from: number, to: number, y: number, colour: string = INK.grey): PathGraphic {
  return stroked(segment(from, y, to, y), colour, 0.5);
}

export function heading({ width, body }: PageFrame, title: string): Graphic {
  return fitted(text(title, width / 2, TITLE_LINE, 22, { bold: true, anchor: 'middle' }), body.width);
}

export function nameLine({ body }: PageFrame): Graphic[] {
  const right = body.x + body.width;
  const date = right - Math.min(150, 0.33 * body.width);
  const blank = (word: string, from: number, to: number): Graphic[] => {
    const label = text(word, from, SECOND_LINE, 10, { colour: INK.grey });
    return [label, horizontalRule(from + widthOf(label) + 6, to, SECOND_LINE + 1)];
  };
  return [...blank(t('printing.page.name'), body.x, date - 20), ...blank(t('printing.page.date'), date, right)];
}

export interface SlotHeading {
  readonly number: number;
  /** Stands in place of "Maze" and the number. */
  readonly label?: string;
  readonly name?: string;
  readonly level?: number;
  readonly code?: string;
}

/** The maze's number, then its name or its level in dots, and its share code. */
export function caption({ x, y, width }: Box, { number, label: own, name, level, code }: SlotHeading): Graphic[] {
  const baseline = y + 10;
  const isWide = width > WIDE_SLOT;
  const size = isWide ? 13 : width > 130 ? 10.5 : 9;
  const label = text(own ?? t('printing.page.maze', { number }), x, baseline, size, { bold: true });
  const items: Graphic[] = [label, horizontalRule(x, x + width, baseline + 4, INK.rule)];
  let used = widthOf(label) + 10;
  if (level !== undefined) {
    items.push(...levelDots(x + used, baseline - 3.6, level));
    used += DIFFICULTY_DOTS * DOT_STEP;
  }
  if (name) {
    const words = shortened(text(name, x + used, baseline, isWide ? 11 : 8.5), width - used, SMALLEST_TYPE);
    items.push(words);
    used += widthOf(words) + 10;
  }
  if (code) {
    const words = text(code, x + width, baseline, isWide ? 9 : 7.5, { anchor: 'end', colour: INK.grey });
    // A code that has no room on the line stands above it.
    const places = [fitted(words, width - used), fitted({ ...words, y: y - 1 }, width)];
    items.push(...places.filter((place) => place.size >= SMALLEST_TYPE).slice(0, 1));
  }
  return items;
}

/** The dots that show the difficulty. `x` and `y` are the centre of the first dot. */
export function levelDots(x: number, y: number, level: number): Graphic[] {
  return Array.from({ length: DIFFICULTY_DOTS }, (_, dot) => ({
    ...stroked(circle({ x: x + dot * DOT_STEP, y }, 2.1), INK.grey, 0.6),
    ...(dot < level && { fill: INK.grey }),
  }));
}

/** The key to the marks, and a note on the right. */
export function footer({ body, height }: PageFrame, note: string, withStairs = false): Graphic[] {
  const [x, y, right] = [body.x + 3, height - FOOT_LINE, body.x + body.width];
  const start = keyText(t('printing.page.start'), x + 7, y);
  const finish = keyText(t('printing.page.finish'), endOf(start) + 24, y);
  const marks = [circle({ x, y: y - 3 }, 3), star({ x: finish.x - 8, y: y - 2.8 }, 4.4)].map((mark) => filled(mark));
  return [
    ...marks,
    start,
    finish,
    ...(withStairs ? stairsKey(x, y - 12) : []),
    ...(note ? [fitted({ ...keyText(note, right, y), anchor: 'end' }, right - endOf(finish) - 10)] : []),
  ];
}

/** The key for a bound book, where stairs in small cells have a letter and no arrow. */
export function stairLettersKey({ body, height }: PageFrame): Graphic[] {
  const y = height - FOOT_LINE - 12;
  return [text('A', body.x, y, 8.5, { bold: true }), keyText(t('printing.front.stairs'), body.x + 11, y)];
}

function stairsKey(x: number, y: number): Graphic[] {
  const up = keyText(t('printing.page.up'), x + 7, y);
  const look = { size: 7.5, ink: INK.black, paper: INK.paper };
  const labels = [up, keyText(t('printing.page.down'), endOf(up) + 23, y)];
  return labels.flatMap((label) => [stairArrow({ x: label.x - 7, y: y - 3 }, label === up, look), label]);
}

function keyText(words: string, x: number, y: number): TextGraphic {
  return text(words, x, y, 8.5, { colour: INK.grey });
}

function endOf(label: TextGraphic): number {
  return label.x + widthOf(label);
}
