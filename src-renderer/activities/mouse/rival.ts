import { signal } from '@preact/signals';
import { PathLines } from '#renderer/board/scene/path-lines';
import { JobSlot } from '#renderer/host/jobs';
import type { Services } from '#renderer/shell/services';
import type { JobId, MazeId } from '#shared/game/ids';
import { standingAtStart } from '#shared/game/run';
import { Route } from '#shared/grid/route';
import type { AlgorithmInfo } from '#shared/ipc/catalogue';
import type { Maze } from '#shared/maze/maze';
import { Mark } from '#shared/recording/recording';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { Runner, styleOfSolver } from '../solver-race/runner';
import { inColourOf } from '../solver-race/runner-pane';

/**
 * The solver that races the mouse, and the cells that it has visited. There is only one, so that the mouse's colours
 * stay visible.
 */
export class Rival {
  /** The solver that the player chose. Its runner may not be ready yet. */
  readonly solver = signal<AlgorithmInfo>();
  readonly runner = signal<Runner>();
  readonly marks: Uint8Array;
  private readonly solving: JobSlot;

  constructor(
    private readonly services: Services,
    private readonly id: MazeId,
    private readonly maze: Maze,
  ) {
    this.marks = new Uint8Array(maze.grid.size);
    this.solving = new JobSlot(services.jobs);
  }

  /** Resolves to whether it is ready. Without a solver, the mouse runs alone. */
  async choose(solver: AlgorithmInfo | undefined): Promise<boolean> {
    this.cancel();
    this.solver.value = solver;
    const label = solver && t('work.running', { name: titleOf(solver) });
    const runner = solver && (await this.solving.run(label, (job) => this.explore(job, solver)));
    if (solver && !runner) {
      if (this.solver.value === solver) this.solver.value = this.runner.value?.row.solver;
      return false;
    }
    this.marks.fill(Mark.Plain);
    this.runner.value = runner;
    return true;
  }

  cancel(): void {
    this.solving.cancel();
  }

  seek(step: number): void {
    const runner = this.runner.value;
    if (!runner) return;
    const { playback, finished } = runner;
    // The recording of a huge maze is a sample of it, of which only the runner and the route are shown.
    const isWhole = playback.recording.scale === 1;
    const area = runner.seek(step, (cell) => {
      if (isWhole) this.marks[cell] = inColourOf(runner, playback.marks[cell]);
    });
    if (finished !== runner.finished) this.services.board.repaint();
    else if (isWhole && !area.isEmpty) this.services.board.repaint(area);
  }

  private async explore(job: JobId, solver: AlgorithmInfo): Promise<Runner | undefined> {
    const { client, catalogue } = this.services;
    const { grid, start } = this.maze;
    const standing = standingAtStart(this.maze, 'classic');
    const result = await client.call('route.explore', {
      job,
      maze: this.id,
      solver: solver.id,
      standing,
      record: true,
    });
    const links = result.found ? await PathLines.of(grid, new Route(start, result.found.moves)) : undefined;
    const style = styleOfSolver(solver, catalogue.solvers);
    return result.recording && new Runner({ solver, style, chosen: true, result, links }, result.recording, grid);
  }
}
