import type { Maze } from '#shared/maze/maze';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import type { Remark } from '#shared/text/remark';
import { UserError } from '#shared/text/user-error';
import { Registry } from '#shared/util/registry';
import { GraphWriter } from '../formats/export/graph-writer';
import {
  AsciiWriter,
  BoxDrawingWriter,
  CsvWriter,
  MazWriter,
  MicromouseWriter,
  TilesWriter,
} from '../formats/export/text/text-writers';
import { TmjWriter } from '../formats/export/tmj/tmj-writer';
import { HtmlWriter } from '../formats/html/html-writer';
import { MessageWriter } from '../formats/maze-file/message';
import { MazeFileWriter } from '../formats/maze-file/writer';
import type { MazeWriter, WriteOptions } from '../formats/writer';
import { hasHazards, hasMoreThanWalls, printAsOf } from '../print/answers';
import { hasWeakWalls, showsWeakWalls } from '../print/maze/pieces';
import { OutlineWriter } from '../print/writers/outline-writer';
import { PdfWriter } from '../print/writers/pdf-writer';
import { PngWriter } from '../print/writers/png-writer';
import { SvgWriter } from '../print/writers/svg-writer';
import { TilesetWriter } from '../print/writers/tileset-writer';

export const WRITERS: Registry<MazeWriter> = new Registry<MazeWriter>(
  [
    new BoxDrawingWriter(),
    new MazeFileWriter(),
    new SvgWriter(),
    new PngWriter(),
    new PdfWriter(),
    new HtmlWriter(),
    new AsciiWriter(),
    new TilesWriter(),
    new CsvWriter(),
    new MicromouseWriter(),
    new MazWriter(),
    new GraphWriter(),
    new MessageWriter(),
    new OutlineWriter(),
    new TmjWriter(),
    new TilesetWriter(),
  ],
  (values) => new UserError('file.unknownFormat', values),
);

/** All that the writer's file will lack of this maze. */
export function lossesOf(writer: MazeWriter, maze: Maze, options?: WriteOptions): Remark[] {
  const ofPieces = writer.keepsHazards ? [] : pieceLosses(writer, maze, options);
  const losesShading = maze.data.depiction?.kind === 'shade' && !writer.keepsShading;
  const ofShading: Remark[] = losesShading ? [{ key: 'printing.drops.shading', values: { format: writer.id } }] : [];
  return [...ofPieces, ...ofShading, ...(writer.losses?.(maze, options) ?? [])];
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
  if (printAs === 'puzzle') return writer.page ? [] : [{ key: 'printing.drops.prices', values }];
  const hasHealth = maze.pieces.health !== FULL_HEALTH;
  if (showsWeakWalls(maze, printAs)) return hasHealth ? [{ key: 'printing.drops.onlyHealth' }] : [];
  return hasHealth || hasWeakWalls(maze) ? [{ key: 'printing.drops.health' }] : [];
}
