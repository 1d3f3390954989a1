import { signal } from '@preact/signals';
import { type Figure, figureIn, type Scene } from '#renderer/board/scene/scene';
import { isTileMaze } from '#renderer/board/scene/shapes';
import { JobSlot } from '#renderer/host/jobs';
import type { Actions, Activity } from '#renderer/shell/activity';
import type { Services } from '#renderer/shell/services';
import type { JobId } from '#shared/game/ids';
import { standingAtStart } from '#shared/game/run';
import { type Arrow, EIGHT_WAYS } from '#shared/game/steering';
import type { Spot } from '#shared/grid/geometry';
import { type Cell, Hazard } from '#shared/grid/grid';
import type { SquarePoint } from '#shared/grid/square/square-grid';
import type { ImportOptions, Reading, ReadMaze } from '#shared/ipc/exchange';
import { PictureMap } from '#shared/maze/picture-map';
import { UserError } from '#shared/text/user-error';
import { FileReading, pixelAt } from './file-reading';
import type { PictureCamera } from './picture-camera';
import { type End, PictureTools } from './picture-tools';

/** In CSS pixels: how far an arrow moves a picture. */
const ARROW_PAN = 60;

/** Shows a file from another program on the board, while the player chooses how to read it. */
export class ImportPreview implements Activity {
  readonly coversGame = true;
  readonly repeatsArrows = true;
  readonly actions: Actions = {
    undo: { run: () => this.tools.undo(), applies: () => this.reading.canUndo },
    redo: { run: () => this.tools.redo(), applies: () => this.reading.canRedo },
  };
  readonly reading: FileReading;
  readonly tools: PictureTools;
  /** Which end a click places, in a file that is no picture. */
  readonly placing = signal<End>('start');
  /** A reason why the maze may not be what the player wants. */
  readonly doubt = signal<'noRoute' | 'startOnExit'>();
  /** For a maze that came as a picture. */
  readonly showing = signal<'picture' | 'maze'>('picture');
  private readonly checking: JobSlot;
  private cursor: Spot | undefined;
  private shownSize: string | undefined;

  constructor(
    private readonly services: Services,
    file: JobId,
    first: Reading,
    options: ImportOptions,
  ) {
    this.reading = new FileReading(services, file, first, options, () => {
      services.notices.clear();
      this.show();
    });
    this.tools = new PictureTools(this.reading, services.notices);
    this.checking = new JobSlot(services.jobs);
    if (first.picture && !first.picture.line) this.showing.value = 'maze';
  }

  /** The maze to play or edit. There is none while a question is open, or a change is still being read. */
  get answer(): ReadMaze | undefined {
    const latest = this.reading.latest.value;
    return latest.question || this.reading.isBusy ? undefined : latest;
  }

  /** What the open question asks for. For `other`, see its own message. */
  get asks(): 'ends' | 'wallOrFloor' | 'other' | undefined {
    const { question, picture } = this.reading.latest.value;
    if (!question) return undefined;
    if (question.code === 'import.ask.wallOrFloor') return 'wallOrFloor';
    return picture || question.code === 'import.ask.ends' || question.code === 'import.ask.cutOff' ? 'ends' : 'other';
  }

  /** Set while the picture covers the board. With a question open, the maze that was read is not worth seeing. */
  get pictureCamera(): PictureCamera | undefined {
    const { question, picture } = this.reading.latest.value;
    return picture && (question || this.showing.value === 'picture') ? this.tools.camera : undefined;
  }

  get zoomTarget(): PictureCamera | undefined {
    return this.pictureCamera;
  }

  start(): void {
    this.show();
  }

  stop(): void {
    this.reading.stop();
    this.checking.cancel();
  }

  tick(): boolean {
    return false;
  }

  pressArrow(arrow: Arrow): void {
    const way = EIGHT_WAYS.at(arrow);
    if (way) this.pictureCamera?.panBy({ x: -ARROW_PAN * way.x, y: -ARROW_PAN * way.y });
  }

  hover(spot: Spot | undefined): void {
    this.cursor = spot && { x: Math.floor(spot.x) + 0.5, y: Math.floor(spot.y) + 0.5 };
    this.services.board.redraw();
  }

  click({ x, y }: Spot): void {
    const point: SquarePoint = [Math.floor(x), Math.floor(y)];
    const { picture } = this.reading.latest.value;
    if (this.reading.maze.grid.cellOf(point) === undefined || this.asks === 'wallOrFloor') return;
    if (!picture) return void this.place(this.placing.value, point);
    const end = this.tools.tool === 'exit' ? 'exit' : 'start';
    void this.place(end, pixelAt(new PictureMap(picture.map).spotOf(point), picture));
  }

  /** The point is a pixel of a picture, and a cell of any other file. */
  async place(end: End, [x, y]: SquarePoint): Promise<void> {
    const { reading, services } = this;
    if (reading.latest.value.picture) return void (await this.tools.place(end, [x, y]));
    const { grid } = reading.maze;
    const cell = grid.cellOf([x, y]);
    if (cell !== undefined && grid.isSolid(cell)) {
      services.notices.report(new UserError(`import.onWall.${end}`, { x, y }));
      return;
    }
    // Switch at once, since the second click may come before the file has been read again.
    this.placing.value = end === 'start' ? 'exit' : 'start';
    if (!(await reading.change({ [end]: [x, y] }))) this.placing.value = end;
  }

  /** For a change that alters the grid, so that the ends that were placed no longer apply. */
  reshape(changes: ImportOptions): Promise<boolean> {
    this.placing.value = 'start';
    return this.reading.change({ ...changes, start: undefined, exit: undefined });
  }

  /** Undefined for an end that is still to be given. */
  cellsOf(end: End): readonly Cell[] | undefined {
    const { maze, latest, options } = this.reading;
    if (!latest.value.question) return end === 'start' ? [maze.start] : maze.exits;
    const cell = options[end] && maze.grid.cellOf(options[end]);
    return cell === undefined ? undefined : [cell];
  }

  private show(): void {
    const { width, height } = this.reading.maze.grid;
    const size = [width, height].join();
    this.services.board.show(this.scene(), { keepView: size === this.shownSize });
    this.shownSize = size;
    void this.check();
  }

  private async check(): Promise<void> {
    const { maze, latest } = this.reading;
    const read = latest.value;
    this.checking.cancel();
    this.doubt.value = !read.question && maze.isExit(maze.start) ? 'startOnExit' : undefined;
    if (read.question) return;
    const standing = standingAtStart(maze, 'classic');
    const route = await this.checking.run(undefined, (job) =>
      this.services.client.call('route.solve', { job, solver: 'bfs', maze: read.id, standing }),
    );
    if (route === null) this.doubt.value = 'noRoute';
  }

  private scene(): Scene {
    const { grid } = this.reading.maze;
    const figuresAt = (end: End, kind: 'player' | 'exit'): Figure[] =>
      (this.cellsOf(end) ?? []).map(figureIn(grid, kind));
    const figures = [...figuresAt('exit', 'exit'), ...figuresAt('start', 'player')];
    const target = (): Spot | undefined =>
      this.cursor && grid.geometry.cellAt(this.cursor) !== undefined ? this.cursor : undefined;
    return {
      grid,
      showsWeakWalls: true,
      showsBlocks: isTileMaze(grid),
      visibleHazard: (cell) => (grid.hazardAt(cell) === Hazard.Monster ? Hazard.Monster : Hazard.None),
      figures: () => figures,
      guides: () => ({ target: target() }),
    };
  }
}
