import type { Paper } from '../../../src-shared/print/book';
import { t } from '../../../src-shared/text/translate';
import { stairSign } from '../artwork/floor-signs';
import { circle, filled, INK, line, type SheetItem, star, stroked, text } from './ink';
import { type Box, PAGE_MARGIN, PAPER_SIZES } from './page-layout';
import { fitted, widthOf } from './typeface';

/* What stands on a page around the mazes. */

export const LEVELS = 5;
const TITLE_LINE = 58;
const SECOND_LINE = 88;
const FOOT_LINE = 32;

export function heading(paper: Paper, title: string): SheetItem {
  const { width } = PAPER_SIZES[paper];
  return fitted(text(title, width / 2, TITLE_LINE, 22, { bold: true, anchor: 'middle' }), width - 2 * PAGE_MARGIN);
}

export function nameLine(paper: Paper): SheetItem[] {
  const right = PAPER_SIZES[paper].width - PAGE_MARGIN;
  const blank = (word: string, from: number, to: number): SheetItem[] => {
    const label = text(word, from, SECOND_LINE, 10, { colour: INK.grey });
    return [
      label,
      stroked(
        line([
          [from + widthOf(label) + 6, SECOND_LINE + 1],
          [to, SECOND_LINE + 1],
        ]),
        INK.grey,
        0.5,
      ),
    ];
  };
  return [
    ...blank(t('printing.page.name'), PAGE_MARGIN, right - 170),
    ...blank(t('printing.page.date'), right - 150, right),
  ];
}

export function answersLine(paper: Paper): SheetItem[] {
  const middle = PAPER_SIZES[paper].width / 2;
  return [text(t('printing.page.answers'), middle, SECOND_LINE - 4, 14, { anchor: 'middle', colour: INK.grey })];
}

/** The maze's number, its level in dots, and its share code. */
export function caption({ x, y, width }: Box, number: number, level?: number, code?: string): SheetItem[] {
  const baseline = y + 10;
  const name = text(t('printing.page.maze', { number }), x, baseline, width > 300 ? 13 : 10.5, { bold: true });
  const items: SheetItem[] = [
    name,
    stroked(
      line([
        [x, baseline + 4],
        [x + width, baseline + 4],
      ]),
      INK.rule,
      0.5,
    ),
  ];
  let used = widthOf(name) + 10;
  for (let dot = 0; level !== undefined && dot < LEVELS; dot++, used += 6.5) {
    const d = circle([x + used, baseline - 3.6], 2.1);
    items.push({ ...stroked(d, INK.grey, 0.6), ...(dot < level && { fill: INK.grey }) });
  }
  if (code)
    items.push(
      fitted(text(code, x + width, baseline, width > 300 ? 9 : 7.5, { anchor: 'end', colour: INK.grey }), width - used),
    );
  return items;
}

/** The key to the marks, and a note on the right. */
export function footer(paper: Paper, note: string, withStairs = false): SheetItem[] {
  const { width, height } = PAPER_SIZES[paper];
  const y = height - FOOT_LINE;
  const start = text(t('printing.page.start'), PAGE_MARGIN + 10, y, 8.5, { colour: INK.grey });
  const next = start.x + widthOf(start) + 16;
  return [
    filled(circle([PAGE_MARGIN + 3, y - 3], 3)),
    start,
    filled(star([next, y - 2.8], 4.4)),
    text(t('printing.page.finish'), next + 8, y, 8.5, { colour: INK.grey }),
    ...(withStairs ? stairsKey(y - 12) : []),
    ...(note ? [text(note, width - PAGE_MARGIN, y, 8.5, { anchor: 'end', colour: INK.grey })] : []),
  ];
}

function stairsKey(y: number): SheetItem[] {
  let x = PAGE_MARGIN + 3;
  return (['up', 'down'] as const).flatMap((way) => {
    const sign = stairSign({ x, y: y - 3 }, 7.5, way === 'up', INK.black, INK.paper);
    const words = text(t(`printing.page.${way}`), x + 7, y, 8.5, { colour: INK.grey });
    x = words.x + widthOf(words) + 16;
    return [sign, words];
  });
}
