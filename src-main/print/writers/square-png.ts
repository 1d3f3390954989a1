import { isShape } from '#main/formats/drawing';
import { EdgeRows } from '#main/formats/export/text/edge-rows';
import { Tile, tileRows, tileRowsOnPaper } from '#main/formats/export/text/tile-rows';
import type { WriteOptions } from '#main/formats/writer';
import { encodePng } from '#main/pictures/png/encode';
import type { Maze, SquareMaze } from '#shared/maze/maze';
import { EXIT_COLOUR, type ImageLayout, START_COLOUR } from './maze-image';

/**
 * Paints the walls and the solution of a plain square maze straight into rows of pixels, without the rasteriser, which is
 * many times slower and limited to 32 million pixels. It adds a post at every corner, which our reader of pictures needs.
 */
export function paintedPng(maze: Maze, layout: ImageLayout, { solution }: WriteOptions): Iterable<Uint8Array> {
  const { floorColour, wallColour, solutionColour } = layout.style;
  const edges = new EdgeRows(maze as SquareMaze, { solution });
  const rows = new PixelRows(layout).of(isShape(maze) ? tileRowsOnPaper(edges) : tileRows(edges));
  return encodePng(
    layout.width,
    layout.height,
    [floorColour, wallColour, START_COLOUR, EXIT_COLOUR, solutionColour],
    rows,
  );
}

/** Paints a maze from the top down. A pixel is a `Tile`, which is also its index in the palette. */
class PixelRows {
  constructor(private readonly layout: ImageLayout) {}

  /** Each row of pixels with the number of times that it repeats. */
  *of(rowsOfTiles: Iterable<Uint8Array>): Iterable<readonly [pixels: Uint8Array, count: number]> {
    const { width, style, room, markWidth, trailWidth } = this.layout;
    const blank = new Uint8Array(width);
    // A row of cells is painted only once the walls below it are known, because the solution reaches up to them.
    let above: Uint8Array | undefined;
    let cells: Uint8Array | undefined;
    yield [blank, style.margin];
    for (const tiles of rowsOfTiles) {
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
