export interface MaskPicture {
  readonly width: number;
  readonly height: number;
  /** Four bytes a pixel, row by row. */
  readonly rgba: Uint8Array;
}

/** If a smaller share of the pixels is transparent, the shape is found by brightness instead. */
const BACKDROP_SHARE = 0.05;
/** A picture whose darkest and lightest pixels differ by less than this counts as one colour. */
const LEAST_CONTRAST = 24;

/** A picture's figure, scaled into the middle of a rectangle of cells with its proportions kept. */
export class Silhouette {
  private readonly ink: Uint8Array;
  private readonly columns: number;
  private readonly rows: number;
  private readonly left: number;
  private readonly top: number;

  constructor(
    private readonly picture: MaskPicture,
    width: number,
    height: number,
  ) {
    this.ink = findInk(picture.rgba);
    const scale = Math.min(width / picture.width, height / picture.height);
    this.columns = Math.max(1, Math.round(picture.width * scale));
    this.rows = Math.max(1, Math.round(picture.height * scale));
    this.left = (width - this.columns) >> 1;
    this.top = (height - this.rows) >> 1;
  }

  /** Whether at least half of the pixels under the cell belong to the figure. */
  covers(x: number, y: number): boolean {
    const { columns, rows, ink } = this;
    const { width, height } = this.picture;
    const column = x - this.left;
    const row = y - this.top;
    if (column < 0 || row < 0 || column >= columns || row >= rows) return false;
    const firstX = Math.floor((column * width) / columns);
    const firstY = Math.floor((row * height) / rows);
    const endX = Math.max(firstX + 1, Math.floor(((column + 1) * width) / columns));
    const endY = Math.max(firstY + 1, Math.floor(((row + 1) * height) / rows));
    let inked = 0;
    for (let down = firstY; down < endY; down++) {
      for (let across = firstX; across < endX; across++) inked += ink[down * width + across];
    }
    return 2 * inked >= (endX - firstX) * (endY - firstY);
  }
}

/** 1 for each pixel of the figure: the opaque ones on a transparent backdrop, or else the darker ones. */
function findInk(rgba: Uint8Array): Uint8Array {
  const shades = new Uint8Array(rgba.length / 4);
  let clear = 0;
  let darkest = 255;
  let lightest = 0;
  for (let at = 0; at < rgba.length; at += 4) {
    const isClear = rgba[at + 3] < 128;
    const shade = isClear ? 255 : (77 * rgba[at] + 150 * rgba[at + 1] + 29 * rgba[at + 2]) >> 8;
    shades[at / 4] = shade;
    if (isClear) clear++;
    darkest = Math.min(darkest, shade);
    lightest = Math.max(lightest, shade);
  }
  if (clear >= shades.length * BACKDROP_SHARE) return shades.map((_, pixel) => rgba[4 * pixel + 3] >> 7);
  const threshold = lightest - darkest < LEAST_CONTRAST ? 128 : (darkest + lightest) / 2;
  return shades.map((shade) => (shade < threshold ? 1 : 0));
}
