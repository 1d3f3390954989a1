import type { NamedBytes } from '../../src-shared/ipc/contract';
import type { ExportOrder, ExportPreview } from '../../src-shared/ipc/exchange';
import { Maze, type MazeData } from '../../src-shared/maze/maze';
import type { Bitmap, BookOrder, Sheet } from '../../src-shared/print/book';
import { inWholePixels } from '../../src-shared/print/style';
import { inLanguage } from '../../src-shared/text/tables';
import type { Progress } from '../engine/recording/observers';
import { bookPage, makeBook } from '../formats/book/book';
import { readOwnPicture } from '../formats/book/own-picture';
import { PictureLayout } from '../formats/export/picture/picture-layout';
import { checkGrid, lossesOf, WRITERS } from '../formats/export/writers';
import { solutionFor } from '../formats/solution';
import type { WriteOptions } from '../formats/writer';

type ExportTask = Omit<ExportOrder, 'maze'> & { readonly maze: MazeData };

const PREVIEW = { cells: 200 * 200, pixels: 2500, lines: 45, columns: 130 } as const;

export const EXPORT_TASKS = {
  export: async (task: ExportTask): Promise<Uint8Array> => {
    await WRITERS.get(task.format).prepare?.(task.maze.build);
    return inLanguage(task.language, () => write(task));
  },

  exportPreview: async (task: ExportTask): Promise<ExportPreview> => {
    const writer = WRITERS.get(task.format);
    if (writer.styled) await WRITERS.get('png').prepare?.(task.maze.build);
    return {
      ...inLanguage(task.language, () => glimpse(task)),
      losses: lossesOf(writer, argumentsOf({ ...task, solution: false })[0], { style: task.style, paper: task.paper }),
    };
  },

  book: (order: BookOrder, progress: Progress): Uint8Array =>
    inLanguage(order.language, () => makeBook(order, progress)),
  bookPage: ({ order, page }: { order: BookOrder; page: number }): Sheet =>
    inLanguage(order.language, () => bookPage(order, page)),
  bookPicture: ({ bytes, name }: NamedBytes): Promise<Bitmap> => readOwnPicture(bytes, name),
};

function write(task: ExportTask): Uint8Array {
  return new Uint8Array(Buffer.concat([...WRITERS.get(task.format).write(...argumentsOf(task))]));
}

function argumentsOf({ maze: data, format, solution, style, paper }: ExportTask): [Maze, WriteOptions] {
  const maze = Maze.from(data);
  const writer = WRITERS.get(format);
  checkGrid(writer, !data.build);
  const route = solution && writer.showsSolution ? solutionFor(writer, maze) : undefined;
  return [maze, { style, paper, solution: route }];
}

function glimpse(task: ExportTask): Omit<ExportPreview, 'losses'> {
  const writer = WRITERS.get(task.format);
  const { kind } = writer;
  const { width, height, build } = task.maze;
  if (writer.styled) PictureLayout.checkStyle(task.style);
  if (build) writer.checkSize?.(width, height, { style: task.style, paper: task.paper }, build);
  if (width * height * (build?.floors ?? 1) > PREVIEW.cells) return {};
  if (writer.sheet) return { sheet: writer.sheet(...argumentsOf(task)) };
  if (kind === 'picture') {
    const { style } = task;
    const drawn = build
      ? new PictureLayout(width, height, style, build)
      : { width: width * style.cellSize, height: height * style.cellSize };
    const fits = Math.max(drawn.width, drawn.height) <= PREVIEW.pixels;
    return fits ? { png: write({ ...task, format: 'png', style: inWholePixels(style) }) } : {};
  }
  const bytes = write(task);
  if (kind === 'binary') return {};
  const lines = new TextDecoder().decode(bytes).split('\n', PREVIEW.lines);
  return { text: lines.map((line) => line.slice(0, PREVIEW.columns)).join('\n') };
}
