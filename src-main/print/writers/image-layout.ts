import type { WriteOptions } from '#main/formats/writer';
import type { Build } from '#shared/grid/build';
import type { Box } from '#shared/grid/geometry';
import { type CompleteOptions, withDefaults } from '#shared/print/export-options';
import { extentOf, FloorRows } from '../maze/placement';

export const START_COLOUR = '#22c55e';
export const EXIT_COLOUR = '#ef2b2b';

const SMALLEST_CAPTION = 11;
/** The width of the widest caption, in multiples of its font size. */
const CAPTION_LETTERS = 5;
/** Floors are arranged to suit a screen of these proportions. */
const WIDE = 16 / 9;

/** The sizes and positions in an SVG or a PNG, in pixels. */
export class ImageLayout {
  readonly style: CompleteOptions;
  readonly width: number;
  readonly height: number;
  /** On plain squares, the widths of the floor between two walls, of the solution and of the marks at the ends. */
  readonly room: number;
  readonly trailWidth: number;
  readonly markWidth: number;
  readonly captionSize: number;
  /** Where each floor lies, between the middles of its outer walls. */
  readonly floors: readonly Box[];

  constructor(columns: number, rows: number, { solution: _, ...options }: WriteOptions = {}, build?: Build) {
    this.style = withDefaults(options);
    const { cellSize, wallWidth, margin } = this.style;
    const cells = extentOf(columns, rows, build);
    const floor = { width: Math.ceil(cells.width * cellSize), height: Math.ceil(cells.height * cellSize) };
    this.captionSize = Math.round(Math.max(SMALLEST_CAPTION, 0.8 * cellSize, floor.width / 30));
    // A floor and its gap together have an even width, so that a centred row stays on whole pixels.
    const gap = { x: 2 * (this.captionSize + wallWidth) + (floor.width % 2), y: this.captionSize };
    const caption = Math.ceil(1.5 * this.captionSize);
    // A floor that is narrower than its caption needs extra room at both sides.
    const aside = build?.floors ? Math.max(0, Math.ceil((CAPTION_LETTERS * this.captionSize - floor.width) / 2)) : 0;
    const spacing = { caption, gap: { x: gap.x + 2 * aside, y: gap.y } };
    const floorRows = FloorRows.best(build?.floors ?? 1, spacing, (tried) => {
      const { width, height } = tried.wholeOf(floor);
      return -Math.max(width / WIDE, height);
    });
    const whole = floorRows.wholeOf(floor);
    this.floors = floorRows.boxesAt({ x: this.line(0) + aside, y: this.line(0) }, floor);
    this.width = whole.width + wallWidth + 2 * (margin + aside);
    this.height = whole.height + wallWidth + 2 * margin;
    this.room = cellSize - wallWidth;
    // Equal insets on both sides keep these centred on whole pixels.
    this.trailWidth = this.room - 2 * Math.floor(this.room / 3);
    this.markWidth = this.room - 2 * Math.floor(this.room / 8);
  }

  /** The middle of the wall that lies that many cells from the left or the top. */
  line(cells: number): number {
    const { cellSize, wallWidth, margin } = this.style;
    return margin + wallWidth / 2 + cells * cellSize;
  }
}
