import type { Gait } from '#renderer/shell/activity';
import { Mover } from '#shared/game/event-log';
import { STEPS_PER_SECOND } from '#shared/game/rules';
import { Arrow, areOpposite, Steering, type WayChoice } from '#shared/game/steering';
import { type Cell, countDirections, type Direction, firstDirection } from '#shared/grid/grid';
import { stairsAt } from '#shared/grid/stairs';
import type { ArrowReceiver } from './chords';
import type { Game } from './game';

const STEP_MS = 1000 / STEPS_PER_SECOND;
/** Longer than a tap, so that a tap is one step. */
const FIRST_REPEAT_MS = 190;
/** How long a turn that was pressed early waits for its opening. */
const EARLY_TURN_MS = 260;
const PUSH_MS = 400;
/** After this long a bump is forgotten, and the next press is a harmless bump again. */
const BUMP_MEMORY_MS = 4000;

/** A step, and the arrow that asks for it. */
interface Move {
  readonly direction: Direction;
  readonly arrow?: Arrow;
}

/** Turns arrow keys into steps. A wall is passed only on purpose, and only a fresh press meets a monster or pushes. */
export class KeyWalker implements ArrowReceiver {
  /** The latest comes first. */
  private held: Arrow[] = [];
  private nextStepAt = 0;
  private lastSeen = 0;
  /** Set while a held key or a dash carries the player along. */
  private heading: Direction | undefined;
  private earlyTurn: { readonly arrow: Arrow; readonly until: number } | undefined;
  private dashing = false;
  /** Whether a step was taken since the last halt. */
  private moved = false;
  private lastBump: { readonly cell: Cell; readonly direction: Direction; readonly at: number } | undefined;
  private push: { readonly arrow: Arrow; readonly direction: Direction; readonly since: number } | undefined;
  /** The direction back from the last step, and the direction along a ring that the same arrow may keep following. */
  private last: { readonly arrow?: Arrow; readonly back: Direction; readonly ring?: Direction } | undefined;

  constructor(
    private readonly game: Game,
    private readonly steering = new Steering(game.run.maze.grid),
  ) {}

  /** How far the ring has filled, while the player pushes against a wall. */
  pushFraction(now: number): number | undefined {
    return this.push && Math.min(1, (now - this.push.since) / PUSH_MS);
  }

  press(arrow: Arrow, asked: Gait, now: number): void {
    const { run } = this.game;
    this.lastSeen = now;
    if (this.last?.arrow === arrow) this.last = { back: this.last.back };
    const others = this.held.filter((key) => key !== arrow);
    const onward = this.moveOfHeld(others);
    const choice = this.choose(arrow, asked === 'pass', onward);
    const { way } = choice;
    if (this.dashing && (way === undefined || run.priceOf(way) > 0) && asked !== 'pass') {
      this.earlyTurn = { arrow, until: now + EARLY_TURN_MS };
      return;
    }
    // If the game chose the direction, or it leads out of sight, show its cost before paying it.
    const gait = asked === 'dash' || choice.isPlain || this.hasBumped(way, now) ? asked : 'steer';
    const underWay = this.heading !== undefined && !this.dashing && now < this.nextStepAt + STEP_MS / 2;
    this.held = gait === 'dash' ? [] : arrow >= Arrow.Upstairs ? others : [arrow, ...others];
    this.push = this.earlyTurn = undefined;
    this.dashing = false;
    if (!underWay) this.heading = undefined;

    const move = way === undefined ? undefined : { arrow, direction: way };
    const isTurn = !underWay || way !== onward?.direction;
    if (move && gait === 'dash') {
      this.dash(move, now);
    } else if (move && isTurn && this.allows(gait, move.direction)) {
      this.step(move);
      this.heading = underWay ? move.direction : undefined;
      this.nextStepAt = now + (underWay ? STEP_MS : FIRST_REPEAT_MS);
    } else if (asked !== 'pass' && (underWay || others.some((key) => this.moveOfHeld([key])))) {
      this.earlyTurn = { arrow, until: Math.max(now, this.nextStepAt - STEP_MS) + EARLY_TURN_MS };
    } else if (move && gait !== 'steer' && others.length === 0 && this.mayPush(move.direction, now)) {
      this.push = { ...move, since: now };
      this.game.bump(move.direction);
    } else {
      this.refuse(choice, now);
      // With Shift, an arrow that fitted a wall and a passage must not go on to take the passage.
      if (way === undefined || (asked === 'pass' && !choice.isPlain)) this.release(arrow);
    }
  }

  release(arrow: Arrow): void {
    this.held = this.held.filter((key) => key !== arrow);
    if (this.push?.arrow === arrow) this.push = undefined;
  }

  stop(): void {
    this.held = [];
    this.heading = this.push = this.earlyTurn = this.lastBump = this.last = undefined;
    this.dashing = false;
  }

  /** Returns whether it has more to do. */
  tick(now: number): boolean {
    this.discountStall(now);
    if (this.push) {
      if (now - this.push.since < PUSH_MS) return true;
      this.step(this.push);
      this.push = undefined;
      this.nextStepAt = now + FIRST_REPEAT_MS;
    }
    if (now < this.nextStepAt) return this.held.length > 0 || this.dashing || this.earlyTurn !== undefined;
    const move = this.takeEarlyTurn(now) ?? (this.dashing ? this.nextOfDash() : this.nextOfHeld(now));
    if (!move) {
      this.halt(now);
      return false;
    }
    this.step(move);
    this.heading = move.direction;
    // From when the step was due, so that the pace does not depend on the frame rate.
    this.nextStepAt = Math.max(this.nextStepAt, now - STEP_MS / 2) + STEP_MS;
    return true;
  }

  /** While the page stalls, a key's release stays queued. That time must not turn a tap into a hold. */
  private discountStall(now: number): void {
    const stall = now - this.lastSeen - STEP_MS;
    this.lastSeen = now;
    if (stall <= 0 || this.held.length === 0) return;
    if (this.heading === undefined) this.nextStepAt += stall;
    if (this.push) this.push = { ...this.push, since: this.push.since + stall };
  }

  /** `onward` is where the older keys lead anyway. If the new arrow also fits another direction, that one is chosen. */
  private choose(arrow: Arrow, throughWalls = false, onward?: Move): WayChoice {
    const { run } = this.game;
    const { grid } = run.maze;
    let open = grid.passages(run.cell);
    for (let way = 0; throughWalls && way < grid.degree; way++) if (Number.isFinite(run.priceOf(way))) open |= 1 << way;
    return this.steering.choose(run.cell, arrow, onward ? open & ~(1 << onward.direction) : open);
  }

  private waitingTurn(now: number): Arrow | undefined {
    return this.earlyTurn && now <= this.earlyTurn.until ? this.earlyTurn.arrow : undefined;
  }

  private takeEarlyTurn(now: number): Move | undefined {
    const arrow = this.waitingTurn(now);
    if (arrow === undefined) return undefined;
    const onward = this.moveOfHeld(this.held.filter((key) => key !== arrow));
    const { way } = this.choose(arrow, false, onward);
    if (way === undefined || way === onward?.direction || !this.game.isFree(way)) return undefined;
    this.earlyTurn = undefined;
    return { arrow, direction: way };
  }

  /** The move of the most recent key that leads anywhere. */
  private moveOfHeld([arrow, ...older]: readonly Arrow[]): Move | undefined {
    if (arrow === undefined) return undefined;
    const { last } = this;
    // Of two opposite keys only the later counts, or the player would shuttle at a wall.
    const onward = this.moveOfHeld(older.filter((key) => !areOpposite(key, arrow)));
    const ring = last?.arrow === arrow ? last.ring : undefined;
    const way = ring !== undefined && this.game.isFree(ring) ? ring : this.choose(arrow, false, onward).way;
    // Half way round a ring, the arrow points back.
    const turnsBack = this.steering.hasDiagonals && way === last?.back;
    return way === undefined || way === onward?.direction || turnsBack || !this.game.isFree(way)
      ? onward
      : { arrow, direction: way };
  }

  private nextOfHeld(now: number): Move | undefined {
    const { heading } = this;
    const turn = this.waitingTurn(now);
    const next = this.moveOfHeld(this.held);
    if (next || turn === undefined || heading === undefined) return next;
    if (!this.game.isFree(heading) || heading === this.last?.back) return undefined;
    // The old key was let go one cell short of the turn.
    const { cell, maze, shownGrid } = this.game.run;
    const ahead = maze.grid.neighbour(cell, heading);
    const { way } = this.steering.choose(ahead, turn);
    const opens = way !== undefined && shownGrid.passages(ahead) & (1 << way) && way !== maze.grid.back(cell, heading);
    return opens ? { direction: heading } : undefined;
  }

  private dash(move: Move, now: number): void {
    if (!this.game.isFree(move.direction)) {
      this.bump(move.direction, now);
      return;
    }
    this.dashing = true;
    this.heading = move.direction;
    this.nextStepAt = now + STEP_MS;
    this.step(move);
  }

  /** Follows the corridor round its corners, but takes no stairs by itself. */
  private nextOfDash(): Move | undefined {
    const { cell, maze, shownGrid } = this.game.run;
    const onward = shownGrid.passages(cell) & ~(1 << (this.last?.back as Direction));
    const direction = firstDirection(onward);
    const goesOn =
      countDirections(onward) === 1 && direction !== stairsAt(maze.grid, cell) && this.game.isFree(direction);
    return goesOn ? { direction } : undefined;
  }

  private halt(now: number): void {
    const { held, earlyTurn, lastBump } = this;
    // A turn that missed its opening shows the wall's price, but does not count as the bump before a push.
    if (earlyTurn) this.refuse(this.choose(earlyTurn.arrow));
    else if (held.length > 0 && lastBump === undefined && this.moved) {
      const ring = this.last?.arrow === held[0] ? this.last.ring : undefined;
      this.refuse(ring === undefined ? this.choose(held[0]) : { way: ring }, now);
    }
    this.heading = this.earlyTurn = undefined;
    this.dashing = this.moved = false;
  }

  private step({ arrow, direction }: Move): void {
    const { cell, maze } = this.game.run;
    const ring = this.steering.followsRing(cell, direction) ? direction : undefined;
    this.last = { arrow, back: maze.grid.back(cell, direction), ring };
    this.lastBump = undefined;
    this.moved = true;
    const step = this.game.step(direction, Mover.Keys);
    if (!step || step.events.some((event) => !this.game.run.sight?.covers(event.cell))) this.dashing = false;
  }

  /** Shows why there is no step. Without a time, the bump is not remembered. */
  private refuse({ way, rivals }: WayChoice, at?: number): void {
    if (rivals) this.game.hesitate(rivals);
    else if (way !== undefined && at !== undefined) this.bump(way, at);
    else if (way !== undefined) this.game.bump(way);
  }

  private bump(direction: Direction, at: number): void {
    this.lastBump = { cell: this.game.run.cell, direction, at };
    this.game.bump(direction);
  }

  private hasBumped(direction: Direction | undefined, now: number): boolean {
    const { lastBump } = this;
    return (
      lastBump?.cell === this.game.run.cell && lastBump.direction === direction && now - lastBump.at < BUMP_MEMORY_MS
    );
  }

  private mayPush(direction: Direction, now: number): boolean {
    return this.hasBumped(direction, now) && this.game.run.canStep(direction);
  }

  private allows(gait: Gait, direction: Direction): boolean {
    const { run } = this.game;
    if (gait === 'steer') return this.game.isFree(direction);
    return run.canStep(direction) && (gait === 'pass' || run.priceOf(direction) === 0);
  }
}
