import { t } from '#shared/text/translate';
import { stairSign } from '../artwork/floor-signs';
import { circle, filled, INK, rule, type SheetItem, SMALLEST_TYPE, star, stroked, text } from './ink';
import { type Box, type Frame, WIDE_SLOT } from './page-layout';
import { fitted, shortened, widthOf } from './typeface';

/* What stands on a page around the mazes. */

export const LEVELS = 5;
export const SECOND_LINE = 88;
export const FOOT_LINE = 32;
const TITLE_LINE = 58;
const DOT_STEP = 6.5;

export function heading({ width, body }: Frame, title: string): SheetItem {
  return fitted(text(title, width / 2, TITLE_LINE, 22, { bold: true, anchor: 'middle' }), body.width);
}

export function nameLine({ body }: Frame): SheetItem[] {
  const right = body.x + body.width;
  const date = right - Math.min(150, 0.33 * body.width);
  const blank = (word: string, from: number, to: number): SheetItem[] => {
    const label = text(word, from, SECOND_LINE, 10, { colour: INK.grey });
    return [label, rule(from + widthOf(label) + 6, to, SECOND_LINE + 1)];
  };
  return [...blank(t('printing.page.name'), body.x, date - 20), ...blank(t('printing.page.date'), date, right)];
}

export interface Caption {
  readonly number: number;
  readonly name?: string;
  readonly level?: number;
  readonly code?: string;
}

/** The maze's number, then its name or its level in dots, and its share code. */
export function caption({ x, y, width }: Box, { number, name, level, code }: Caption): SheetItem[] {
  const baseline = y + 10;
  const isWide = width > WIDE_SLOT;
  const label = text(t('printing.page.maze', { number }), x, baseline, isWide ? 13 : width > 130 ? 10.5 : 9, {
    bold: true,
  });
  const items: SheetItem[] = [label, rule(x, x + width, baseline + 4, INK.rule)];
  let used = widthOf(label) + 10;
  if (level !== undefined) {
    items.push(...levelDots(x + used, baseline - 3.6, level));
    used += LEVELS * DOT_STEP;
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
    items.push(...places.filter(({ size }) => size >= SMALLEST_TYPE).slice(0, 1));
  }
  return items;
}

/** From the centre of the first. */
export function levelDots(x: number, y: number, level: number): SheetItem[] {
  return Array.from({ length: LEVELS }, (_, dot) => ({
    ...stroked(circle([x + dot * DOT_STEP, y], 2.1), INK.grey, 0.6),
    ...(dot < level && { fill: INK.grey }),
  }));
}

/** The key to the marks, and a note on the right. */
export function footer(frame: Frame, note: string, withStairs = false): SheetItem[] {
  const { x, width } = frame.body;
  const y = frame.height - FOOT_LINE;
  const start = text(t('printing.page.start'), x + 10, y, 8.5, { colour: INK.grey });
  const next = start.x + widthOf(start) + 16;
  const finish = text(t('printing.page.finish'), next + 8, y, 8.5, { colour: INK.grey });
  const room = x + width - finish.x - widthOf(finish) - 10;
  return [
    filled(circle([x + 3, y - 3], 3)),
    start,
    filled(star([next, y - 2.8], 4.4)),
    finish,
    ...(withStairs ? stairsKey(frame) : []),
    ...(note ? [fitted(text(note, x + width, y, 8.5, { anchor: 'end', colour: INK.grey }), room)] : []),
  ];
}

/** For a bound book, where fine stairs have a letter and no arrow. */
export function stairLettersKey({ body, height }: Frame): SheetItem[] {
  const y = height - FOOT_LINE - 12;
  return [
    text('A', body.x, y, 8.5, { bold: true }),
    text(t('printing.front.stairs'), body.x + 11, y, 8.5, { colour: INK.grey }),
  ];
}

function stairsKey({ body, height }: Frame): SheetItem[] {
  const y = height - FOOT_LINE - 12;
  let x = body.x + 3;
  return (['up', 'down'] as const).flatMap((way) => {
    const sign = stairSign({ x, y: y - 3 }, 7.5, way === 'up', INK.black, INK.paper);
    const words = text(t(`printing.page.${way}`), x + 7, y, 8.5, { colour: INK.grey });
    x = words.x + widthOf(words) + 16;
    return [sign, words];
  });
}
