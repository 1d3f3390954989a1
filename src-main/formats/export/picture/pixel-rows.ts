import type { Outline } from '../text/outline';
import { Tile, tileRows, tileRowsOnPaper } from '../text/tile-rows';
import { EXIT_COLOUR, type PictureLayout, START_COLOUR } from './picture-layout';

/** Paints a maze from the top down. A pixel is a `Tile`, which is also its index in the palette. */
export class PixelRows {
  readonly palette: readonly string[];

  constructor(
    private readonly outline: Outline,
    private readonly layout: PictureLayout,
    private readonly isShape: boolean,
  ) {
    const { floorColour, wallColour, solutionColour } = layout.style;
    this.palette = [floorColour, wallColour, START_COLOUR, EXIT_COLOUR, solutionColour];
  }

  /** Each row of pixels with the number of times that it repeats. */
  *rows(): Iterable<readonly [pixels: Uint8Array, count: number]> {
    const { width, style, room, markWidth, trailWidth } = this.layout;
    const blank = new Uint8Array(width);
    // The rows of tiles above, at and below the cells: a trail reaches from a cell's middle to its open sides.
    let above: Uint8Array | undefined;
    let cells: Uint8Array | undefined;
    yield [blank, style.margin];
    for (const tiles of this.isShape ? tileRowsOnPaper(this.outline) : tileRows(this.outline)) {
      if (above && !cells) {
        cells = tiles.slice();
        continue;
      }
      if (above && cells) {
        const [outer, inner] = [(room - markWidth) / 2, (markWidth - trailWidth) / 2];
        yield [this.paint(cells, above, false), outer];
        yield [this.paint(cells, above, true), inner];
        yield [this.paint(cells, undefined, true), trailWidth];
        yield [this.paint(cells, tiles, true), inner];
        yield [this.paint(cells, tiles, false), outer];
      }
      yield [this.paint(tiles, tiles, false), style.wallWidth];
      above = tiles.slice();
      cells = undefined;
    }
    yield [blank, style.margin];
  }

  /** `beyond` is the row of walls that this row of pixels is nearer to. The middle of a cell has none. */
  private paint(tiles: Uint8Array, beyond: Uint8Array | undefined, withMarks: boolean): Uint8Array {
    const { width, style, room, markWidth, trailWidth } = this.layout;
    const pixels = new Uint8Array(width);
    const centred = (tile: number, middle: number, size: number): void => {
      pixels.fill(tile, middle - size / 2, middle + size / 2);
    };
    const middleOf = (x: number): number => this.layout.line(x / 2);
    for (let x = 0; x < tiles.length; x++) {
      if (tiles[x] === Tile.Wall) centred(Tile.Wall, middleOf(x), x % 2 ? room : style.wallWidth);
      else if (beyond?.[x] === Tile.Trail) centred(Tile.Trail, middleOf(x), trailWidth);
      else if (!beyond && tiles[x] === Tile.Trail)
        centred(Tile.Trail, middleOf(x), trailWidth + (x % 2 ? 0 : style.cellSize));
    }
    for (let x = 1; withMarks && x < tiles.length; x += 2) {
      if (tiles[x] === Tile.Start || tiles[x] === Tile.Exit) centred(tiles[x], middleOf(x), markWidth);
      if (tiles[x] !== Tile.StartAndExit) continue;
      centred(Tile.Exit, middleOf(x), markWidth);
      centred(Tile.Start, middleOf(x), trailWidth);
    }
    return pixels;
  }
}
