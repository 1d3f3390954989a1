import { Signal } from '../../../src-shared/game/event-log';
import type { Cell } from '../../../src-shared/grid/grid';
import { Route } from '../../../src-shared/grid/route';
import { t } from '../../../src-shared/text/translate';
import { JobSlot } from '../../host/jobs';
import type { Services } from '../../shell/services';
import type { Game } from './game';
import type { RouteFinder } from './route-finder';

const HINT_STEPS = 10;

/** The next few steps of a good route. They shrink as they are followed, and go when the player strays. */
export class Hints {
  /** From the player's cell on; empty when no hint shows. */
  cells: readonly Cell[] = [];
  private readonly asking: JobSlot;

  constructor(
    private readonly services: Services,
    private readonly game: Game,
    private readonly finder: RouteFinder,
  ) {
    this.asking = new JobSlot(services.jobs);
    game.listen({ stepped: ({ after }) => this.advanceTo(after.cell) });
  }

  async request(): Promise<void> {
    this.game.setPaused(false);
    await this.ask();
  }

  async reconsider(): Promise<void> {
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
    const from = game.run.cell;
    const found = await this.asking.run(t('work.solving'), (job) => this.finder.hint(job));
    if (found === null) services.notices.warn(this.finder.noRouteText(), game.whileUnchanged());
    if (!found) return;
    // The player may have walked on meanwhile; a route that they are still on serves all the same.
    const cells = new Route(from, found.moves).cellsOn(game.run.maze.grid);
    const here = cells.indexOf(game.run.cell);
    if (here < 0) return this.ask();
    game.signal(Signal.Hint);
    this.cells = [...cells.subarray(here, here + HINT_STEPS + 1)];
    services.board.camera.follow();
    services.board.redraw();
  }

  private advanceTo(cell: Cell): void {
    if (this.cells.length > 0) this.cells = this.cells[1] === cell ? this.cells.slice(1) : [];
  }
}
