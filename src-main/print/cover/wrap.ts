import type { Dimensions } from '#shared/grid/area';
import type { Box } from '#shared/grid/geometry';
import type { Stock } from '#shared/print/cover';
import { INCH, inset } from '../pages/page-layout';

/* The figures are those of Amazon's KDP for paperbacks with a black-and-white interior. Lengths are in points. */

const BLEED = 0.125 * INCH;
const PAGE_THICKNESS: Readonly<Record<Stock, number>> = { white: 0.002252 * INCH, cream: 0.0025 * INCH };
/** Text needs 0.25 in from a cut or a fold. A little more looks better. */
const TEXT_MARGIN = 0.4 * INCH;
const BARCODE = { width: 2 * INCH, height: 1.2 * INCH, margin: 0.25 * INCH } as const;
const SPINE_TEXT = { fewestPages: 80, margin: 0.0625 * INCH } as const;

/** The one sheet that goes round a book: back, spine and front, with bleed on every side. */
export class CoverWrap implements Dimensions {
  readonly width: number;
  readonly height: number;
  /** These three are as they will be cut. */
  readonly back: Box;
  readonly spine: Box;
  readonly front: Box;

  constructor(
    trim: Dimensions,
    private readonly pageCount: number,
    stock: Stock,
  ) {
    const { width, height } = trim;
    this.back = { x: BLEED, y: BLEED, width, height };
    this.spine = { x: BLEED + width, y: BLEED, width: pageCount * PAGE_THICKNESS[stock], height };
    this.front = { x: this.spine.x + this.spine.width, y: BLEED, width, height };
    this.width = this.front.x + width + BLEED;
    this.height = height + 2 * BLEED;
  }

  get whole(): Box {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  /** The printer puts the barcode here. */
  get barcode(): Box {
    const { width, height, margin } = BARCODE;
    return { x: this.spine.x - margin - width, y: this.height - BLEED - margin - height, width, height };
  }

  /** How tall the letters on the spine may be. It is 0 where the book is too thin for any. */
  get spineTextHeight(): number {
    return this.pageCount < SPINE_TEXT.fewestPages ? 0 : this.spine.width - 2 * SPINE_TEXT.margin;
  }

  /** The part of the front or the back that may hold text. */
  safe(side: Box): Box {
    return inset(side, TEXT_MARGIN, TEXT_MARGIN, TEXT_MARGIN);
  }
}
