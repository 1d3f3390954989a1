import { computed, signal } from '@preact/signals';
import { LONE_ROUTE_STYLE } from '#renderer/board/paint/palette';
import { figureIn, type Guides } from '#renderer/board/scene/scene';
import { JobSlot } from '#renderer/host/jobs';
import { CONFIRM_KEYS } from '#renderer/shell/activity';
import type { Services } from '#renderer/shell/services';
import { Viewer } from '#renderer/shell/viewer';
import type { Spot } from '#shared/grid/geometry';
import type { Cell, Direction } from '#shared/grid/grid';
import { DELTA_X, DELTA_Y } from '#shared/grid/square/cardinals';
import type { AlgorithmInfo } from '#shared/ipc/catalogue';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { clamp } from '#shared/util/numbers';
import { nextWall, sideAt, wallNear, withCellFlipped, withWallFlipped } from './changes';
import type { LessonMaze } from './lesson-mazes';
import { LessonOverlay, type MarkedCells } from './lesson-overlay';
import { LessonRun } from './lesson-run';
import { type Question, questionsIn } from './questions';

/** The whole run, without the questions. After a change, the student wants the result sooner. */
const RUN_MS = { first: 20_000, changed: 3500 } as const;
/** Lines a millisecond. */
const SLOWEST_PACE = 0.003;
/** In CSS pixels, for the names of the rows and columns. */
const AXIS_ROOM = 14;

export type LessonPhase = 'intro' | 'running' | 'asking' | 'answered' | 'ended' | 'changing';

/** A student's last answer to a question. Without a cell, they asked to be shown. */
interface Answer {
  readonly question: Question;
  readonly cell?: Cell;
  readonly isWrong: boolean;
}

/** An algorithm on a small maze, line by line. It stops to ask which cell comes next, and the maze can be changed. */
export class AlgorithmLesson extends Viewer {
  readonly title: string;
  readonly run;
  readonly questions: readonly Question[];
  readonly isChanging = signal(false);
  /** Set while the last change was refused. */
  readonly wouldSplitFloor = signal(false);
  private readonly lastAnswer = signal<Answer>();
  private readonly settled = signal<readonly Question[]>([]);
  private readonly rerunning: JobSlot;
  /** It is ahead of the run's maze while a change is on its way. */
  private maze: LessonMaze;
  private overlay: LessonOverlay;
  /** The middle of the cell or wall that the pointer or the arrows have chosen. */
  private cursor: Spot | undefined;

  /** The answer that was given at the position on show. */
  readonly answer = computed(() => {
    const answer = this.lastAnswer.value;
    return answer && this.waitsAt(answer.question) ? answer : undefined;
  });

  readonly openQuestion = computed(() => this.unsettled.find((question) => this.waitsAt(question)));

  readonly phase = computed((): LessonPhase => {
    const { position, playing, isAtEnd } = this.transport;
    if (this.isChanging.value) return 'changing';
    if (this.openQuestion.value) return 'asking';
    if (this.answer.value) return 'answered';
    if (isAtEnd) return 'ended';
    return position.value === 0 && !playing.value ? 'intro' : 'running';
  });

  constructor(
    private readonly services: Services,
    readonly algorithm: AlgorithmInfo,
    private readonly firstRun: LessonRun,
    readonly goToNext: () => unknown,
  ) {
    super(services.board);
    this.title = titleOf(algorithm);
    this.run = signal(firstRun);
    this.maze = firstRun.maze;
    this.questions = questionsIn(firstRun.playback.recording, firstRun.maze);
    this.overlay = new LessonOverlay(services.board, firstRun);
    this.rerunning = new JobSlot(services.jobs);
    this.transport.playing.value = false;
  }

  get length(): number {
    return this.run.value.length;
  }

  get pace(): number {
    return Math.max(SLOWEST_PACE, this.length / RUN_MS[this.isChanged ? 'changed' : 'first']);
  }

  /** The questions are about the lesson's own maze, so a changed one has none. */
  get isChanged(): boolean {
    return this.run.value !== this.firstRun;
  }

  start(keepView = false): void {
    const { board, overlay, transport } = this;
    const { playback, maze, isSolver, route } = this.run.value;
    const ends = isSolver ? [figureIn(maze.grid, 'start')(maze.start), figureIn(maze.grid, 'exit')(maze.exit)] : [];
    board.surface.after(overlay.canvas);
    board.show(
      {
        grid: isSolver ? maze.grid : playback.grid,
        marks: playback.marks,
        notes: playback.notes,
        showsCells: true,
        showsBlocks: true,
        margin: AXIS_ROOM,
        get routes() {
          return route && transport.isAtEnd ? [{ links: route, style: LONE_ROUTE_STYLE, isSolid: true }] : [];
        },
        figures: () => ends,
        guides: () => this.guides(),
        overlay: { canvas: overlay.canvas, draw: () => overlay.draw(this.markedCells) },
      },
      { keepView },
    );
  }

  override stop(): void {
    this.rerunning.cancel();
    this.overlay.canvas.remove();
  }

  override tick(now: number, elapsed: number): boolean {
    const { transport } = this;
    const from = transport.position.value;
    const due = this.unsettled.find(({ frame }) => frame > from);
    const reach = from + elapsed * this.pace * transport.speed.value;
    if (!transport.playing.value || !due || reach < due.frame) return super.tick(now, elapsed);
    transport.scrub(due.frame);
    return false;
  }

  seek(position: number): void {
    const { playback } = this.run.value;
    if (playback.frame === Math.floor(position)) return;
    playback.seek(Math.floor(position));
    this.board.repaint();
  }

  neighbourOf(position: number, way: 1 | -1): number {
    return Math.floor(position) + way;
  }

  override describe(position: number): string {
    return t('transport.step', { step: Math.floor(position), total: this.length });
  }

  /** Answers the open question. Without a cell, it shows the answer. */
  reply(cell?: Cell): void {
    const question = this.openQuestion.value;
    if (!question) return;
    const isWrong = cell !== undefined && !question.allowed.includes(cell);
    this.lastAnswer.value = { question, cell, isWrong };
    if (!isWrong) this.settled.value = [...this.settled.value, question];
    this.board.redraw();
  }

  setChanging(isChanging: boolean): void {
    this.isChanging.value = isChanging;
    this.wouldSplitFloor.value = false;
    this.cursor = undefined;
    this.board.redraw();
  }

  /** Back to the lesson's own maze, with all its questions. */
  restart(): void {
    this.rerunning.cancel();
    this.setChanging(false);
    this.settled.value = [];
    this.lastAnswer.value = undefined;
    this.maze = this.firstRun.maze;
    this.showRun(this.firstRun);
  }

  hover(spot: Spot | undefined): void {
    const { grid } = this.maze;
    if (!spot || !grid.contains(Math.floor(spot.x), Math.floor(spot.y))) this.cursor = undefined;
    else if (this.choosesWalls) this.cursor = wallNear(grid, spot);
    else this.cursor = { x: Math.floor(spot.x) + 0.5, y: Math.floor(spot.y) + 0.5 };
    this.board.redraw();
  }

  click(spot: Spot): void {
    this.hover(spot);
    if (this.cursor) this.choose(this.cursor);
  }

  override pressArrow(way: Direction): void {
    // The cell being worked on already has an outline, so the first arrow moves on from it.
    if (!this.cursor && this.phase.value === 'asking' && this.run.value.playback.head !== undefined) this.showCursor();
    const { cursor } = this;
    const { grid } = this.maze;
    if (!this.hasCursor) super.pressArrow(way);
    else if (!cursor) this.showCursor();
    else if (this.choosesWalls) this.cursor = nextWall(grid, cursor, way);
    else
      this.cursor = {
        x: clamp(cursor.x + DELTA_X[way], 0.5, grid.width - 0.5),
        y: clamp(cursor.y + DELTA_Y[way], 0.5, grid.height - 0.5),
      };
    this.board.redraw();
  }

  pressKey(code: string): boolean {
    if (!CONFIRM_KEYS.includes(code)) return false;
    if (this.phase.value === 'ended') this.goToNext();
    else if (!this.hasCursor) this.transport.toggle();
    else if (this.cursor) this.choose(this.cursor);
    else this.showCursor();
    return true;
  }

  private get unsettled(): readonly Question[] {
    return this.isChanged || this.isChanging.value
      ? []
      : this.questions.filter((question) => !this.settled.value.includes(question));
  }

  private get hasCursor(): boolean {
    return this.phase.value === 'asking' || this.phase.value === 'changing';
  }

  private get choosesWalls(): boolean {
    return this.isChanging.value && this.firstRun.isSolver;
  }

  private get markedCells(): MarkedCells | undefined {
    const answer = this.answer.value;
    return answer && { isRight: !answer.isWrong, cells: answer.isWrong ? [answer.cell ?? 0] : answer.question.allowed };
  }

  private waitsAt({ frame }: Question): boolean {
    const { position, playing } = this.transport;
    return !this.isChanged && !this.isChanging.value && !playing.value && Math.floor(position.value) === frame;
  }

  private showCursor(): void {
    const { playback, maze } = this.run.value;
    this.hover(maze.grid.geometry.centre(playback.head ?? maze.grid.topLeft));
  }

  private guides(): Guides {
    const { grid } = this.maze;
    const { lit } = this.run.value.inspector;
    if (!this.cursor || !this.hasCursor) return { lit };
    if (!this.choosesWalls) return { lit: [...lit, { from: this.cursor, to: this.cursor }] };
    return { lit, wall: { edge: grid.geometry.edge(...sideAt(grid, this.cursor)), affordable: true, isOutline: true } };
  }

  private choose(spot: Spot): void {
    const { grid } = this.maze;
    const cell = grid.cellAt(Math.floor(spot.x), Math.floor(spot.y));
    if (this.isChanging.value) this.change(spot, cell);
    else this.reply(cell);
  }

  private change(spot: Spot, cell: Cell): void {
    const { grid } = this.maze;
    const changed = this.choosesWalls ? withWallFlipped(grid, spot) : withCellFlipped(grid, cell);
    this.wouldSplitFloor.value = !changed;
    if (changed) void this.runOn({ ...this.maze, grid: changed });
  }

  private async runOn(maze: LessonMaze): Promise<void> {
    const { board, services } = this;
    this.maze = maze;
    const run = await this.rerunning.run(undefined, () =>
      LessonRun.fetch(services.client, this.firstRun.algorithm, maze),
    );
    if (!run) return;
    this.showRun(run);
    if (board.reducesMotion) this.transport.scrub(run.length);
    else this.transport.toggle();
  }

  private showRun(run: LessonRun): void {
    this.overlay.canvas.remove();
    this.overlay = new LessonOverlay(this.board, run);
    this.run.value = run;
    this.transport.scrub(0);
    this.start(true);
  }
}
