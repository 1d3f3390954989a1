import { type Graphic, INK, text } from '#shared/drawing/graphics';
import type { BookOrder } from '#shared/print/book';
import { t } from '#shared/text/translate';
import { FOOT_LINE, footer, heading, nameLine, SECOND_LINE, stairLettersKey } from '../pages/page-labels';
import {
  ARROW_ROOM,
  frameOf,
  INCH,
  PAGE_MARGIN,
  PAPER_SIZES,
  type PageFrame,
  SMALLEST_TYPE,
} from '../pages/page-layout';
import { shortened } from '../pages/typeface';

export interface PageFacts {
  /** From 0. */
  readonly page: number;
  readonly pageCount: number;
  readonly isAnswers: boolean;
  readonly hasStairs: boolean;
}

/** How the pages are held together, which decides their margins, headers and footers. */
export interface BookBinding {
  /** How many pages come before the first maze. */
  readonly frontPages: number;
  /** The largest number of pages for which these margins are wide enough. */
  readonly mostPages: number;
  /** Adds any blank page that the binding needs to the count. */
  paddedCount(pages: number): number;
  frameOf(page: number): PageFrame;
  headerAndFooter(facts: PageFacts): Graphic[];
}

type PageChoices = Pick<BookOrder, 'paper' | 'title' | 'headings' | 'puzzles'>;

const GREY_CENTRED = { anchor: 'middle', colour: INK.grey } as const;
/** These are the margins that print on demand requires. A thicker book opens less far, so more of the page is lost in the fold. */
const INNER_MARGINS = [
  { mostPages: 150, inches: 0.375 },
  { mostPages: 300, inches: 0.5 },
  { mostPages: 500, inches: 0.625 },
  { mostPages: Number.POSITIVE_INFINITY, inches: 0.75 },
] as const;
const OUTER_MARGIN = 0.25 * INCH;
export const FEWEST_BOUND_PAGES = 24;
/** Arrows at a side door stand outside the body, and must keep the margins too. */
const OVERHANG = ARROW_ROOM + 4;

/** The bindings that the order allows, beginning with the one for the thinnest book. */
export function bindingsFor(order: BookOrder): BookBinding[] {
  if (!order.bound) return [new LooseSheets(order)];
  return INNER_MARGINS.map(({ mostPages, inches }) => new BoundPages(order, mostPages, inches * INCH));
}

/** Worksheets: every page is used on its own, and has a line for a pupil's name. */
export class LooseSheets implements BookBinding {
  readonly frontPages: number;
  readonly mostPages = Number.POSITIVE_INFINITY;

  constructor(private readonly choices: PageChoices) {
    this.frontPages = choices.puzzles ? 1 : 0;
  }

  paddedCount(pages: number): number {
    return pages;
  }

  frameOf(): PageFrame {
    const top = this.choices.headings === false ? PAGE_MARGIN : SECOND_LINE + 18;
    return frameOf(PAPER_SIZES[this.choices.paper], PAGE_MARGIN, PAGE_MARGIN, top);
  }

  headerAndFooter({ page, pageCount, isAnswers, hasStairs }: PageFacts): Graphic[] {
    const frame = this.frameOf();
    const foot = footer(frame, t('printing.page.number', { page: page + 1, pageCount }), hasStairs);
    if (this.choices.headings === false) return foot;
    const answers = text(t('printing.page.answers'), frame.width / 2, SECOND_LINE - 4, 14, GREY_CENTRED);
    const secondLine = isAnswers ? [answers] : page < this.frontPages ? [] : nameLine(frame);
    return [heading(frame, this.choices.title), ...secondLine, ...foot];
  }
}

/** Pages that are printed on both sides of the paper. The first page is a right-hand one, with the fold on its left. */
class BoundPages implements BookBinding {
  readonly frontPages = 2;

  constructor(
    private readonly choices: PageChoices,
    readonly mostPages: number,
    private readonly innerMargin: number,
  ) {}

  paddedCount(pages: number): number {
    return pages + (pages % 2);
  }

  frameOf(page: number): PageFrame {
    const [inner, outer] = [this.innerMargin + OVERHANG, OUTER_MARGIN + OVERHANG];
    const [left, right] = page % 2 === 0 ? [inner, outer] : [outer, inner];
    return frameOf(PAPER_SIZES[this.choices.paper], left, right, this.choices.headings === false ? outer : outer + 18);
  }

  headerAndFooter({ page, isAnswers, hasStairs }: PageFacts): Graphic[] {
    const frame = this.frameOf(page);
    const { x, width } = frame.body;
    const isRight = page % 2 === 0;
    const [edge, anchor] = isRight ? [x + width, 'end' as const] : [x, 'start' as const];
    const number = text(String(page + 1), edge, frame.height - FOOT_LINE + 2, 10, { anchor, bold: true });
    const head = isAnswers
      ? text(t('printing.page.answers'), x + width / 2, 40, 14, { anchor: 'middle', bold: true })
      : text(this.choices.title, x + width / 2, 40, 9.5, GREY_CENTRED);
    return [
      ...(this.choices.headings === false ? [] : [shortened(head, width, SMALLEST_TYPE)]),
      ...(hasStairs ? stairLettersKey(frame) : []),
      number,
    ];
  }
}
