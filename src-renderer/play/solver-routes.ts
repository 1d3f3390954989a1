import { signal } from '@preact/signals';
import { Signal } from '../../src-shared/game/event-log';
import type { AlgorithmInfo } from '../../src-shared/ipc/catalogue';
import type { FoundRoute } from '../../src-shared/ipc/contract';
import { Route } from '../../src-shared/maze/route';
import { t } from '../../src-shared/text/translate';
import type { Services } from '../app/services';
import { LinkLayer } from '../board/link-layer';
import type { ShownRoute } from '../board/scene';
import { JobSlot } from '../host/jobs';
import type { Game } from './game';
import type { Oracle } from './oracle';

export interface SolverRow {
  readonly solver: AlgorithmInfo;
  readonly style: number;
  readonly visible: boolean;
  /** Undefined while the solver works, null if it found no route. */
  readonly found?: FoundRoute | null;
  readonly links?: LinkLayer;
}

/** Every solver's route from the player's cell, drawn together. */
export class SolverRoutes {
  readonly rows = signal<readonly SolverRow[]>([]);
  private readonly solving: JobSlot;

  constructor(
    private readonly services: Services,
    private readonly game: Game,
    private readonly oracle: Oracle,
  ) {
    this.solving = new JobSlot(services.jobs);
  }

  get isOpen(): boolean {
    return this.rows.value.length > 0;
  }

  get shown(): ShownRoute[] {
    return this.rows.peek().flatMap(({ visible, links, style }) => (visible && links ? [{ links, style }] : []));
  }

  async toggle(): Promise<void> {
    if (this.isOpen) return this.close();
    this.game.setPaused(false);
    await this.solve();
  }

  async solve(): Promise<void> {
    const { run } = this.game;
    const { solvers } = this.services.catalogue;
    const hidden = this.rows.value.filter((row) => !row.visible).map((row) => row.solver);
    this.game.signal(Signal.Solver);
    // The autopilot comes last in the catalogue, and has the first style here as it has when it drives.
    const styleOf = (at: number): number => (at + 1) % solvers.length;
    this.show(solvers.map((solver, at) => ({ solver, style: styleOf(at), visible: !hidden.includes(solver) })));
    for (const solver of solvers) {
      const from = run.cell;
      const found = await this.solving.run(t('work.solving'), (job) => this.oracle.solve(job, solver.id));
      if (found === undefined) return;
      this.change(solver, {
        found,
        links: found ? LinkLayer.of(run.maze.grid, new Route(from, found.moves)) : undefined,
      });
    }
  }

  async reconsider(): Promise<void> {
    if (this.isOpen) await this.solve();
  }

  change(solver: AlgorithmInfo, changes: Partial<SolverRow>): void {
    this.show(this.rows.value.map((row) => (row.solver === solver ? { ...row, ...changes } : row)));
  }

  close(): void {
    this.solving.cancel();
    if (this.isOpen) this.show([]);
  }

  private show(rows: readonly SolverRow[]): void {
    this.rows.value = rows;
    this.services.board.repaint();
  }
}
