import { Hazard } from '#shared/grid/grid';
import type { NamedBytes } from '#shared/ipc/contract';
import type { ExportOrder, ExportPreview } from '#shared/ipc/exchange';
import { Maze, type MazeData } from '#shared/maze/maze';
import type { Bitmap, BookOrder, Sheet } from '#shared/print/book';
import { inWholePixels, type PictureStyle } from '#shared/print/style';
import type { Remark } from '#shared/text/remark';
import { inLanguage } from '#shared/text/tables';
import { checkGrid, lossesOf, WRITERS } from '../convert/writers';
import type { Progress } from '../engine/recording/observers';
import type { MazeWriter, WriteOptions } from '../formats/writer';
import { bookPage, makeBook } from '../print/book/book';
import { readOwnPicture } from '../print/book/own-picture';
import { kindsOfPieces } from '../print/pages/piece-signs';
import { answerOf, hasMoreThanWalls, printAsOf } from '../print/pages/print-as';
import { PictureLayout } from '../print/writers/picture-layout';

type ExportTask = Omit<ExportOrder, 'maze'> & { readonly maze: MazeData };

/** A task with its maze checked and its defaults decided. */
interface Export {
  readonly writer: MazeWriter;
  readonly maze: Maze;
  readonly options: WriteOptions;
  readonly hidesTraps: boolean;
}

const PREVIEW = { cells: 200 * 200, pixels: 2500, lines: 45, columns: 130 } as const;

export const EXPORT_TASKS = {
  export: async (task: ExportTask): Promise<Uint8Array> => {
    const { writer, maze, options } = inLanguage(task.language, () => exportOf(task));
    await writer.prepare?.(maze, options);
    return inLanguage(task.language, () => write(writer, maze, options));
  },

  exportPreview: async (task: ExportTask): Promise<ExportPreview> => {
    const isSmall = task.maze.width * task.maze.height * (task.maze.build?.floors ?? 1) <= PREVIEW.cells;
    const planned = inLanguage(task.language, () => exportOf({ ...task, solution: task.solution && isSmall }));
    const { writer, maze, options, hidesTraps } = planned;
    if (writer.styled) PictureLayout.checkStyle(task.style);
    if (maze.grid.build) writer.checkSize?.(maze.grid.width, maze.grid.height, options, maze.grid.build);
    if (isSmall && writer.styled) await WRITERS.get('png').prepare?.(maze, options);
    const hidden: Remark[] = hidesTraps ? [{ key: 'printing.drops.hiddenTraps' }] : [];
    return {
      ...(isSmall && inLanguage(task.language, () => glimpse(planned, task.style))),
      losses: [...hidden, ...lossesOf(writer, maze, options)],
      printAs: options.printAs,
      hidesTraps,
    };
  },

  book: (order: BookOrder, progress: Progress): Uint8Array =>
    inLanguage(order.language, () => makeBook(order, progress)),
  bookPage: ({ order, page }: { order: BookOrder; page: number }): Sheet =>
    inLanguage(order.language, () => bookPage(order, page)),
  bookPicture: ({ bytes, name }: NamedBytes): Promise<Bitmap> => readOwnPicture(bytes, name),
};

function write(writer: MazeWriter, maze: Maze, options: WriteOptions): Uint8Array {
  return new Uint8Array(Buffer.concat([...writer.write(maze, options)]));
}

function exportOf({ maze: data, format, solution, style, paper, printAs: chosen, hideTraps }: ExportTask): Export {
  const maze = Maze.from(data);
  const writer = WRITERS.get(format);
  checkGrid(writer, !data.build);
  const isSolved = solution && writer.showsSolution;
  const hasChoice = (isSolved || writer.canDrawPieces !== undefined) && hasMoreThanWalls(maze);
  const printAs = hasChoice ? printAsOf(maze, chosen) : undefined;
  const options = { style, paper, printAs, solution: isSolved ? answerOf(maze, printAs) : undefined };
  const hidesTraps =
    Boolean(hideTraps) && !isSolved && printAs !== undefined && printAs !== 'walls' && hasHiddenTraps(maze);
  return { writer, maze: hidesTraps ? withoutTraps(maze) : maze, options, hidesTraps };
}

function hasHiddenTraps(maze: Maze): boolean {
  return !maze.pieces.trapsVisible && kindsOfPieces(maze).includes('trap');
}

function withoutTraps({ grid, data }: Maze): Maze {
  const cleared = grid.clone();
  cleared.clearHazards(Hazard.Trap);
  return Maze.of(cleared, data);
}

function glimpse(
  { writer, maze, options }: Export,
  style: PictureStyle,
): Pick<ExportPreview, 'sheet' | 'png' | 'text'> {
  const { width, height, build } = maze.grid;
  if (writer.sheet) return { sheet: writer.sheet(maze, options) };
  if (writer.kind === 'picture') {
    const drawn = build
      ? new PictureLayout(width, height, style, build)
      : { width: width * style.cellSize, height: height * style.cellSize };
    const fits = Math.max(drawn.width, drawn.height) <= PREVIEW.pixels;
    return fits ? { png: write(WRITERS.get('png'), maze, { ...options, style: inWholePixels(style) }) } : {};
  }
  const bytes = write(writer, maze, options);
  if (writer.kind === 'binary') return {};
  const lines = new TextDecoder().decode(bytes).split('\n', PREVIEW.lines);
  return { text: lines.map((line) => line.slice(0, PREVIEW.columns)).join('\n') };
}
