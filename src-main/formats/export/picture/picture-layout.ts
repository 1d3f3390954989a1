import type { Spot } from '../../../../src-shared/grid/geometry';
import { DEFAULT_STYLE, type PictureStyle, STYLE_LIMITS } from '../../../../src-shared/print/style';
import { t } from '../../../../src-shared/text/translate';
import { UserError } from '../../../../src-shared/text/user-error';

export const START_COLOUR = '#22c55e';
export const EXIT_COLOUR = '#ef2b2b';

const SIZES = ['cellSize', 'wallWidth', 'margin'] as const;
const COLOURS = ['wallColour', 'floorColour', 'solutionColour'] as const;

/** Where things lie in a picture, in pixels. */
export class PictureLayout {
  readonly style: PictureStyle;
  readonly width: number;
  readonly height: number;
  /** The floor between two walls. */
  readonly room: number;
  readonly trailWidth: number;
  readonly markWidth: number;

  constructor(columns: number, rows: number, wishes?: Partial<PictureStyle>) {
    this.style = PictureLayout.checkStyle(wishes);
    const { cellSize, wallWidth, margin } = this.style;
    this.width = Math.ceil(columns * cellSize) + wallWidth + 2 * margin;
    this.height = Math.ceil(rows * cellSize) + wallWidth + 2 * margin;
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
      if (Number.isInteger(value) && value >= min && value <= max) continue;
      throw new UserError('export.badSize', { what: t(`printing.style.${key}`), min, max, value });
    }
    for (const key of COLOURS) {
      if (!/^#[0-9a-f]{6}$/i.test(style[key])) throw new UserError('export.badColour', { value: style[key] });
    }
    if (style.wallWidth >= style.cellSize) {
      throw new UserError('export.thickWalls', { wallWidth: style.wallWidth, cellSize: style.cellSize });
    }
    if (style.wallColour.toLowerCase() === style.floorColour.toLowerCase()) throw new UserError('export.sameColour');
    return style;
  }

  /** To a hundredth of a pixel. */
  place({ x, y }: Spot): Spot {
    return { x: Math.round(100 * this.line(x)) / 100, y: Math.round(100 * this.line(y)) / 100 };
  }

  /** The middle of the wall that lies that many cells from the left or the top. */
  line(cells: number): number {
    const { cellSize, wallWidth, margin } = this.style;
    return margin + wallWidth / 2 + cells * cellSize;
  }
}
