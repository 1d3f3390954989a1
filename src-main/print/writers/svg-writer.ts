import { encodeInChunks } from '#main/formats/chunks';
import { checkCellCount, type MazeWriter, PictureWriter, type WriteOptions } from '#main/formats/writer';
import type { Maze } from '#shared/maze/maze';
import { parseLength } from '#shared/print/export-options';
import { svgFile } from '../backends/svg';
import { ImageLayout, mazeImage } from './maze-image';

export class SvgWriter extends PictureWriter implements MazeWriter {
  readonly id = 'svg';
  readonly summary = 'A vector picture, for the web, drawing programs and cutters.';
  readonly extensions = ['.svg'];

  checkSize(width: number, height: number): void {
    checkCellCount(this.id, width, height);
  }

  write(maze: Maze, options: WriteOptions = {}): Iterable<Uint8Array> {
    const { width, height, build } = maze.grid;
    this.checkSize(width, height);
    const image = mazeImage(maze, new ImageLayout(width, height, options, build), options);
    return encodeInChunks(svgFile(image, maze.data.name, options.size ? parseLength(options.size) : undefined));
  }
}
