import { isShape } from '#main/formats/drawing';
import { EdgeRows, TileLook, tileRows, tileRowsOnPaper } from '#main/formats/export/text/edge-rows';
import { MAX_DRAWN_CELLS } from '#main/formats/reader';
import { type MazeWriter, PictureWriter, type WriteOptions } from '#main/formats/writer';
import { encodePng } from '#main/pictures/png/encode';
import { MAX_INDEXED_PIXELS } from '#main/pictures/png/format';
import { loadRasteriser, RASTER_LIMITS } from '#main/pictures/png/rasteriser';
import type { Dimensions } from '#shared/grid/area';
import { type Build, MAX_TILED_CELLS } from '#shared/grid/build';
import type { Maze, SquareMaze } from '#shared/maze/maze';
import { NO_COLOUR } from '#shared/print/export-options';
import type { Remark } from '#shared/text/remark';
import { UserError } from '#shared/text/user-error';
import { printAsOf } from '../answers';
import { pngFile } from '../backends/png';
import { hasWeakWalls, kindsOfPieces, takeTurns } from '../maze/pieces';
import { NARROWEST_CORRIDOR } from '../maze/shaded-walls';
import { loadKit } from '../pages/typeface';
import { EXIT_COLOUR, ImageLayout, mazeImage, START_COLOUR } from './maze-image';

/** Plain squares are painted a row at a time, so they can be far larger. */
const SQUARE_LIMITS = { side: 65_535, megapixels: 500 } as const;

/** In pixels. The narrowest corridor of a shaded maze is then two pixels wide, so at least one of them is clear. */
const SMALLEST_SHADED_CELL = 2 / NARROWEST_CORRIDOR;

type PixelLimits = Readonly<Record<'side' | 'megapixels', number>>;

function isWithinLimits({ width, height }: Dimensions, { side, megapixels }: PixelLimits): boolean {
  return Math.max(width, height) <= side && width * height <= megapixels * 1e6;
}

function checkPixels({ width, height }: Dimensions, limits: PixelLimits): void {
  if (!isWithinLimits({ width, height }, limits))
    throw new UserError('export.tooManyPixels', { width, height, side: limits.side, limit: limits.megapixels });
}

/** Whether the maze's picture shows: always, unless its solution is the picture. */
function showsDepiction({ data: { depiction } }: Maze, { solution }: WriteOptions): boolean {
  return depiction !== undefined && (depiction.kind !== 'reveal' || solution !== undefined);
}

/** Takes the same arguments as `paintedPng`, and draws any maze. */
export function renderedPng(maze: Maze, layout: ImageLayout, options: WriteOptions): Iterable<Uint8Array> {
  const hasText = maze.grid.build?.floors || maze.pieces.kinds.some((kind) => takeTurns(maze, kind));
  const fonts = hasText ? [loadKit().bold] : [];
  return pngFile(mazeImage(maze, layout, options), layout.style.cellSize, fonts);
}

export class PngWriter extends PictureWriter implements MazeWriter {
  readonly id = 'png';
  readonly summary = 'A picture in pixels, for documents and messages.';
  readonly extensions = ['.png'];

  checkSize(columns: number, rows: number, options?: WriteOptions, build?: Build): void {
    const { width, height, style } = new ImageLayout(columns, rows, options, build);
    if (!Number.isInteger(style.wallWidth) || style.floorColour === NO_COLOUR) throw new UserError('export.onlySvg');
    checkPixels({ width, height }, build ? RASTER_LIMITS : SQUARE_LIMITS);
  }

  /** Pieces need the rasteriser, so the largest pictures of plain squares go without them. */
  override canDrawPieces({ grid }: Maze, options?: WriteOptions): boolean {
    if (grid.build) return true;
    const layout = new ImageLayout(grid.width, grid.height, options);
    return grid.area <= MAX_TILED_CELLS && isWithinLimits(layout, RASTER_LIMITS);
  }

  async prepare(maze: Maze, options?: WriteOptions): Promise<void> {
    if (maze.data.depiction || this.needsRasteriser(maze, options)) await loadRasteriser();
  }

  losses(maze: Maze, options: WriteOptions = {}): Remark[] {
    const { grid } = maze;
    if (grid.build) return [];
    if (maze.data.depiction?.kind === 'shade') return [{ key: 'printing.drops.reopeningShaded' }];
    if (maze.data.depiction?.kind === 'shape') return [{ key: 'printing.drops.reopeningShape' }];
    if (this.needsRasteriser(maze, options)) return [{ key: 'printing.drops.reopening' }];
    if ((2 * grid.width + 1) * (2 * grid.height + 1) > MAX_DRAWN_CELLS) {
      return [{ key: 'printing.drops.tooLarge', values: { format: this.id } }];
    }
    const { width, height } = new ImageLayout(grid.width, grid.height, options);
    const limit = MAX_INDEXED_PIXELS / 1e6;
    return width * height > MAX_INDEXED_PIXELS ? [{ key: 'printing.drops.tooManyPixels', values: { limit } }] : [];
  }

  write(maze: Maze, options: WriteOptions = {}): Iterable<Uint8Array> {
    const { width, height, build } = maze.grid;
    this.checkSize(width, height, options, build);
    const layout = new ImageLayout(width, height, options, build);
    if (showsDepiction(maze, options)) checkPixels(layout, RASTER_LIMITS);
    if (maze.data.depiction?.kind === 'shade' && layout.style.cellSize < SMALLEST_SHADED_CELL)
      throw new UserError('depiction.smallCells', { limit: SMALLEST_SHADED_CELL });
    const encode = this.needsRasteriser(maze, options) ? renderedPng : paintedPng;
    return encode(maze, layout, options);
  }

  private needsRasteriser(maze: Maze, options: WriteOptions = {}): boolean {
    if (maze.grid.build || showsDepiction(maze, options)) return true;
    if (!this.canDrawPieces(maze, options)) return false;
    const printAs = printAsOf(maze, options.printAs);
    return printAs !== 'walls' && (kindsOfPieces(maze).length > 0 || (printAs === 'puzzle' && hasWeakWalls(maze)));
  }
}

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

/** Paints a maze from the top down. A pixel is a `TileLook`, which is also its index in the palette. */
class PixelRows {
  constructor(private readonly layout: ImageLayout) {}

  /** Each row of pixels with the number of times that it repeats. */
  *of(rowsOfTiles: Iterable<Uint8Array>): Iterable<readonly [pixels: Uint8Array, count: number]> {
    const { width, style, room, markWidth, solutionWidth } = this.layout;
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
        const [outer, inner] = [(room - markWidth) / 2, (markWidth - solutionWidth) / 2];
        yield [this.paint(cells, above, false), outer];
        yield [this.paint(cells, above, true), inner];
        yield [this.paint(cells, undefined, true), solutionWidth];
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
    const { width, style, room, markWidth, solutionWidth } = this.layout;
    const pixels = new Uint8Array(width);
    const centred = (tile: number, middle: number, size: number): void => {
      pixels.fill(tile, middle - size / 2, middle + size / 2);
    };
    const middleOf = (x: number): number => this.layout.line(x / 2);
    for (let x = 0; x < tiles.length; x++) {
      if (tiles[x] === TileLook.Wall) centred(TileLook.Wall, middleOf(x), x % 2 ? room : style.wallWidth);
      else if (beyond?.[x] === TileLook.Solution) centred(TileLook.Solution, middleOf(x), solutionWidth);
      else if (!beyond && tiles[x] === TileLook.Solution)
        centred(TileLook.Solution, middleOf(x), solutionWidth + (x % 2 ? 0 : style.cellSize));
    }
    for (let x = 1; withMarks && x < tiles.length; x += 2) {
      if (tiles[x] === TileLook.Start || tiles[x] === TileLook.Exit) centred(tiles[x], middleOf(x), markWidth);
      if (tiles[x] !== TileLook.StartAndExit) continue;
      centred(TileLook.Exit, middleOf(x), markWidth);
      centred(TileLook.Start, middleOf(x), solutionWidth);
    }
    return pixels;
  }
}
