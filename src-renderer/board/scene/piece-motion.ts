import { isSeen } from '#shared/game/known-game';
import { STEPS_PER_SECOND } from '#shared/game/rules';
import type { Run } from '#shared/game/run';
import type { Step } from '#shared/game/step';
import { between, type Spot } from '#shared/grid/geometry';
import type { Cell } from '#shared/grid/grid';
import { type Effect, GONE, type PieceKind } from '#shared/pieces/kind';
import { type Position, piecesLeft } from '#shared/pieces/position';
import type { PieceEvent, PieceMove } from '#shared/pieces/turn';
import { clamp } from '#shared/util/numbers';
import { type FigurePose, isOn, ON_STAGES, switchesBetween } from './piece-figures';

/** All times are in milliseconds. A pushed piece keeps pace with the player. */
const PLAYER_MS = 1000 / STEPS_PER_SECOND;
const STEP_MS = 150;
/** However many pieces move, their steps together take no longer than this. */
const ALL_STEPS_MS = 600;
const SWITCH_MS = 130;
const VANISH_MS = 200;
/** A piece rests for the end of each step, so that its steps can be counted. */
const MOVING_SHARE = 0.75;
/** In cells: how high a piece hops, and how far a pushed one gets before it breaks. */
const HOP = 0.13;
const TO_WALL = 0.4;

/** Something to show, sound and say, at a time after the move began. */
export interface Cue {
  readonly time: number;
  readonly kind: PieceKind;
  readonly effect: Effect;
  readonly spot?: Spot;
  readonly event?: PieceEvent;
}

interface TimedMove extends PieceMove {
  readonly start: number;
  readonly end: number;
}

/**
 * Spreads the latest move over time: first the player and what they push, then each step of each piece in turn.
 * The run is always ahead of it, and the next move ends it at once.
 */
export class PieceMotion {
  /** Those of the latest move that the player can see, in order. */
  cues: readonly Cue[] = [];
  private step: Step | undefined;
  private timedMoves: TimedMove[] = [];
  private due: Cue[] = [];
  private showOutcome: (() => void) | undefined;
  private time = 0;
  private length = 0;
  private speed = 1;
  private begunAt = Number.NEGATIVE_INFINITY;
  /** How far each gate is open and each plate pressed. */
  private readonly switches = new Map<string, number>();
  private isSwitching = false;

  constructor(
    private run: Run,
    private readonly show: (cue: Cue) => void,
    private readonly now = (): number => performance.now(),
  ) {}

  get isMoving(): boolean {
    return this.current !== undefined || this.isSwitching;
  }

  get isStepping(): boolean {
    return this.current !== undefined && this.timedMoves.some(({ end }) => end > this.time);
  }

  /** Whether a piece is still on its way to hurt the player. */
  get isStriking(): boolean {
    return this.current !== undefined && this.due.some(({ event }) => event?.hurts);
  }

  /** The position as far as it has been shown. */
  get position(): Position {
    return this.current ? this.positionAt(this.current, this.time) : this.run.position;
  }

  /** An undo, or anything else that changes the position, ends the motion. */
  private get current(): Step | undefined {
    return this.step?.after === this.run.position ? this.step : undefined;
  }

  /** `showOutcome` is called once the last piece that hurts the player has arrived. */
  begin(step: Step, reducesMotion: boolean, showOutcome: () => void): void {
    this.showUntil(Number.POSITIVE_INFINITY);
    this.showOutcome = showOutcome;
    this.timedMoves = this.timeMoves(step);
    const cues = [...this.eventCues(step), ...this.stepCues(), ...this.switchCues(step)];
    const last = Math.max(0, ...this.timedMoves.map(({ end }) => end));
    this.length = last + (this.timedMoves.some(({ to }) => to === GONE) ? VANISH_MS : 0);
    // The pieces keep up with a player who moves quickly.
    this.speed = Math.max(1, last / Math.max(PLAYER_MS, this.now() - this.begunAt));
    this.begunAt = this.now();
    this.due = cues.toSorted((a, b) => a.time - b.time);
    this.cues = this.due.map((cue) => ({ ...cue, time: reducesMotion ? 0 : cue.time / this.speed }));
    this.step = step;
    this.showUntil(reducesMotion ? Number.POSITIVE_INFINITY : 0);
  }

  tick(run: Run, elapsed: number, reducesMotion: boolean): void {
    this.run = run;
    if (!this.current) [this.due, this.showOutcome] = [[], undefined];
    this.showUntil(this.time + elapsed * this.speed);
    const { position } = this;
    const most = reducesMotion ? 1 : (elapsed * this.speed) / SWITCH_MS;
    this.isSwitching = false;
    for (const kind of run.maze.pieces.kinds) {
      if (!kind.isOn && kind.shape !== 'side') continue;
      for (const [index, piece] of piecesLeft(run, position, kind).entries()) {
        const wanted = Number(isOn(run, position, kind, piece));
        const was = this.switches.get(kind.name + index) ?? wanted;
        const share = clamp(wanted, was - most, was + most);
        this.switches.set(kind.name + index, share);
        this.isSwitching ||= share !== wanted;
      }
    }
  }

  /** How a piece differs just now from one that stands still in `position`. */
  readonly poseOf = (kind: PieceKind, index: number): FigurePose | undefined => {
    const on = this.switches.get(kind.name + index);
    if (on !== undefined) return { style: Math.round(on * ON_STAGES) };
    const { current, time } = this;
    const move =
      current && this.timedMoves.findLast((one) => one.kind === kind && one.index === index && one.start <= time);
    if (!move) return undefined;
    const { geometry } = this.run.maze.grid;
    const from = geometry.centre(move.from);
    const done = clamp((time - move.start) / (move.end - move.start || 1), 0, 1);
    if (move.to === GONE) {
      const size = 1 - clamp((time - move.end) / VANISH_MS, 0, 1);
      return { ...between(from, this.lastSpotOf(move, current), done), size, alpha: size };
    }
    const to = geometry.centre(move.to);
    if (!kind.move) return between(from, to, done);
    const share = Math.min(1, done / MOVING_SHARE);
    const { x, y } = between(from, to, share);
    return { x, y: y - HOP * Math.sin(Math.PI * share) };
  };

  private showUntil(time: number): void {
    this.time = time;
    if (time >= this.length) this.step = undefined;
    while (this.due[0]?.time <= time) this.show(this.due.shift() as Cue);
    if (this.due.some(({ event }) => event?.hurts)) return;
    this.showOutcome?.();
    this.showOutcome = undefined;
  }

  private timeMoves({ pieceMoves }: Step): TimedMove[] {
    const moves = pieceMoves.filter(({ kind }) => kind.shape === 'cell');
    // Steps in the fog take no time, since a pause would give them away.
    const takesTime = (move: PieceMove): boolean => move.to !== GONE && this.sees(move.from, move.to);
    const stepMs = Math.min(STEP_MS, ALL_STEPS_MS / moves.filter(takesTime).length);
    let clock = PLAYER_MS;
    return moves.map((move) => {
      if (!move.kind.move) return { ...move, start: 0, end: PLAYER_MS };
      const start = clock;
      if (takesTime(move)) clock += stepMs;
      return { ...move, start, end: clock };
    });
  }

  /** An event of a moving piece waits until the piece has arrived. */
  private eventCues(step: Step): Cue[] {
    const { geometry } = this.run.maze.grid;
    const unused = new Set(this.timedMoves.filter(({ kind, to }) => to === GONE || !kind.move));
    return step.events.flatMap((event) => {
      const { kind, cell, deed } = event;
      const move = [...unused].find((one) => one.kind === kind && (one.to === GONE ? one.from : one.to) === cell);
      if (move) unused.delete(move);
      if (!this.sees(cell)) return [];
      const spot = move?.to === GONE ? this.lastSpotOf(move, step) : geometry.centre(cell);
      const met: Effect = { sparks: kind.sparks, sound: kind.sound, text: `pieces.${kind.name}.met` };
      return [{ time: move?.end ?? 0, kind, effect: (deed && kind.effects?.[deed]) || met, spot, event }];
    });
  }

  private stepCues(): Cue[] {
    return this.timedMoves.flatMap(({ kind, from, to, start }) => {
      const effect = kind.effects?.step;
      const spot = this.run.maze.grid.geometry.centre(from);
      return effect && to !== GONE && this.sees(from) ? [{ time: start, kind, effect, spot }] : [];
    });
  }

  private switchCues(step: Step): Cue[] {
    if (!this.run.maze.pieces.kinds.some(({ effects }) => effects)) return [];
    let before = step.before;
    return [...new Set([PLAYER_MS, ...this.timedMoves.map(({ end }) => end)])].flatMap((time) => {
      const after = this.positionAt(step, time);
      const changes = switchesBetween(this.run, before, after, this.run.sight);
      before = after;
      // Where no piece moves there is no motion to wait for.
      return changes.map((change) => ({ ...change, time: this.timedMoves.length > 0 ? time : 0 }));
    });
  }

  private positionAt({ before, after }: Step, time: number): Position {
    const pieceCells = { ...after.pieceCells };
    const waiting = this.timedMoves.filter(({ end }) => end > time);
    for (const { kind, index, from } of waiting.toReversed())
      pieceCells[kind.name] = pieceCells[kind.name]?.with(index, from);
    // What a piece is about to use up is still there.
    const spent = after.spent.filter(
      (cell, at) => at < before.spent.length || cell === after.cell || !waiting.some(({ to }) => to === cell),
    );
    return { ...after, cell: time < PLAYER_MS && waiting.length > 0 ? before.cell : after.cell, pieceCells, spent };
  }

  /** Where a piece leaves the game. A pushed one first goes on to the wall. */
  private lastSpotOf({ kind, from }: TimedMove, { before }: Step): Spot {
    const { geometry } = this.run.maze.grid;
    return between(geometry.centre(before.cell), geometry.centre(from), kind.move ? 1 : 1 + TO_WALL);
  }

  private sees(...cells: Cell[]): boolean {
    return isSeen(cells, this.run.sight);
  }
}

/** Passing a wall has sparks and a sound, unless a piece hurts the player in the same move and has its own. */
export function showsWallHit({ wallDamage, events }: Step): boolean {
  return wallDamage > 0 && !events.some(({ hurts }) => hurts);
}
