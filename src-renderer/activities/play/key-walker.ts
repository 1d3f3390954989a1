import { Mover } from '../../../src-shared/game/event-log';
import { STEPS_PER_SECOND } from '../../../src-shared/game/rules';
import { type Cell, countDirections, type Direction, firstDirection, Hazard } from '../../../src-shared/grid/grid';
import { opposite } from '../../../src-shared/grid/square/cardinals';
import type { Gait } from '../../shell/activity';
import type { Game } from './game';

const STEP_MS = 1000 / STEPS_PER_SECOND;
/** Longer than a tap, so that a tap is one step. */
const FIRST_REPEAT_MS = 190;
/** How long a turn that was pressed early waits for its opening. */
const EARLY_TURN_MS = 260;
const PUSH_MS = 400;
/** After this long a bump is forgotten, and the next press is a harmless bump again. */
const BUMP_MEMORY_MS = 4000;

/** Turns arrow keys into steps. A wall is passed only on purpose, and a monster is entered only by a fresh press. */
export class KeyWalker {
  /** The latest comes first. */
  private held: Direction[] = [];
  private nextStepAt = 0;
  private lastSeen = 0;
  /** Set while a held key or a dash carries the player along. */
  private heading: Direction | undefined;
  private earlyTurn: { readonly direction: Direction; readonly until: number } | undefined;
  private dashing = false;
  /** Whether a step was taken since the last halt. */
  private moved = false;
  private lastBump: { readonly cell: Cell; readonly direction: Direction; readonly at: number } | undefined;
  private push: { readonly direction: Direction; readonly since: number } | undefined;

  constructor(private readonly game: Game) {}

  /** How far the ring has filled, while the player leans on a wall. */
  pushFraction(now: number): number | undefined {
    return this.push && Math.min(1, (now - this.push.since) / PUSH_MS);
  }

  press(direction: Direction, gait: Gait, now: number): void {
    const { run } = this.game;
    this.lastSeen = now;
    if (this.dashing && run.priceOf(direction) > 0 && gait !== 'pass') {
      this.earlyTurn = { direction, until: now + EARLY_TURN_MS };
      return;
    }
    const underWay = this.heading !== undefined && !this.dashing && now < this.nextStepAt + STEP_MS / 2;
    const others = this.held.filter((key) => key !== direction);
    this.held = gait === 'dash' ? [] : [direction, ...others];
    this.push = this.earlyTurn = undefined;
    this.dashing = false;
    if (!underWay) this.heading = undefined;

    const open = gait === 'steer' ? this.isFree(direction) : run.priceOf(direction) === 0;
    if (gait === 'dash') {
      this.dash(direction, now);
    } else if (open || (gait === 'pass' && run.canStep(direction))) {
      this.step(direction);
      this.heading = underWay ? direction : undefined;
      this.nextStepAt = now + (underWay ? STEP_MS : FIRST_REPEAT_MS);
    } else if (gait !== 'pass' && (underWay || others.some((key) => this.isFree(key)))) {
      this.earlyTurn = { direction, until: Math.max(now, this.nextStepAt - STEP_MS) + EARLY_TURN_MS };
    } else if (gait !== 'steer' && others.length === 0 && this.hasBumped(direction, now) && run.canStep(direction)) {
      this.push = { direction, since: now };
      this.game.bump(direction);
    } else {
      this.bump(direction, now);
    }
  }

  release(direction: Direction): void {
    this.held = this.held.filter((key) => key !== direction);
    if (this.push?.direction === direction) this.push = undefined;
  }

  stop(): void {
    this.held = [];
    this.heading = this.push = this.earlyTurn = this.lastBump = undefined;
    this.dashing = false;
  }

  /** Returns whether it has more to do. */
  tick(now: number): boolean {
    this.discountStall(now);
    if (this.push) {
      if (now - this.push.since < PUSH_MS) return true;
      this.step(this.push.direction);
      this.push = undefined;
      this.nextStepAt = now + FIRST_REPEAT_MS;
    }
    if (now < this.nextStepAt) return this.held.length > 0 || this.dashing || this.earlyTurn !== undefined;
    const direction = this.takeEarlyTurn(now) ?? (this.dashing ? this.nextOfDash() : this.nextOfHeld(now));
    if (direction === undefined) {
      this.halt(now);
      return false;
    }
    this.step(direction);
    this.heading = direction;
    // From when the step was due, so that the pace does not depend on the frame rate.
    this.nextStepAt = Math.max(this.nextStepAt, now - STEP_MS / 2) + STEP_MS;
    return true;
  }

  /** While the page stalls, a key's release waits unseen. That time must not turn a tap into a hold. */
  private discountStall(now: number): void {
    const stall = now - this.lastSeen - STEP_MS;
    this.lastSeen = now;
    if (stall <= 0 || this.held.length === 0) return;
    if (this.heading === undefined) this.nextStepAt += stall;
    if (this.push) this.push = { ...this.push, since: this.push.since + stall };
  }

  private waitingTurn(now: number): Direction | undefined {
    return this.earlyTurn && now <= this.earlyTurn.until ? this.earlyTurn.direction : undefined;
  }

  private takeEarlyTurn(now: number): Direction | undefined {
    const turn = this.waitingTurn(now);
    if (turn === undefined || !this.isFree(turn)) return undefined;
    this.earlyTurn = undefined;
    return turn;
  }

  private nextOfHeld(now: number): Direction | undefined {
    const { held, heading } = this;
    const turn = this.waitingTurn(now);
    // Of two opposite keys only the later counts, or the player would shuttle at a wall.
    const next = held.find((key, at) => this.isFree(key) && !held.slice(0, at).includes(opposite(key)));
    if (next !== undefined || turn === undefined || heading === undefined) return next;
    // The old key was let go one cell short of the turn.
    const { grid } = this.game.run.maze;
    const opensAhead = grid.passages(grid.neighbour(this.game.run.cell, heading)) & (1 << turn);
    return this.isFree(heading) && opensAhead && turn !== opposite(heading) ? heading : undefined;
  }

  private dash(direction: Direction, now: number): void {
    if (!this.isFree(direction)) {
      this.bump(direction, now);
      return;
    }
    this.dashing = true;
    this.heading = direction;
    this.nextStepAt = now + STEP_MS;
    this.step(direction);
  }

  /** Follows the corridor round its corners. */
  private nextOfDash(): Direction | undefined {
    const { run } = this.game;
    const onward = run.maze.grid.passages(run.cell) & ~(1 << opposite(this.heading as Direction));
    return countDirections(onward) === 1 && this.isFree(firstDirection(onward)) ? firstDirection(onward) : undefined;
  }

  private halt(now: number): void {
    const { held, earlyTurn, lastBump } = this;
    // A turn that missed its opening shows the wall's price, but does not count as the bump before a push.
    if (earlyTurn) this.game.bump(earlyTurn.direction);
    else if (held.length > 0 && lastBump === undefined && this.moved) this.bump(held[0], now);
    this.heading = this.earlyTurn = undefined;
    this.dashing = this.moved = false;
  }

  private step(direction: Direction): void {
    this.lastBump = undefined;
    this.moved = true;
    const step = this.game.step(direction, Mover.Keys);
    if (step?.hazard !== Hazard.None || step.pickup) this.dashing = false;
  }

  private bump(direction: Direction, at: number): void {
    this.lastBump = { cell: this.game.run.cell, direction, at };
    this.game.bump(direction);
  }

  private hasBumped(direction: Direction, now: number): boolean {
    const { lastBump } = this;
    return (
      lastBump?.cell === this.game.run.cell && lastBump.direction === direction && now - lastBump.at < BUMP_MEMORY_MS
    );
  }

  /** A passage with nothing behind it that is known or suspected to hurt. */
  private isFree(direction: Direction): boolean {
    const { run } = this.game;
    if (!run.canStep(direction) || run.priceOf(direction) > 0 || run.suspects(direction)) return false;
    const { meets, isDeadly } = run.foresee([direction]);
    return meets === Hazard.None && !isDeadly;
  }
}
