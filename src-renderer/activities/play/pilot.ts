import { signal } from '@preact/signals';
import { PathLines } from '#renderer/board/scene/path-lines';
import type { ShownRoute } from '#renderer/board/scene/scene';
import { JobSlot } from '#renderer/host/jobs';
import type { Services } from '#renderer/shell/services';
import { RunEvent } from '#shared/game/event-log';
import { MAX_UNAIDED_WALK } from '#shared/game/rules';
import { WalkPlanner } from '#shared/game/walk-planner';
import type { Cell } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import { t } from '#shared/text/translate';
import type { Game } from './game';
import type { RouteFinder } from './route-finder';
import { type Purpose, RouteWalker } from './route-walker';

/** Moves the player without keys: a clicked walk, the autopilot, or a solver's route. */
export class Pilot {
  /** In steps a second, while the player moves by itself. */
  readonly speed = signal<number>();
  /** The autopilot's route, while it is being walked. */
  shownRoute: ShownRoute | undefined;
  /** Where a clicked walk leads. */
  destination: Cell | undefined;
  private readonly purpose = signal<Purpose>();
  private readonly planning: JobSlot;
  private walker: RouteWalker | undefined;

  constructor(
    private readonly services: Services,
    private readonly game: Game,
    private readonly finder: RouteFinder,
    /** Called before a walk, since a held key would move the player off the route. */
    private readonly releaseKeys: () => void,
  ) {
    this.planning = new JobSlot(services.jobs);
  }

  get isMoving(): boolean {
    return this.walker !== undefined;
  }

  get autopilotIsOn(): boolean {
    return this.purpose.value === 'autopilot' && (this.planning.isBusy || this.speed.value !== undefined);
  }

  async toggleAutopilot(): Promise<void> {
    if (this.autopilotIsOn) return this.stop();
    this.game.setPaused(false);
    await this.startAutopilot();
  }

  /** `warned` is set if the cursor's tip has said that so far a walk counts as assistance. */
  async walkTo(to: Cell, warned: boolean): Promise<void> {
    const { run } = this.game;
    const from = run.cell;
    this.takeOver();
    if (to === from) return;
    const { notices, assistance } = this.services;
    if (run.sight?.covers(to)) return notices.warn(t('fog.clickedInto'), this.game.whileUnchanged());
    const planner = WalkPlanner.for(run);
    const found =
      planner.plan(from, to, MAX_UNAIDED_WALK)?.route ??
      // Main would plan through the fog, so in fog the page searches the uncovered cells itself.
      (run.sight
        ? (planner.plan(from, to)?.route ?? null)
        : await this.planning.run(t('work.routing'), (job) => this.finder.walk(job, to)));
    const noWay = run.maze.pieces.interact ? 'notice.noOpenWay' : 'notice.noWayThere';
    if (found === null) notices.warn(t(run.sight ? 'fog.noKnownWay' : noWay), this.game.whileUnchanged());
    if (!found) return;
    const setOff = (): void => {
      this.follow(new Route(from, found.moves), 'click');
      this.destination = to;
    };
    if (warned || this.game.isUntimed || found.moves.length <= MAX_UNAIDED_WALK) setOff();
    else await assistance.permit('farWalk', this.finder.maze, setOff, this.game.whileUnchanged());
  }

  /** The route must begin at the player's cell. */
  follow(route: Route, purpose: Purpose, speed?: number): void {
    this.takeOver();
    this.walker = new RouteWalker(this.game, route, purpose);
    this.walker.speed = speed ?? this.walker.speed;
    this.purpose.value = purpose;
    this.speed.value = this.walker.speed;
    this.services.board.redraw();
  }

  /** Call it when the monsters are switched, since the current route may then be wrong. */
  async refresh(): Promise<void> {
    const { walker, game } = this;
    if (this.autopilotIsOn) return this.startAutopilot(walker?.speed);
    if (!walker?.meetsMonster()) return;
    this.stop();
    if (!game.paused.value) this.services.notices.warn(t('notice.monsterAhead'), game.whileUnchanged());
  }

  changeSpeed(factor: number): boolean {
    const { walker } = this;
    if (!walker) return false;
    const { assistance } = this.services;
    const change = (): void => {
      walker.changeSpeed(factor);
      this.speed.value = walker.speed;
    };
    const isWalking = (): boolean => this.speed.value !== undefined && this.walker === walker;
    if (assistance.counts.value || this.game.isUntimed || !walker.isUnaided() || walker.isUnaided(factor)) change();
    else void assistance.permit('fastWalk', this.finder.maze, change, isWalking);
    return true;
  }

  stop(): void {
    this.planning.cancel();
    this.walker = this.destination = this.purpose.value = this.speed.value = undefined;
    if (this.shownRoute) this.services.board.repaint();
    this.shownRoute = undefined;
  }

  /** Returns whether it is still moving. */
  tick(elapsed: number): boolean {
    const { walker, game } = this;
    if (!walker || walker.tick(elapsed)) return this.isMoving;
    this.stop();
    if (walker.stopReason)
      this.services.notices.warn(t(`notice.${walker.stopReason}`, { health: game.run.health }), game.whileUnchanged());
    return false;
  }

  private takeOver(): void {
    this.stop();
    this.releaseKeys();
  }

  private async startAutopilot(speed?: number): Promise<void> {
    const { game, services } = this;
    const { run } = game;
    this.takeOver();
    this.purpose.value = 'autopilot';
    const plan = await this.planning.run(t('work.solving'), async (job) => {
      const from = run.cell;
      const found = await this.finder.autopilot(job);
      if (!found) return null;
      const route = new Route(from, found.moves);
      return { route, approximate: found.approximate, links: await PathLines.of(run.maze.grid, route) };
    });
    if (plan === null) services.notices.warn(this.finder.noRouteText(), game.whileUnchanged());
    if (!plan) return;
    game.signal(RunEvent.Autopilot);
    this.follow(plan.route, 'autopilot', speed);
    if (plan.approximate) services.notices.warn(t('notice.approximate'), () => this.autopilotIsOn);
    this.shownRoute = { links: plan.links, style: 0 };
    services.board.repaint();
  }
}
