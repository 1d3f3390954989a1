import { BoardMark, LONE_ROUTE_STYLE } from '#renderer/board/paint/palette';
import { RunScene } from '#renderer/board/run-scene';
import type { Guides } from '#renderer/board/scene/scene';
import type { Services } from '#renderer/shell/services';
import { Viewer } from '#renderer/shell/viewer';
import type { Place } from '#shared/game/places';
import type { Run } from '#shared/game/run';
import type { Cell, Grid } from '#shared/grid/grid';
import type { AlgorithmInfo } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { t } from '#shared/text/translate';
import { litBoxesOf, Runner, type SolverRow, shownRoutes } from './runner';
import { inColourOf, RunnerPane } from './runner-pane';

const RACE_MS = 9000;
/** In steps per millisecond. On a tiny maze the race is therefore over sooner. */
const SLOWEST_PACE = 0.02;
/** Runners are reordered only at this ratio of visited cells, or the picture would flicker. */
const RESTACK_AT = 1.3;

/** Solvers spreading over one maze on one clock: each takes a step in the same time. */
export class SolverRace extends Viewer {
  readonly title = t('learn.race.solvers');
  readonly runners: readonly Runner[];
  readonly length: number;
  readonly pace: number;
  /** The runners that have visited the fewest cells come first, so that a wide search does not hide a narrow one. */
  private layers: readonly Runner[] = [];
  /** Whether each solver should have a pane of its own. One that is shown alone needs none. */
  isSplit = false;
  private panes: readonly RunnerPane[] = [];
  private readonly grid: Grid;
  private readonly marks: Uint8Array;
  private readonly scene: RunScene;

  private readonly guides = (): Guides => ({ lit: litBoxesOf(this.runners.filter(({ shown }) => shown)) });

  constructor(
    private readonly services: Services,
    readonly run: Run,
    rows: readonly SolverRow[],
    /** Undefined where the maze is not the player's. */
    readonly walkRouteOf: ((solver: AlgorithmInfo) => unknown) | undefined,
    place: Place | undefined,
  ) {
    super(services.board);
    this.grid = run.maze.grid;
    this.marks = new Uint8Array(this.grid.size);
    this.runners = rows.flatMap((row) =>
      row.chosen && row.result?.recording ? [new Runner(row, row.result.recording, this.grid)] : [],
    );
    this.length = Math.max(1, ...this.runners.map(({ steps }) => steps));
    this.pace = Math.max(SLOWEST_PACE, this.length / RACE_MS);
    this.scene = new RunScene(run, services, {
      place,
      marks: () => this.marks,
      notes: () => this.onlyRunner?.playback.notes,
      routes: () =>
        shownRoutes(
          this.layers
            .filter(({ finished }) => finished)
            .map(({ row }) => (this.onlyRunner ? { ...row, style: LONE_ROUTE_STYLE } : row)),
        ),
      guides: this.guides,
      figures: () => this.runners.flatMap(({ figure }) => figure ?? []),
    });
    this.layers = this.runners;
  }

  /** A solver that runs alone shows its own marks, instead of just its colour. */
  get onlyRunner(): Runner | undefined {
    return this.layers.length === 1 ? this.layers[0] : undefined;
  }

  get hasPanes(): boolean {
    return this.panes.length > 0;
  }

  /** Whether a solver in view writes g, h and f into its cells. */
  get showsCosts(): boolean {
    const apart = this.onlyRunner ? [this.onlyRunner] : this.panes.map(({ runner }) => runner);
    return apart.some(({ playback }) => playback.notes?.kind === 'costs');
  }

  start(): void {
    const { panes, scene, guides } = this;
    const { grid, place, showsWeakWalls } = scene;
    this.board.show(this.hasPanes ? { grid, place, showsWeakWalls, panes, figures: () => [], guides } : scene);
  }

  setSplit(isSplit: boolean): void {
    this.isSplit = isSplit;
    this.arrange();
  }

  setShown(runner: Runner, shown: boolean): void {
    runner.shown = shown;
    this.arrange();
  }

  seek(step: number): void {
    const { board, hasPanes } = this;
    for (const runner of this.runners) {
      const { finished } = runner;
      const { scale } = runner.playback.recording;
      const at = this.panes.findIndex((pane) => pane.runner === runner);
      const pane: RunnerPane | undefined = this.panes[at];
      const { left, top, right, bottom } = runner.seek(step, (cell) =>
        hasPanes ? pane?.paint(cell) : this.paint(cell),
      );
      if (finished !== runner.finished) board.repaint(undefined, at);
      else if (right >= left)
        board.repaint(
          {
            left: left * scale,
            top: top * scale,
            right: (right + 1) * scale,
            bottom: (bottom + 1) * scale,
          },
          at,
        );
    }
    if (hasPanes) return;
    const { layers } = this;
    if (layers.some(({ visited }, at) => at > 0 && layers[at - 1].visited > visited * RESTACK_AT)) this.restack();
  }

  /** The runner's rank among those that find a route, by the number of steps that their searches take. */
  rankOf({ steps, row }: Runner): number | undefined {
    const ahead = this.runners.filter((other) => other.row.result?.found && other.steps < steps);
    return row.result?.found ? ahead.length + 1 : undefined;
  }

  neighbourOf(step: number, way: 1 | -1): number {
    // The finest recording decides how small a step still shows something.
    const strides = this.runners.map(({ steps, playback }) => Math.round(steps / playback.frameCount));
    return Math.round(step) + way * Math.max(1, Math.min(...strides));
  }

  private arrange(): void {
    const { hasPanes: hadPanes, run, services } = this;
    const shown = this.runners.filter((runner) => runner.shown);
    if (this.isSplit && shown.length > 1) {
      const maze = new RunScene(run, services, { place: this.scene.place });
      this.layers = shown;
      this.panes = shown.map((runner) => new RunnerPane(runner, this.rankOf(runner), maze));
    } else {
      this.panes = [];
      this.restack();
    }
    if (hadPanes || this.hasPanes) this.start();
  }

  private restack(): void {
    this.layers = this.runners.filter(({ shown }) => shown).sort((a, b) => a.visited - b.visited);
    const cells = this.runners[0]?.playback.marks.length ?? 0;
    for (let cell = 0; cell < cells; cell++) this.paint(cell);
    this.board.repaint();
  }

  /** `recorded` is a cell of the recordings, which all have the same scale. */
  private paint(recorded: Cell): void {
    const { grid, marks } = this;
    const { playback } = this.runners[0];
    const { scale } = playback.recording;
    const mark = this.markAt(recorded);
    if (scale === 1) {
      marks[recorded] = mark;
      return;
    }
    const [x, y] = playback.grid.pointOf(recorded).map((at = 0) => at * scale);
    const first = grid.geometry.cellAt({ x, y });
    if (first === undefined || marks[first] === mark) return;
    for (const cell of grid.geometry.cellsIn({ left: x, top: y, right: x + scale - 1, bottom: y + scale - 1 }))
      marks[cell] = mark;
  }

  private markAt(recorded: Cell): Mark {
    const { layers } = this;
    if (layers.length === 1) return layers[0].playback.marks[recorded];
    let ground: Mark = Mark.Plain;
    for (const runner of layers) {
      const mark = inColourOf(runner, runner.playback.marks[recorded]);
      if (mark >= BoardMark.Front) return mark;
      ground ||= mark;
    }
    return ground;
  }
}
