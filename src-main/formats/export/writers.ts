import { EAST_WEAK, HAZARD_BITS, SOUTH_WEAK, SquareGrid } from '../../../src-shared/grid/square/square-grid';
import type { Maze } from '../../../src-shared/maze/maze';
import type { Remark } from '../../../src-shared/text/remark';
import { UserError } from '../../../src-shared/text/user-error';
import { Registry } from '../../../src-shared/util/registry';
import { MessageWriter } from '../maze-file/message';
import { MazeFileWriter } from '../maze-file/writer';
import type { MazeWriter, WriteOptions } from '../writer';
import { GraphWriter } from './graph-writer';
import { OutlineWriter } from './picture/outline-writer';
import { PdfWriter } from './picture/pdf-writer';
import { PngWriter } from './picture/png-writer';
import { SvgWriter } from './picture/svg-writer';
import { MazWriter } from './text/maz-writer';
import { CsvWriter, TilesWriter } from './text/tile-writers';
import { AsciiWriter, BoxDrawingWriter, MicromouseWriter } from './text/wall-writers';
import { TiledWriter } from './tiled/tiled-writer';
import { TilesetWriter } from './tiled/tileset-writer';
import { demand } from './writing';

export const WRITERS: Registry<MazeWriter> = new Registry<MazeWriter>(
  [
    new BoxDrawingWriter(),
    new MazeFileWriter(),
    new SvgWriter(),
    new PngWriter(),
    new PdfWriter(),
    new AsciiWriter(),
    new TilesWriter(),
    new CsvWriter(),
    new MicromouseWriter(),
    new MazWriter(),
    new GraphWriter(),
    new MessageWriter(),
    new OutlineWriter(),
    new TiledWriter(),
    new TilesetWriter(),
  ],
  (values) => new UserError('file.unknownFormat', values),
);

/** Refuses a format that holds only one floor of plain squares, for a maze that is something else. */
export function checkGrid(writer: MazeWriter, isPlain: boolean): void {
  if (!isPlain) demand(WRITERS, writer, 'anyGrid', 'grid.format');
}

/** All that the writer's file will lack of this maze. */
export function lossesOf(writer: MazeWriter, maze: Maze, options?: WriteOptions): Remark[] {
  const values = { format: writer.id };
  const losses: Remark[] = [];
  const drops = !writer.keepsHazards && !writer.showsPieces?.(maze);
  if (drops && hasHazards(maze)) losses.push({ key: 'printing.drops.hazards', values });
  if (drops && maze.data.pieces) losses.push({ key: 'printing.drops.pieces', values });
  return [...losses, ...(writer.losses?.(maze, options) ?? [])];
}

function hasHazards({ grid }: Maze): boolean {
  if (!(grid instanceof SquareGrid))
    return Array.from({ length: grid.size }).some((_, cell) => grid.hazardAt(cell) || grid.weakWalls(cell));
  const { cells } = grid;
  const bits = HAZARD_BITS | EAST_WEAK | SOUTH_WEAK;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] & bits) return true;
  return false;
}
