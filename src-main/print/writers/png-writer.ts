import { isShape } from '#main/formats/drawing';
import { EdgeRows } from '#main/formats/export/text/edge-rows';
import { Tile, tileRows, tileRowsOnPaper } from '#main/formats/export/text/tile-rows';
import { MAX_DRAWN_CELLS } from '#main/formats/reader';
import type { Encoding, MazeWriter, WriteOptions } from '#main/formats/writer';
import { encodeColourPng, encodePng } from '#main/pictures/png/encode';
import { MAX_INDEXED_PIXELS } from '#main/pictures/png/format';
import { loadRasteriser, RASTER_LIMITS } from '#main/pictures/png/rasteriser';
import { type Build, MAX_TILED_CELLS } from '#shared/grid/build';
import type { Maze, SquareMaze } from '#shared/maze/maze';
import { NO_COLOUR } from '#shared/print/style';
import type { Remark } from '#shared/text/remark';
import { UserError } from '#shared/text/user-error';
import { hasWeakWalls, kindsOfPieces } from '../pages/piece-signs';
import { printAsOf } from '../pages/print-as';
import { loadKit } from '../pages/typeface';
import { EXIT_COLOUR, PictureLayout, START_COLOUR } from './picture-layout';
import { renderInBands } from './svg-bands';
import { SvgDocument } from './svg-document';

/** Plain squares are painted a row at a time, so they can be far larger. */
const SQUARE_LIMITS = { side: 65_535, megapixels: 500 } as const;

export class PngWriter implements MazeWriter {
  readonly id = 'png';
  readonly summary = 'A picture in pixels, for documents and messages.';
  readonly extensions: readonly string[] = ['.png'];
  readonly encodings: readonly Encoding[] = ['utf8'];
  readonly kind = 'picture';
  readonly keepsHazards = false;
  readonly showsSolution = true;
  readonly styled = true;
  readonly anyGrid = true;

  checkSize(columns: number, rows: number, { style }: WriteOptions = {}, build?: Build): void {
    const {
      width,
      height,
      style: { size, wallWidth, floorColour },
    } = new PictureLayout(columns, rows, style, build);
    if (size || !Number.isInteger(wallWidth) || floorColour === NO_COLOUR) throw new UserError('export.onlySvg');
    const { side, megapixels } = build ? RASTER_LIMITS : SQUARE_LIMITS;
    if (Math.max(width, height) > side || width * height > megapixels * 1e6) {
      throw new UserError('export.tooManyPixels', { width, height, side, limit: megapixels });
    }
  }

  /** Pieces need the renderer, so the largest pictures of plain squares go without them. */
  canDrawPieces({ grid }: Maze, { style }: WriteOptions = {}): boolean {
    if (grid.build) return true;
    const { width, height } = new PictureLayout(grid.width, grid.height, style);
    const { side, megapixels } = RASTER_LIMITS;
    return grid.area <= MAX_TILED_CELLS && Math.max(width, height) <= side && width * height <= megapixels * 1e6;
  }

  async prepare(maze: Maze, options?: WriteOptions): Promise<void> {
    if (this.needsRenderer(maze, options)) await loadRasteriser();
  }

  losses(maze: Maze, options: WriteOptions = {}): Remark[] {
    const { grid } = maze;
    if (grid.build) return [];
    if (this.needsRenderer(maze, options)) return [{ key: 'printing.drops.reopening' }];
    if ((2 * grid.width + 1) * (2 * grid.height + 1) > MAX_DRAWN_CELLS) {
      return [{ key: 'printing.drops.tooLarge', values: { format: this.id } }];
    }
    const { width, height } = new PictureLayout(grid.width, grid.height, options.style);
    const limit = MAX_INDEXED_PIXELS / 1e6;
    return width * height > MAX_INDEXED_PIXELS ? [{ key: 'printing.drops.tooManyPixels', values: { limit } }] : [];
  }

  write(maze: Maze, options: WriteOptions = {}): Iterable<Uint8Array> {
    const { width, height, build } = maze.grid;
    this.checkSize(width, height, options, build);
    const layout = new PictureLayout(width, height, options.style, build);
    if (this.needsRenderer(maze, options)) {
      const document = new SvgDocument(maze, layout, printAsOf(maze, options.printAs), options.solution);
      const bands = renderInBands(document, layout, build?.floors ? [loadKit().bold] : []);
      return encodeColourPng(layout.width, layout.height, bands);
    }
    const edges = new EdgeRows(maze as SquareMaze, { solution: options.solution });
    const pixels = new PixelRows(edges, layout, isShape(maze));
    return encodePng(layout.width, layout.height, pixels.palette, pixels.rows());
  }

  private needsRenderer(maze: Maze, options: WriteOptions = {}): boolean {
    if (maze.grid.build) return true;
    if (!this.canDrawPieces(maze, options)) return false;
    const printAs = printAsOf(maze, options.printAs);
    return printAs !== 'walls' && (kindsOfPieces(maze).length > 0 || (printAs === 'puzzle' && hasWeakWalls(maze)));
  }
}

/** Paints a maze from the top down. A pixel is a `Tile`, which is also its index in the palette. */
class PixelRows {
  readonly palette: readonly string[];

  constructor(
    private readonly edges: EdgeRows,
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
    for (const tiles of this.isShape ? tileRowsOnPaper(this.edges) : tileRows(this.edges)) {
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
