import type { Build } from '#shared/grid/build';
import type { Box } from '#shared/grid/geometry';
import { DEFAULT_STYLE, NO_COLOUR, type PictureStyle, STYLE_LIMITS, THINNEST_WALL } from '#shared/print/style';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { extentOf, Shelves } from '../artwork/placement';

export const START_COLOUR = '#22c55e';
export const EXIT_COLOUR = '#ef2b2b';

const SMALLEST_CAPTION = 11;
/** The widest caption, in heights of its letters. */
const CAPTION_LETTERS = 5;
/** Floors are arranged to suit a screen of these proportions. */
const WIDE = 16 / 9;

const SIZES = ['cellSize', 'wallWidth', 'margin'] as const;
const COLOURS = ['wallColour', 'floorColour', 'solutionColour'] as const;

/** NaN for what is no length. A decimal comma will do. */
function lengthOf(size: string): [number, string] {
  const [, length = 'NaN', unit = ''] = /^\s*(\d{0,5}[.,]?\d{1,5})\s*(mm|cm|in|pt)\s*$/.exec(size.toLowerCase()) ?? [];
  return [Number(length.replace(',', '.')), unit];
}

/** Where things lie in a picture, in pixels. */
export class PictureLayout {
  readonly style: PictureStyle;
  readonly width: number;
  readonly height: number;
  /** The floor between two walls. */
  readonly room: number;
  readonly trailWidth: number;
  readonly markWidth: number;

  /** Of the letters over each floor. */
  readonly captionSize: number;
  /** Where each floor lies, between the middles of its outer walls. */
  readonly floors: readonly Box[];

  constructor(columns: number, rows: number, wishes?: Partial<PictureStyle>, build?: Build) {
    this.style = PictureLayout.checkStyle(wishes);
    const { cellSize, wallWidth, margin } = this.style;
    const cells = extentOf(columns, rows, build);
    const floor = { width: Math.ceil(cells.width * cellSize), height: Math.ceil(cells.height * cellSize) };
    this.captionSize = Math.round(Math.max(SMALLEST_CAPTION, 0.8 * cellSize, floor.width / 30));
    // Even, so that a centred row of floors stays on whole pixels.
    const gap = { x: 2 * (this.captionSize + wallWidth) + (floor.width % 2), y: this.captionSize };
    const caption = Math.ceil(1.5 * this.captionSize);
    // Tiny floors keep apart by the width of their captions.
    const aside = build?.floors ? Math.max(0, Math.ceil((CAPTION_LETTERS * this.captionSize - floor.width) / 2)) : 0;
    const spacing = { caption, gap: { x: gap.x + 2 * aside, y: gap.y } };
    const shelves = Shelves.best(build?.floors ?? 1, spacing, (tried) => {
      const { width, height } = tried.wholeOf(floor);
      return -Math.max(width / WIDE, height);
    });
    const whole = shelves.wholeOf(floor);
    this.floors = shelves.boxesAt({ x: this.line(0) + aside, y: this.line(0) }, floor);
    this.width = whole.width + wallWidth + 2 * (margin + aside);
    this.height = whole.height + wallWidth + 2 * margin;
    this.room = cellSize - wallWidth;
    // Equal insets on both sides keep these centred on whole pixels.
    this.trailWidth = this.room - 2 * Math.floor(this.room / 3);
    this.markWidth = this.room - 2 * Math.floor(this.room / 8);
  }

  /** Fills in what is missing. Walls whose width is not given keep their proportion to the cells. */
  static checkStyle(wishes: Partial<PictureStyle> = {}): PictureStyle {
    const given = Object.fromEntries(Object.entries(wishes).filter(([, value]) => value !== undefined));
    const scale = (wishes.cellSize ?? DEFAULT_STYLE.cellSize) / DEFAULT_STYLE.cellSize;
    const wallWidth = Math.max(1, Math.round(DEFAULT_STYLE.wallWidth * scale));
    const style: PictureStyle = { ...DEFAULT_STYLE, wallWidth, ...given };
    for (const key of SIZES) {
      const { min, max } = STYLE_LIMITS[key];
      const value = style[key];
      const isInRange = key === 'wallWidth' ? value >= THINNEST_WALL : Number.isInteger(value) && value >= min;
      if (isInRange && value <= max) continue;
      throw new UserError('export.badSize', { what: t(`printing.style.${key}`), min, max, value });
    }
    if (style.size !== undefined && !(lengthOf(style.size)[0] > 0))
      throw new UserError('export.badLength', { value: style.size });
    for (const key of COLOURS) {
      if (key === 'floorColour' && style[key] === NO_COLOUR) continue;
      if (!/^#[0-9a-f]{6}$/i.test(style[key])) throw new UserError('export.badColour', { value: style[key] });
    }
    if (style.wallWidth >= style.cellSize) {
      throw new UserError('export.thickWalls', { wallWidth: style.wallWidth, cellSize: style.cellSize });
    }
    if (style.wallColour.toLowerCase() === style.floorColour.toLowerCase()) throw new UserError('export.sameColour');
    return style;
  }

  /** The width and the height as SVG spells them. */
  get outerSize(): readonly [string, string] {
    const [length, unit] = this.style.size ? lengthOf(this.style.size) : [this.width, ''];
    const spelt = (pixels: number): string => `${Number(((pixels * length) / this.width).toFixed(3))}${unit}`;
    return [spelt(this.width), spelt(this.height)];
  }

  /** The middle of the wall that lies that many cells from the left or the top. */
  line(cells: number): number {
    const { cellSize, wallWidth, margin } = this.style;
    return margin + wallWidth / 2 + cells * cellSize;
  }
}
