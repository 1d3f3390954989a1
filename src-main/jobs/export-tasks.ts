import type { Bitmap } from '#shared/drawing/graphics';
import { Hazard } from '#shared/grid/grid';
import type { BookRequest, ExportOrder, ExportPreview, NamedBytes } from '#shared/ipc/exchange';
import { Maze, type MazeData } from '#shared/maze/maze';
import type { BookOutline, PrintPage } from '#shared/print/book';
import { inWholePixels } from '#shared/print/export-options';
import { inLanguage } from '#shared/text/tables';
import { Exporter } from '../convert/exporter';
import { lossesOf, WRITERS } from '../convert/writers';
import type { Progress } from '../engine/recording/observers';
import { joinChunks } from '../formats/chunks';
import { hasMoreThanWalls, printAsOf } from '../print/answers';
import { makeBook } from '../print/book/book';
import { readArt, readOwnPicture } from '../print/book/own-picture';
import { coverOf, makeCover } from '../print/cover/cover';
import { ImageLayout } from '../print/writers/maze-image';
import { BookPreviews, bookOrderOf } from './book-previews';

type ExportTask = Omit<ExportOrder, 'maze'> & { readonly maze: MazeData };

const PREVIEW = { cells: 200 * 200, pixels: 2500, lines: 45, columns: 130 } as const;

const previews = new BookPreviews();

export const EXPORT_TASKS = {
  export: async (task: ExportTask): Promise<{ bytes: Uint8Array; companion?: NamedBytes }> => {
    const { exporter, maze } = inLanguage(task.language, () => planExport(task));
    await exporter.prepare(maze);
    const { companion } = exporter;
    return {
      bytes: inLanguage(task.language, () => joinChunks(exporter.write(maze, task.challenge))),
      companion: companion?.fileName
        ? { name: companion.fileName, bytes: joinChunks(companion.write(maze)) }
        : undefined,
    };
  },

  exportPreview: async (task: ExportTask): Promise<ExportPreview> => {
    const { exporter, maze, hidesTraps } = inLanguage(task.language, () => planExport(task));
    const { writer, unsolved, companion } = exporter;
    const { width, height, build } = maze.grid;
    const isSmall = width * height * (build?.floors ?? 1) <= PREVIEW.cells;
    exporter.check(maze.grid, build);
    if (isSmall && (writer.styled || writer.id === 'html')) await WRITERS.get('png').prepare?.(maze, unsolved);
    const losses = lossesOf(writer, maze, unsolved);
    if (hidesTraps) losses.unshift({ key: 'printing.drops.hiddenTraps' });
    if (companion?.fileName) losses.push({ key: 'exporting.withTileset', values: { name: companion.fileName } });
    const content = isSmall && inLanguage(task.language, () => previewOf(exporter, maze));
    return { ...content, losses, printAs: unsolved.printAs, hidesTraps };
  },

  book: (order: BookRequest, progress: Progress): Uint8Array =>
    inLanguage(order.language, () => makeBook(bookOrderOf(order), progress)),
  cover: (order: BookRequest): Uint8Array => inLanguage(order.language, () => makeCover(bookOrderOf(order))),
  coverPage: (order: BookRequest): PrintPage => inLanguage(order.language, () => coverOf(previews.open(order))),
  bookOutline: (order: BookRequest): BookOutline => inLanguage(order.language, () => previews.open(order).outline),
  bookPage: ({ order, page }: { order: BookRequest; page: number }): PrintPage =>
    inLanguage(order.language, () => previews.open(order).pageNear(page)),
  bookPicture: ({ bytes, name }: NamedBytes): Promise<Bitmap> => readOwnPicture(bytes, name),
  bookArt: ({ bytes, name }: NamedBytes): Promise<Uint8Array> => readArt(bytes, name),
};

/** `printAs` is decided before the hidden traps are removed, so that removing them cannot change the rules. */
function planExport({ maze: data, format, options, hideTraps }: ExportTask): {
  exporter: Exporter;
  maze: Maze;
  hidesTraps: boolean;
} {
  const maze = Maze.from(data);
  const hasChoice = (options.solution || WRITERS.get(format).canDrawPieces) && hasMoreThanWalls(maze);
  const printAs = hasChoice ? printAsOf(maze, options.printAs) : undefined;
  const exporter = new Exporter(WRITERS, { format, options: { ...options, printAs } });
  const drawsTraps = printAs !== undefined && printAs !== 'walls';
  const hidesTraps = Boolean(hideTraps) && !exporter.options.solution && drawsTraps && hasHiddenTraps(maze);
  return { exporter, maze: hidesTraps ? withoutTraps(maze) : maze, hidesTraps };
}

function hasHiddenTraps(maze: Maze): boolean {
  return !maze.pieces.trapsVisible && maze.grid.cellsWith(Hazard.Trap).length > 0;
}

function withoutTraps({ grid, data }: Maze): Maze {
  const cleared = grid.clone();
  cleared.clearHazards(Hazard.Trap);
  return Maze.of(cleared, data);
}

function previewOf(exporter: Exporter, maze: Maze): Pick<ExportPreview, 'page' | 'png' | 'text'> {
  const { writer } = exporter;
  const options = exporter.optionsFor(maze);
  if (writer.page) return { page: writer.page(maze, options) };
  if (writer.styled || writer.id === 'html') {
    const { width, height, build } = maze.grid;
    const layout = new ImageLayout(width, height, options, build);
    const drawn = build ? Math.max(layout.width, layout.height) : Math.max(width, height) * layout.style.cellSize;
    const inPixels = { ...inWholePixels(layout.style), solution: options.solution };
    // A page keeps its traps hidden, and so must its preview.
    const shown = writer.id === 'html' && hasHiddenTraps(maze) ? withoutTraps(maze) : maze;
    return drawn <= PREVIEW.pixels ? { png: joinChunks(WRITERS.get('png').write(shown, inPixels)) } : {};
  }
  const bytes = joinChunks(writer.write(maze, options));
  if (writer.kind === 'binary') return {};
  const lines = new TextDecoder().decode(bytes).split('\n', PREVIEW.lines);
  return { text: lines.map((line) => line.slice(0, PREVIEW.columns)).join('\n') };
}
