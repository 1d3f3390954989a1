import type { Build } from '#shared/grid/build';
import type { Maze } from '#shared/maze/maze';
import { type ErrorCode, UserError } from '#shared/text/user-error';
import type { Registry } from '#shared/util/registry';
import type { MazeWriter, WriteOptions } from '../formats/writer';
import { answerOf } from '../print/pages/print-as';

type Ability = 'showsSolution' | 'styled' | 'anyGrid' | 'hasCorridors';

/** One format with its options, as the console and the library ask for it. It refuses what the format would ignore. */
export class Writing {
  /** `writers` are those that a refusal may suggest. */
  constructor(
    private readonly writers: Registry<MazeWriter>,
    readonly writer: MazeWriter,
    readonly options: WriteOptions,
    private readonly withSolution: boolean,
  ) {
    if (withSolution) demand(writers, writer, 'showsSolution', 'export.cannotShowSolution');
    if (options.printAs) demand(writers, writer, 'showsSolution', 'export.noPrintAs');
    if (options.style) demand(writers, writer, 'styled', 'export.notStyled');
    if (options.corridor) demand(writers, writer, 'hasCorridors', 'export.noCorridors');
    if (options.paper && !writer.sheet) throw new UserError('export.noPaper', { format: writer.id });
  }

  /** Refuses what the format cannot hold, before such a maze is made. One floor of plain squares has no `build`. */
  check({ width, height }: { width: number; height: number }, build?: Build): void {
    if (build) demand(this.writers, this.writer, 'anyGrid', 'grid.format');
    this.writer.checkSize?.(width, height, this.options, build);
  }

  async chunksOf(maze: Maze): Promise<Iterable<Uint8Array>> {
    const { writer } = this;
    this.check(maze.grid, maze.grid.build);
    await writer.prepare?.(maze, this.options);
    const solution = this.withSolution ? answerOf(maze, this.options.printAs) : undefined;
    return writer.write(maze, { ...this.options, solution });
  }
}

/** Of the pictures, only an SVG is. */
export function writesText({ id, kind }: MazeWriter): boolean {
  return kind === 'text' || id === 'svg';
}

export function demand(writers: Registry<MazeWriter>, writer: MazeWriter, ability: Ability, code: ErrorCode): void {
  if (writer[ability]) return;
  const able = writers.entries.filter((entry) => entry[ability]).map((entry) => entry.id);
  throw new UserError(code, { format: writer.id, known: able.join(', ') });
}
