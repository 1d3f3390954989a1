import { figureIn, type Scene } from '#renderer/board/scene/scene';
import { isTileMaze } from '#renderer/board/scene/shapes';
import type { Services } from '#renderer/shell/services';
import { Viewer } from '#renderer/shell/viewer';
import type { MazeId } from '#shared/game/ids';
import type { AlgorithmInfo } from '#shared/ipc/catalogue';
import type { SquareMaze } from '#shared/maze/maze';
import { MouseCourse } from '#shared/mouse/course';
import { t } from '#shared/text/translate';
import { shownRoutes } from '../solver-race/runner';
import { MouseOverlay } from './mouse-overlay';
import { MouseRecording } from './mouse-recording';
import { Rival } from './rival';

/** In moves per millisecond. It is faster if reaching the goal would otherwise take over a minute. */
const SLOWEST_PACE = 0.01;
const LONGEST_MS = 60_000;

/** The run of somebody's own program, with what it drew, and a solver to race it on one clock. */
export class MouseViewer extends Viewer {
  readonly title = t('mouse.title');
  readonly recorded: MouseRecording;
  readonly rival: Rival;
  private readonly overlay: MouseOverlay;

  constructor(
    readonly services: Services,
    id: MazeId,
    private readonly maze: SquareMaze,
    script: string,
    private readonly onSolverShown: () => void,
  ) {
    super(services.board);
    this.recorded = new MouseRecording(new MouseCourse(maze), script);
    this.rival = new Rival(services, id, maze);
    this.overlay = new MouseOverlay(services.board.camera, maze, this.recorded.markings);
    this.recorded.seek(0);
  }

  get length(): number {
    return Math.max(1, this.recorded.moves, this.rival.runner.value?.steps ?? 0);
  }

  get pace(): number {
    // Many programs go on to the limit after they arrive, and their first run is the one to see.
    const { arrivedAfter, moves } = this.recorded;
    return Math.max(SLOWEST_PACE, Math.max(arrivedAfter ?? moves, this.rival.runner.value?.steps ?? 0) / LONGEST_MS);
  }

  start(): void {
    const { board } = this;
    board.surface.after(this.overlay.canvas);
    board.show(this.scene());
  }

  override stop(): void {
    this.rival.cancel();
    this.overlay.canvas.remove();
  }

  /** A race begins at the start. */
  async race(solver: AlgorithmInfo | undefined): Promise<void> {
    if (!(await this.rival.choose(solver))) return;
    this.transport.scrub(solver ? 0 : this.transport.position.value);
    this.board.repaint();
    if (!solver) return;
    this.onSolverShown();
    this.transport.toggle();
  }

  seek(position: number): void {
    this.recorded.seek(position);
    this.rival.seek(position);
    this.board.redraw();
  }

  neighbourOf(position: number, way: 1 | -1): number {
    return way > 0 ? Math.floor(position) + 1 : Math.ceil(position) - 1;
  }

  override describe(position: number): string {
    return super.describe(Math.floor(position));
  }

  private scene(): Scene {
    const { rival } = this;
    const { grid, start, exits } = this.maze;
    const ends = [figureIn(grid, 'start')(start), ...exits.map(figureIn(grid, 'exit'))];
    return {
      grid,
      showsBlocks: isTileMaze(grid),
      marks: rival.marks,
      get routes() {
        const runner = rival.runner.value;
        return shownRoutes(runner?.finished ? [runner.row] : []);
      },
      figures: () => {
        const figure = rival.runner.value?.figure;
        return figure ? [...ends, figure] : ends;
      },
      guides: () => ({ lit: rival.runner.value?.inspector?.lit }),
      overlay: { canvas: this.overlay.canvas, draw: () => this.drawOverlay() },
    };
  }

  private drawOverlay(): void {
    const { recorded, overlay, transport, board } = this;
    const position = transport.position.value;
    const crashed = position >= 1 && recorded.frameAt(position).crashes > recorded.frameAt(position - 1).crashes;
    const hitsNow = crashed && position < recorded.moves + 1;
    overlay.draw(recorded.poseAt(board.reducesMotion ? Math.floor(position) : position), hitsNow);
  }
}
