import { MAX_DRAWN_CELLS } from '#main/formats/reader';
import { type MazeWriter, PictureWriter, type WriteOptions } from '#main/formats/writer';
import { MAX_INDEXED_PIXELS } from '#main/pictures/png/format';
import { loadRasteriser, RASTER_LIMITS } from '#main/pictures/png/rasteriser';
import { type Build, MAX_TILED_CELLS } from '#shared/grid/build';
import type { Maze } from '#shared/maze/maze';
import { NO_COLOUR } from '#shared/print/export-options';
import type { Remark } from '#shared/text/remark';
import { UserError } from '#shared/text/user-error';
import { printAsOf } from '../answers';
import { pngFile } from '../backends/png';
import { hasWeakWalls, kindsOfPieces } from '../maze/pieces';
import { loadKit } from '../pages/typeface';
import { ImageLayout, mazeImage } from './maze-image';
import { paintedPng } from './square-png';

/** Plain squares are painted a row at a time, so they can be far larger. */
const SQUARE_LIMITS = { side: 65_535, megapixels: 500 } as const;

/** Takes the same arguments as `paintedPng`, and draws any maze. */
export function renderedPng(maze: Maze, layout: ImageLayout, options: WriteOptions): Iterable<Uint8Array> {
  const fonts = maze.grid.build?.floors ? [loadKit().bold] : [];
  return pngFile(mazeImage(maze, layout, options), layout.style.cellSize, fonts);
}

export class PngWriter extends PictureWriter implements MazeWriter {
  readonly id = 'png';
  readonly summary = 'A picture in pixels, for documents and messages.';
  readonly extensions = ['.png'];

  checkSize(columns: number, rows: number, options?: WriteOptions, build?: Build): void {
    const { width, height, style } = new ImageLayout(columns, rows, options, build);
    if (!Number.isInteger(style.wallWidth) || style.floorColour === NO_COLOUR) throw new UserError('export.onlySvg');
    const { side, megapixels } = build ? RASTER_LIMITS : SQUARE_LIMITS;
    if (Math.max(width, height) > side || width * height > megapixels * 1e6) {
      throw new UserError('export.tooManyPixels', { width, height, side, limit: megapixels });
    }
  }

  /** Pieces need the rasteriser, so the largest pictures of plain squares go without them. */
  override canDrawPieces({ grid }: Maze, options?: WriteOptions): boolean {
    if (grid.build) return true;
    const { width, height } = new ImageLayout(grid.width, grid.height, options);
    const { side, megapixels } = RASTER_LIMITS;
    return grid.area <= MAX_TILED_CELLS && Math.max(width, height) <= side && width * height <= megapixels * 1e6;
  }

  async prepare(maze: Maze, options?: WriteOptions): Promise<void> {
    if (this.needsRasteriser(maze, options)) await loadRasteriser();
  }

  losses(maze: Maze, options: WriteOptions = {}): Remark[] {
    const { grid } = maze;
    if (grid.build) return [];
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
    const encode = this.needsRasteriser(maze, options) ? renderedPng : paintedPng;
    return encode(maze, new ImageLayout(width, height, options, build), options);
  }

  private needsRasteriser(maze: Maze, options: WriteOptions = {}): boolean {
    if (maze.grid.build) return true;
    if (!this.canDrawPieces(maze, options)) return false;
    const printAs = printAsOf(maze, options.printAs);
    return printAs !== 'walls' && (kindsOfPieces(maze).length > 0 || (printAs === 'puzzle' && hasWeakWalls(maze)));
  }
}
