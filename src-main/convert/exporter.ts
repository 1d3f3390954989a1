import type { Challenge } from '#shared/game/sent-page';
import type { Dimensions } from '#shared/grid/area';
import type { Build } from '#shared/grid/build';
import type { Maze } from '#shared/maze/maze';
import { EXPORT_OPTION_LIST, type ExportOptions } from '#shared/print/export-options';
import type { TextValues } from '#shared/text/translate';
import { type ErrorCode, UserError } from '#shared/text/user-error';
import type { Registry } from '#shared/util/registry';
import type { Encoding, MazeWriter, WriteOptions } from '../formats/writer';
import { answerOf } from '../print/answers';
import { checkCombination, checkExportOptions, type OptionNamer } from './check-options';

export interface ExportRequest {
  readonly format: string;
  /** As the user gave them. */
  readonly options: object;
  readonly nameOf?: OptionNamer;
  readonly encoding?: Encoding;
}

/** Writes mazes in one format with one set of options. The page, the console and the library all export through it. */
export class Exporter {
  readonly writer: MazeWriter;
  readonly options: ExportOptions;
  /** The options for the writer, without the solution, which is only found when the maze is written. */
  readonly unsolved: WriteOptions;

  /** Refuses a wrong option, and one that the format would ignore. `writers` are those that this platform has. */
  constructor(
    private readonly writers: Registry<MazeWriter>,
    { format, options, nameOf = String, encoding }: ExportRequest,
  ) {
    this.writer = writers.get(format);
    const checked = checkExportOptions(options, nameOf);
    // A card has the solution on its back.
    this.options = checked.card && this.writer.showsSolution ? { ...checked, solution: true } : checked;
    for (const [name, { appliesTo }] of EXPORT_OPTION_LIST) {
      const isGiven = (this.options[name] ?? false) !== false;
      if (isGiven) this.demand(appliesTo, 'export.notForFormat', { name: nameOf(name) });
    }
    checkCombination(this.options);
    this.unsolved = { ...this.options, encoding, solution: undefined };
  }

  /** An SVG is the only picture that is text. */
  get writesText(): boolean {
    return this.writer.kind === 'text' || this.writer.id === 'svg';
  }

  /** The writer of a second file that belongs in the same folder, such as the tile set of a Tiled map. */
  get companion(): MazeWriter | undefined {
    return this.writer.companion === undefined ? undefined : this.writers.get(this.writer.companion);
  }

  /** Refuses a maze that the format cannot hold, even before it is made. One floor of plain squares has no `build`. */
  check({ width, height }: Dimensions, build?: Build): void {
    if (build) this.demand(({ anyGrid }) => anyGrid, 'grid.format');
    this.writer.checkSize?.(width, height, this.unsolved, build);
  }

  /** Must be awaited before `write`. The two are separate so that the page can write in the player's language. */
  async prepare(maze: Maze): Promise<void> {
    this.check(maze.grid, maze.grid.build);
    await this.writer.prepare?.(maze, this.unsolved);
  }

  optionsFor(maze: Maze): WriteOptions {
    const { solution, printAs } = this.options;
    return solution ? { ...this.unsolved, solution: answerOf(maze, printAs) } : this.unsolved;
  }

  write(maze: Maze, challenge?: Challenge): Iterable<Uint8Array> {
    return this.writer.write(maze, { ...this.optionsFor(maze), challenge });
  }

  /** Throws unless the writer passes the test. The message lists the formats that do. */
  private demand(test: (writer: MazeWriter) => boolean | undefined, code: ErrorCode, values?: TextValues): void {
    if (test(this.writer)) return;
    const known = this.writers.entries.filter(test).map(({ id }) => id);
    throw new UserError(code, { ...values, format: this.writer.id, known: known.join(', ') });
  }
}
