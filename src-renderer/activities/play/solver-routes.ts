import { signal } from '@preact/signals';
import { PathLines } from '#renderer/board/scene/path-lines';
import { JobSlot } from '#renderer/host/jobs';
import type { Services } from '#renderer/shell/services';
import { RunEvent } from '#shared/game/event-log';
import type { Standing } from '#shared/game/run';
import { Route } from '#shared/grid/route';
import type { AlgorithmInfo } from '#shared/ipc/catalogue';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { type SolverRow, styleOfSolver } from '../solver-race/runner';
import type { Game } from './game';
import type { RouteFinder } from './route-finder';

/** The chosen solvers' routes from one cell, drawn together. */
export class SolverRoutes {
  readonly rows = signal<readonly SolverRow[]>([]);
  /** Where the run stood when the solvers set out. */
  standing: Standing;
  private readonly solving: JobSlot;

  constructor(
    private readonly services: Services,
    private readonly game: Game,
    private readonly finder: RouteFinder,
  ) {
    this.solving = new JobSlot(services.jobs);
    this.standing = game.run.standing;
  }

  get isOpen(): boolean {
    return this.rows.value.length > 0;
  }

  async toggle(): Promise<void> {
    if (this.isOpen) return this.close();
    this.game.setPaused(false);
    await this.solveFromHere();
  }

  /** Resolves to whether every chosen solver has run. */
  solveFromHere({ record = false } = {}): Promise<boolean> {
    const { catalogue, preferences } = this.services;
    const chosen = preferences.get('solvers');
    this.standing = this.game.run.standing;
    const { solvers } = catalogue;
    this.show(
      solvers.map((solver) => ({ solver, style: styleOfSolver(solver, solvers), chosen: chosen.includes(solver.id) })),
    );
    return this.runChosen(record);
  }

  async refresh(): Promise<void> {
    if (this.isOpen) await this.solveFromHere();
  }

  async choose(solver: AlgorithmInfo, chosen: boolean): Promise<void> {
    this.change(solver, { chosen });
    const solvers = this.rows.value.filter((row) => row.chosen).map((row) => row.solver.id);
    this.services.preferences.change({ solvers });
    await this.runChosen(false);
  }

  /** A solver's route from where the player is now, solved again if they have moved. */
  async routeFromHere(solver: AlgorithmInfo): Promise<Route | undefined> {
    const isCurrent = (): boolean => JSON.stringify(this.standing) === JSON.stringify(this.game.run.standing);
    if (!isCurrent()) await this.solveFromHere();
    const found = this.rows.value.find((row) => row.solver === solver)?.result?.found;
    return found && isCurrent() ? new Route(this.standing.from, found.moves) : undefined;
  }

  cancel(): void {
    this.solving.cancel();
  }

  close(): void {
    this.cancel();
    if (this.isOpen) this.show([]);
  }

  private async runChosen(record: boolean): Promise<boolean> {
    const { standing } = this;
    for (;;) {
      const solver = this.rows.value.find((row) => row.chosen && !row.result)?.solver;
      if (!solver) return this.isOpen;
      const label = t('work.running', { name: titleOf(solver) });
      const solved = await this.solving.run(label, async (job) => {
        const result = await this.finder.explore(job, { solver: solver.id, standing, record });
        const route = result.found && new Route(standing.from, result.found.moves);
        return { result, links: route ? await PathLines.of(this.game.run.maze.grid, route) : undefined };
      });
      if (!solved) return false;
      this.game.signal(RunEvent.Solver);
      this.change(solver, solved);
    }
  }

  private change(solver: AlgorithmInfo, changes: Partial<SolverRow>): void {
    this.show(this.rows.value.map((row) => (row.solver === solver ? { ...row, ...changes } : row)));
  }

  private show(rows: readonly SolverRow[]): void {
    this.rows.value = rows;
    this.services.board.repaint();
  }
}
