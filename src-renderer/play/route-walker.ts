import { Mover } from '../../src-shared/game/event-log';
import { MAX_UNAIDED_WALK, STEPS_PER_SECOND } from '../../src-shared/game/rules';
import { Hazard } from '../../src-shared/maze/grid';
import type { Route } from '../../src-shared/maze/route';
import type { Game } from './game';

/** In steps a second. The top speed crosses a million cells in a few seconds. */
const SLOWEST = 2;
const FASTEST = 50_000;
/** Left alone, no walk takes longer than this. */
const LONGEST_WALK_SECONDS = 40;

export type Purpose = 'click' | 'autopilot' | 'solver';

/** Walks one route by itself. */
export class RouteWalker {
  speed: number;
  private taken = 0;
  /** Steps that are due. The first is due at once. */
  private credit = 1;

  constructor(
    private readonly game: Game,
    readonly route: Route,
    readonly purpose: Purpose,
  ) {
    this.speed = Math.min(FASTEST, Math.max(STEPS_PER_SECOND, route.steps / LONGEST_WALK_SECONDS));
  }

  changeSpeed(factor: number): void {
    this.speed = Math.min(FASTEST, Math.max(SLOWEST, this.speed * factor));
  }

  meetsMonster(): boolean {
    const { run } = this.game;
    return this.route.cellsOn(run.maze.grid).some((cell, step) => step > this.taken && run.showsMonster(cell));
  }

  /** Returns whether there is further to go. */
  tick(elapsed: number): boolean {
    const { route, game } = this;
    for (; this.credit >= 1 && this.taken < route.steps; this.credit--) {
      const step = game.step(route.directionAt(this.taken++), this.mover);
      if (!step || (this.purpose === 'click' && step.hazard === Hazard.Trap)) return false;
    }
    this.credit += (this.speed * elapsed) / 1000;
    return this.taken < route.steps && game.run.status === 'playing';
  }

  private get mover(): Mover {
    const unaided = this.route.steps <= MAX_UNAIDED_WALK && Math.round(this.speed) <= STEPS_PER_SECOND;
    return this.purpose === 'click' && unaided ? Mover.Mouse : Mover.Machine;
  }
}
