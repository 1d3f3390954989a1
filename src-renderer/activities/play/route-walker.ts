import { Mover } from '#shared/game/event-log';
import { MAX_UNAIDED_WALK, STEPS_PER_SECOND } from '#shared/game/rules';
import { catcherIn, pushes, refusalOf, stepsAlong } from '#shared/game/step';
import type { Direction } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import { TRAP } from '#shared/pieces/trap';
import type { Game } from './game';

/** In steps a second. The top speed crosses a million cells in a few seconds. */
const SLOWEST = 2;
const FASTEST = 50_000;
/** At its initial speed, no walk takes longer than this. */
const LONGEST_WALK_SECONDS = 40;

export type Purpose = 'click' | 'autopilot' | 'solver';

/** Walks one route by itself. */
export class RouteWalker {
  speed: number;
  /** Why the walk stopped early, if the player should be told. */
  stopReason: 'wouldKill' | 'cracksAhead' | 'newDanger' | 'wouldPush' | 'wouldBeCaught' | 'wayShut' | undefined;
  private readonly sightings: number;
  private taken = 0;
  /** Steps that are due. The first is due at once. */
  private credit = 1;

  constructor(
    private readonly game: Game,
    readonly route: Route,
    readonly purpose: Purpose,
  ) {
    this.sightings = game.run.sightings;
    this.speed = Math.min(FASTEST, Math.max(STEPS_PER_SECOND, route.steps / LONGEST_WALK_SECONDS));
  }

  /** Whether the walk would still count as unaided at that multiple of its speed. */
  isUnaided(factor = 1): boolean {
    const { purpose, route, speed } = this;
    return purpose === 'click' && route.steps <= MAX_UNAIDED_WALK && Math.round(speed * factor) <= STEPS_PER_SECOND;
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
      const direction = route.directionAt(this.taken++);
      // Asked at each step, since a trap or a switch on the way changes the answer.
      this.stopReason = this.reasonAgainst(direction);
      if (this.stopReason) return false;
      const step = game.step(direction, this.isUnaided() ? Mover.Mouse : Mover.Machine);
      const isSurprise = step?.events.some(({ kind }) => kind === TRAP) && !game.run.maze.pieces.trapsVisible;
      if (!step || (this.purpose === 'click' && isSurprise)) return false;
    }
    this.credit += (this.speed * elapsed) / 1000;
    return this.taken < route.steps && game.run.status === 'playing';
  }

  private reasonAgainst(direction: Direction): RouteWalker['stopReason'] {
    const { run } = this.game;
    // The autopilot knows the traps, and may count on one to end a hunter.
    const [ahead] =
      this.purpose === 'autopilot' ? stepsAlong(run, run.position, [direction]) : run.stepsAhead([direction]);
    if (refusalOf(run, run.position, direction)) return 'wayShut';
    if (ahead && this.purpose === 'click' && catcherIn(ahead)) return 'wouldBeCaught';
    if (ahead && this.purpose === 'click' && pushes(ahead)) return 'wouldPush';
    if (ahead?.after.health === 0) return 'wouldKill';
    if (run.sightings > this.sightings) return 'newDanger';
    // A player who clicks the suspect cell itself means to risk it.
    return this.route.steps > 1 && run.suspects(direction) ? 'cracksAhead' : undefined;
  }
}
