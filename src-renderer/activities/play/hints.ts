import { JobSlot } from '#renderer/host/jobs';
import type { Services } from '#renderer/shell/services';
import { RunEvent } from '#shared/game/event-log';
import type { JobId } from '#shared/game/ids';
import type { Cell } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import type { FoundRoute } from '#shared/ipc/algorithms';
import { t } from '#shared/text/translate';
import type { Game } from './game';

/** What a hint is in one kind of game. */
export interface HintKind {
  readonly steps: number;
  find(job: JobId): Promise<FoundRoute | null>;
  /** Says what the board cannot show. Null means that there is no route. */
  tell(found: FoundRoute | null): void;
}

/** The next few steps of a good route. They shrink as they are followed, and go when the player strays. */
export class Hints {
  /** From the player's cell on; empty when no hint shows. */
  cells: readonly Cell[] = [];
  private readonly asking: JobSlot;

  constructor(
    private readonly services: Services,
    private readonly game: Game,
    private readonly kind: HintKind,
  ) {
    this.asking = new JobSlot(services.jobs);
    game.listen({ stepped: ({ after }) => this.advanceTo(after.cell) });
  }

  async request(): Promise<void> {
    this.game.setPaused(false);
    await this.ask();
  }

  async refresh(): Promise<void> {
    const wanted = this.cells.length > 1 || this.asking.isBusy;
    this.clear();
    if (wanted && !this.game.paused.value) await this.request();
  }

  clear(): void {
    this.asking.cancel();
    this.cells = [];
  }

  private async ask(): Promise<void> {
    const { game, services } = this;
    const { position, maze } = game.run;
    const found = await this.asking.run(t('work.solving'), (job) => this.kind.find(job));
    if (found === undefined) return;
    // Where pieces affect the route, an answer holds only for the position that it was asked for.
    if (maze.pieces.affectRoute && game.run.position !== position) return this.ask();
    this.kind.tell(found);
    if (!found) return;
    // The player may have moved meanwhile. The route is still good if they are on it.
    const cells = new Route(position.cell, found.moves).cellsOn(maze.grid);
    const here = cells.indexOf(game.run.cell);
    if (here < 0) return this.ask();
    game.signal(RunEvent.Hint);
    this.cells = [...cells.subarray(here, here + this.kind.steps + 1)];
    services.board.camera.follow();
    services.board.redraw();
  }

  private advanceTo(cell: Cell): void {
    if (this.cells.length > 0) this.cells = this.cells[1] === cell ? this.cells.slice(1) : [];
  }
}

/** The cells of a route before it comes back to one of them, since arrows that overlap have no order. It keeps one move. */
export function untilItReturns(cells: readonly Cell[]): readonly Cell[] {
  const again = cells.findIndex((cell, at) => cells.indexOf(cell) < at);
  return again < 0 ? cells : cells.slice(0, Math.max(2, again));
}
