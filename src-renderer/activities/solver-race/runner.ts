import { ROUTE_STYLE_COUNT } from '#renderer/board/paint/palette';
import type { PathLines } from '#renderer/board/scene/path-lines';
import type { Figure, LitBox, ShownRoute } from '#renderer/board/scene/scene';
import type { GrowingArea } from '#shared/grid/area';
import type { Cell, Grid } from '#shared/grid/grid';
import type { Exploration } from '#shared/ipc/algorithms';
import type { AlgorithmInfo } from '#shared/ipc/catalogue';
import { Playback } from '#shared/recording/playback';
import type { RecordingData } from '#shared/recording/recording';
import { Inspector } from '../trace/inspector';

export interface SolverRow {
  readonly solver: AlgorithmInfo;
  readonly style: number;
  readonly chosen: boolean;
  /** Absent until the solver has run. */
  readonly result?: Exploration;
  readonly links?: PathLines;
}

/** The autopilot is the last solver in the catalogue. It gets style 0, which its route also has while it drives. */
export function styleOfSolver(solver: AlgorithmInfo, all: readonly AlgorithmInfo[]): number {
  return ((all.indexOf(solver) + 1) % all.length) % ROUTE_STYLE_COUNT;
}

export function shownRoutes(rows: readonly SolverRow[]): ShownRoute[] {
  return rows.flatMap(({ chosen, links, style }) => (chosen && links ? [{ links, style }] : []));
}

/** What each runner's trace panel points at. On a split board, the runners have the panes in this order. */
export function litBoxesOf(runners: readonly Runner[]): LitBox[] {
  return runners.flatMap(({ inspector }, pane) => inspector?.lit.map((box) => ({ ...box, pane })) ?? []);
}

/** One solver or generator in a race. */
export class Runner {
  readonly playback: Playback;
  readonly inspector: Inspector | undefined;
  finished = false;
  shown = true;
  private marked = 0;

  /** `maze` is the grid that it ran on, which is by default the recording's own. */
  constructor(
    readonly row: SolverRow,
    recording: RecordingData,
    maze?: Grid,
  ) {
    this.playback = new Playback(recording);
    this.inspector = Inspector.of(this.playback, maze ?? this.playback.grid);
  }

  get steps(): number {
    return Math.max(1, this.playback.recording.steps);
  }

  /** The number of cells visited so far. It is an estimate if the recording is only a sample of the maze. */
  get visited(): number {
    const total = this.row.result?.visited ?? 0;
    return this.finished ? total : Math.min(total, this.marked * this.playback.recording.scale ** 2);
  }

  get figure(): Figure | undefined {
    const { head, grid, recording } = this.playback;
    if (!head || this.finished || !this.shown) return undefined;
    const centre = grid.geometry.centre(head);
    const [x, y] = [centre.x, centre.y].map((at) => (at - 0.5) * recording.scale + 0.5);
    return { kind: 'runner', style: this.row.style, x, y };
  }

  /** The reported cells and the returned area are in the recording's coordinates. */
  seek(step: number, onChange: (cell: Cell) => void): GrowingArea {
    const { playback } = this;
    this.finished = step >= this.steps;
    const frame = this.finished ? playback.frameCount : (step / this.steps) * (playback.frameCount - 1);
    return playback.seek(frame, (cell, markBefore) => {
      this.marked += Math.sign(playback.marks[cell]) - Math.sign(markBefore);
      onChange(cell);
    });
  }
}
