import { batch, type Signal, signal } from '@preact/signals';
import { type EventLog, Mover, RunEvent } from '#shared/game/event-log';
import { STEPS_PER_SECOND } from '#shared/game/rules';
import type { Run, RunSummary } from '#shared/game/run';
import { needsOwnPress, type RunStatus, type Step } from '#shared/game/step';
import { type Direction, Hazard } from '#shared/grid/grid';
import type { Position } from '#shared/pieces/position';
import type { Sound } from './synth';

/** A stopwatch. It reads the time instead of counting frames, since a background window gets few frames. */
export class Clock {
  private runningSince: number | undefined;

  constructor(
    private earlier = 0,
    private readonly now = (): number => performance.now(),
  ) {}

  /** In whole milliseconds, as it is saved, so that a game comes back showing the time that it was left at. */
  get elapsed(): number {
    return Math.round(this.earlier + (this.runningSince === undefined ? 0 : this.now() - this.runningSince));
  }

  advanceTo(time: number): void {
    this.earlier += Math.max(0, time - this.elapsed);
  }

  setRunning(running: boolean): void {
    if (running === (this.runningSince !== undefined)) return;
    this.earlier = this.elapsed;
    this.runningSince = running ? this.now() : undefined;
  }
}

export interface GameListener {
  stepped?(step: Step): void;
  signalled?(signal: RunEvent): void;
  /** The player tried a way and did not go it. */
  bumped?(direction: Direction): void;
  /** An arrow fitted all of these ways, and took none. */
  hesitated?(ways: readonly Direction[]): void;
  /** The player asked what that move would bring. */
  lookedAhead?(direction: Direction): void;
  /** A mode wants a sound to be played, and perhaps words to be spoken. */
  cued?(sound: Sound, words?: string): void;
}

/** A run in real time: it has a clock, can be paused, and tells what happens. */
export class Game {
  readonly position: Signal<Position>;
  readonly status = signal<RunStatus>('playing');
  readonly paused = signal(false);
  readonly canUndo = signal(false);
  readonly assisted = signal(false);
  /** In a puzzle: the moves that were undone, the latest last. They are saved with the game. */
  readonly undone = signal<readonly Direction[]>([]);
  private readonly changes = signal(0);
  private readonly listeners: GameListener[] = [];

  constructor(
    readonly run: Run,
    private readonly clock = new Clock(),
    paused = false,
    /** A game without a clock cannot be paused, and neither an undo nor a long walk counts as help in it. */
    readonly isUntimed = false,
  ) {
    this.position = signal(run.position);
    this.paused.value = paused && !isUntimed;
    this.publish();
  }

  /** In milliseconds. Once the run has ended, the time of its last event. */
  get time(): number {
    return this.run.status === 'playing' ? this.clock.elapsed : this.run.log.lastTime;
  }

  get log(): EventLog {
    return this.run.log;
  }

  get summary(): RunSummary {
    return this.run.summary;
  }

  /**
   * Returns a condition for a notice about this position. It is true until a step, an undo or a switch of the monsters.
   */
  whileUnchanged(): () => boolean {
    const changes = this.changes.peek();
    return () => this.changes.value === changes;
  }

  listen(listener: GameListener): void {
    this.listeners.push(listener);
  }

  /** Whether it is a passage with nothing behind it that is known or suspected to hurt, and nothing to push. */
  isFree(direction: Direction): boolean {
    const { run } = this;
    if (!run.canStep(direction) || run.priceOf(direction) > 0 || run.suspects(direction)) return false;
    const { meets, isDeadly } = run.foresee([direction]);
    return meets === Hazard.None && !isDeadly && !run.stepsAhead([direction]).some(needsOwnPress);
  }

  step(direction: Direction, mover: Mover): Step | undefined {
    // A press always moves at once. The clock is advanced so that fast tapping is no quicker than a held key or a
    // click.
    if (mover !== Mover.Machine && this.run.control !== 'assisted' && this.run.canStep(direction))
      this.clock.advanceTo((this.run.steps * 1000) / STEPS_PER_SECOND);
    const step = this.run.step(direction, mover, this.clock.elapsed);
    if (!step) return undefined;
    this.changes.value++;
    this.publish();
    for (const listener of this.listeners) listener.stepped?.(step);
    return step;
  }

  /** A mode has changed the run's position without a move. */
  noteChange(): void {
    this.changes.value++;
    this.publish();
  }

  bump(direction: Direction): void {
    for (const listener of this.listeners) listener.bumped?.(direction);
  }

  hesitate(ways: readonly Direction[]): void {
    for (const listener of this.listeners) listener.hesitated?.(ways);
  }

  lookAhead(direction: Direction): void {
    for (const listener of this.listeners) listener.lookedAhead?.(direction);
  }

  cue(sound: Sound, words?: string): void {
    for (const listener of this.listeners) listener.cued?.(sound, words);
  }

  /** Returns false if the rules forbid it. */
  signal(signal: RunEvent): boolean {
    if (!this.run.signal(signal, this.clock.elapsed)) return false;
    if (signal === RunEvent.Pause || signal === RunEvent.Resume) this.paused.value = signal === RunEvent.Pause;
    if (signal === RunEvent.Undo || signal === RunEvent.MonstersOn || signal === RunEvent.MonstersOff)
      this.changes.value++;
    this.publish();
    for (const listener of this.listeners) listener.signalled?.(signal);
    return true;
  }

  setPaused(paused: boolean): void {
    if (paused !== this.paused.peek() && !this.isUntimed) this.signal(paused ? RunEvent.Pause : RunEvent.Resume);
  }

  private publish(): void {
    const { run } = this;
    this.clock.setRunning(run.status === 'playing' && !this.paused.peek());
    batch(() => {
      this.position.value = run.position;
      this.canUndo.value = run.canUndo;
      this.assisted.value = this.isUntimed ? run.wasShownTheWay : run.control === 'assisted';
      this.status.value = run.status;
    });
  }
}
