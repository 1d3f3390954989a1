import { signal } from '@preact/signals';

/** Something that can be shown at any position from 0 to `length`. */
export interface Timeline {
  readonly length: number;
  /** Positions per millisecond, at normal speed. */
  readonly pace: number;
  /** `flowing` is set while it plays, and not when it jumps. */
  seek(position: number, flowing: boolean): void;
  /** The position one step forwards or back. */
  neighbourOf(position: number, way: 1 | -1): number;
  describe(position: number): string;
}

export const SPEEDS: readonly number[] = [1 / 64, 1 / 16, 1 / 4, 1 / 2, 1, 2, 4, 16, 64];

/** Play, pause, step, scrub and speed: the same for replays, generators and solvers. */
export class Transport {
  readonly position = signal(0);
  readonly playing = signal(true);
  readonly speed = signal(1);

  constructor(
    readonly timeline: Timeline,
    private readonly wake: () => void,
  ) {}

  get isAtEnd(): boolean {
    return this.position.value >= this.timeline.length;
  }

  toggle(): void {
    const play = !this.playing.value;
    if (play && this.isAtEnd) this.moveTo(0, false);
    this.playing.value = play;
    this.wake();
  }

  step(way: 1 | -1): void {
    this.scrub(this.timeline.neighbourOf(this.position.value, way));
  }

  scrub(position: number): void {
    this.playing.value = false;
    this.moveTo(position, false);
    this.wake();
  }

  /** Moves as if it had played to that position, for a caller that has its own clock. */
  flowTo(position: number): void {
    this.playing.value = false;
    this.moveTo(position, true);
  }

  /** Steps to the next speed up or down. Returns false while it is not playing, and the wheel then zooms. */
  shiftSpeed(factor: number): boolean {
    const at = SPEEDS.indexOf(this.speed.value) + Math.sign(factor - 1);
    if (this.playing.value) this.speed.value = SPEEDS[at] ?? this.speed.value;
    return this.playing.value;
  }

  /** Returns whether it is still playing. */
  tick(elapsed: number): boolean {
    if (!this.playing.value) return false;
    this.moveTo(this.position.value + elapsed * this.timeline.pace * this.speed.value, true);
    this.playing.value = !this.isAtEnd;
    return this.playing.value;
  }

  private moveTo(position: number, flowing: boolean): void {
    this.position.value = Math.min(Math.max(position, 0), this.timeline.length);
    this.timeline.seek(this.position.value, flowing);
  }
}
