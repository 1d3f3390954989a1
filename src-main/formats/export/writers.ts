import type { Maze } from '../../../src-shared/maze/maze';
import { FULL_HEALTH } from '../../../src-shared/maze/pieces';
import type { Remark } from '../../../src-shared/text/remark';
import { UserError } from '../../../src-shared/text/user-error';
import { Registry } from '../../../src-shared/util/registry';
import { MessageWriter } from '../maze-file/message';
import { MazeFileWriter } from '../maze-file/writer';
import { hasWeakWalls } from '../print/piece-signs';
import { hasHazards, hasMoreThanWalls, printAsOf } from '../print/print-as';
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
  const ofPieces = writer.keepsHazards ? [] : pieceLosses(writer, maze, options);
  return [...ofPieces, ...(writer.losses?.(maze, options) ?? [])];
}

function pieceLosses(writer: MazeWriter, maze: Maze, options: WriteOptions = {}): Remark[] {
  const values = { format: writer.id };
  if (!writer.canDrawPieces) {
    const hazards: Remark[] = hasHazards(maze) ? [{ key: 'printing.drops.hazards', values }] : [];
    return maze.data.pieces ? [...hazards, { key: 'printing.drops.pieces', values }] : hazards;
  }
  if (!hasMoreThanWalls(maze)) return [];
  if (!writer.canDrawPieces(maze, options)) return [{ key: 'printing.drops.piecesOfLarge' }];
  const printAs = printAsOf(maze, options.printAs);
  if (printAs === 'walls') return [{ key: 'printing.drops.allButWalls' }];
  if (printAs === 'puzzle') return writer.sheet ? [] : [{ key: 'printing.drops.prices', values }];
  return maze.pieces.health !== FULL_HEALTH || hasWeakWalls(maze) ? [{ key: 'printing.drops.health' }] : [];
}
