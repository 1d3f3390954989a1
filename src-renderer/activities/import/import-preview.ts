import { type Signal, signal } from '@preact/signals';
import type { CommandId } from '../../../src-shared/commands/commands';
import type { Spot } from '../../../src-shared/grid/geometry';
import { Hazard } from '../../../src-shared/grid/grid';
import type { Point } from '../../../src-shared/grid/square/square-grid';
import type { JobId } from '../../../src-shared/ipc/contract';
import type { ImportOptions, ReadMaze } from '../../../src-shared/ipc/exchange';
import { Maze } from '../../../src-shared/maze/maze';
import { FULL_HEALTH } from '../../../src-shared/maze/pieces';
import { t } from '../../../src-shared/text/translate';
import { isTileMaze } from '../../board/paint/tile-maze';
import type { Figure, Scene } from '../../board/scene/scene';
import { JobSlot } from '../../host/jobs';
import type { Activity } from '../../shell/activity';
import type { Services } from '../../shell/services';

export type End = 'start' | 'exit';

/** A foreign file on the board, while the player settles how it is to be read. */
export class ImportPreview implements Activity {
  readonly isAside = true;
  readonly read: Signal<ReadMaze>;
  /** Which end a click places. */
  readonly placing = signal<End>('start');
  /** As the player has set them, which the maze on show may not follow yet. */
  readonly options: Signal<ImportOptions>;
  /** Why the maze on show may not be what the player wants. */
  readonly doubt = signal<'noRoute' | 'startOnExit'>();
  /** For a maze that came as a picture. */
  readonly showing = signal<'picture' | 'maze'>('picture');
  maze: Maze;
  private readonly reading: JobSlot;
  private readonly checking: JobSlot;
  private cursor: Spot | undefined;

  constructor(
    private readonly services: Services,
    /** The job that first opened it. */
    readonly file: JobId,
    read: ReadMaze,
    /** Those that gave the maze on show. */
    private shownOptions: ImportOptions,
  ) {
    this.read = signal(read);
    this.options = signal(shownOptions);
    this.maze = Maze.from(read.data);
    this.reading = new JobSlot(services.jobs);
    this.checking = new JobSlot(services.jobs);
  }

  get isBusy(): boolean {
    return this.reading.isBusy;
  }

  /** The board's zoom would act unseen behind the picture. */
  get refuses(): readonly CommandId[] {
    return this.read.value.picture && this.showing.value === 'picture' ? ['zoomIn', 'zoomOut', 'zoomFit'] : [];
  }

  start(): void {
    this.services.board.show(this.scene());
    void this.check();
  }

  stop(): void {
    this.reading.cancel();
    this.checking.cancel();
  }

  tick(): boolean {
    return false;
  }

  hover(spot: Spot | undefined): void {
    this.cursor = spot && { x: Math.floor(spot.x) + 0.5, y: Math.floor(spot.y) + 0.5 };
    this.services.board.redraw();
  }

  click({ x, y }: Spot): void {
    const point: Point = [Math.floor(x), Math.floor(y)];
    if (this.maze.grid.cellOf(point) !== undefined) void this.place(this.placing.value, point);
  }

  async place(end: End, point: Point): Promise<void> {
    if (await this.reread({ [end]: point })) this.placing.value = end === 'start' ? 'exit' : 'start';
  }

  /** For a change that gives other cells, to which ends placed by hand no longer apply. */
  reshape(changes: ImportOptions): Promise<boolean> {
    return this.reread({ ...changes, start: undefined, exit: undefined });
  }

  /** Resolves to false if the file cannot be read so. The maze on show then stays. */
  async reread(changes: ImportOptions): Promise<boolean> {
    const { client, board, notices } = this.services;
    const { file } = this;
    const options = { ...this.options.value, ...changes };
    this.options.value = options;
    const read = await this.reading.run(t('work.opening'), (job) =>
      client.call('import.reread', { job, file, options }),
    );
    if (!read) {
      if (this.options.value === options) this.options.value = this.shownOptions;
      return false;
    }
    const sameSize = read.data.width === this.maze.grid.width && read.data.height === this.maze.grid.height;
    notices.clear();
    this.shownOptions = options;
    this.maze = Maze.from(read.data);
    this.read.value = read;
    board.show(this.scene(), { keepView: sameSize });
    void this.check();
    return true;
  }

  private async check(): Promise<void> {
    const { start } = this.maze;
    this.doubt.value = this.maze.isExit(start) ? 'startOnExit' : undefined;
    const standing = { rules: 'classic', from: start, health: FULL_HEALTH, monsters: false, spent: [] } as const;
    const route = await this.checking.run(undefined, (job) =>
      this.services.client.call('route.solve', { job, solver: 'bfs', maze: this.read.value.id, standing }),
    );
    if (route === null) this.doubt.value = 'noRoute';
  }

  private scene(): Scene {
    const { grid, start, exits } = this.maze;
    const exitFigures = exits.map((exit): Figure => ({ kind: 'exit', ...grid.geometry.centre(exit) }));
    const target = (): Spot | undefined =>
      this.cursor && grid.geometry.cellAt(this.cursor) !== undefined ? this.cursor : undefined;
    return {
      grid,
      showsWeakWalls: true,
      showsBlocks: isTileMaze(grid),
      visibleHazard: (cell) => (grid.hazardAt(cell) === Hazard.Monster ? Hazard.Monster : Hazard.None),
      figures: () => [...exitFigures, { kind: 'player', ...grid.geometry.centre(start) }],
      guides: () => ({ target: target() }),
    };
  }
}
