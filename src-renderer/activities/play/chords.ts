import type { Gait } from '#renderer/shell/activity';
import { Arrow, areOpposite, diagonalOf } from '#shared/game/steering';

/** How long a key waits for its partner. A wrong wall costs health, so Shift waits longer. */
const CHORD_MS = { usual: 70, pass: 160 } as const;
/** Two keys are rarely released together. For this long, the one that is still down is ignored. */
const LIFT_MS = { walking: 50, idle: 170 } as const;
/** The most time that one frame counts for. While the page stalls, the second key's event may still be queued. */
const FRAME_MS = 40;

/** Something that is steered by arrows. */
export interface ArrowReceiver {
  press(arrow: Arrow, gait: Gait, now: number): void;
  release(arrow: Arrow): void;
  /** Returns whether it has more to do. */
  tick(now: number): boolean;
  stop(): void;
}

/** Which pairs of keys mean something of their own at the moment. */
export interface Pairs {
  readonly hasDiagonals: boolean;
  isOnStairs(): boolean;
}

/** Makes one arrow of two keys pressed together: a diagonal or, of opposite keys, the stairs. */
export class Chords implements ArrowReceiver {
  /** The four plain keys that are down, the latest first. */
  private down: Arrow[] = [];
  /** The keys that were passed to the walker singly. */
  private readonly alone = new Set<Arrow>();
  private diagonal: { readonly arrow: Arrow; readonly keys: readonly Arrow[] } | undefined;
  private waiting: { readonly key: Arrow; readonly gait: Gait; readonly since: number; left: number } | undefined;
  /** The key of a diagonal that is still down after the other was released. */
  private leftover: { readonly key: Arrow; left: number } | undefined;
  private lastSeen = 0;

  constructor(
    private readonly walker: ArrowReceiver,
    private readonly pairs: Pairs,
  ) {}

  press(key: Arrow, gait: Gait, now: number): void {
    this.lastSeen = now;
    this.leftover = undefined;
    if (key <= Arrow.Left) this.down = [key, ...this.down.filter((other) => other !== key)];
    if (this.join(key, gait)) return;
    this.settle();
    if (key <= Arrow.Left && (this.pairs.hasDiagonals || this.pairs.isOnStairs()))
      this.waiting = { key, gait, since: now, left: gait === 'pass' ? CHORD_MS.pass : CHORD_MS.usual };
    else this.walker.press(key, gait, now);
  }

  release(key: Arrow): void {
    if (this.waiting?.key === key) this.settle();
    this.down = this.down.filter((other) => other !== key);
    this.alone.delete(key);
    this.walker.release(key);
    if (this.leftover?.key === key) this.leftover = undefined;
    if (!this.diagonal?.keys.includes(key)) return;
    const other = this.diagonal.keys.find((partner) => partner !== key) as Arrow;
    this.endDiagonal();
    if (!this.waiting) this.leftover = { key: other, left: this.alone.has(other) ? LIFT_MS.walking : LIFT_MS.idle };
  }

  tick(now: number): boolean {
    const elapsed = Math.max(0, Math.min(FRAME_MS, now - this.lastSeen));
    this.lastSeen = now;
    const { waiting, leftover } = this;
    // The walker waits until it is clear what the keys mean, or it would miss the turn.
    if (waiting) {
      waiting.left -= elapsed;
      if (waiting.left > 0) return true;
      this.settle();
    } else if (leftover) {
      leftover.left -= elapsed;
      if (leftover.left > 0 && this.alone.has(leftover.key)) return true;
      if (leftover.left <= 0) this.leftover = undefined;
      if (leftover.left <= 0 && !this.alone.has(leftover.key)) this.pressAlone(leftover.key, 'steer', now);
    }
    return this.walker.tick(now) || this.leftover !== undefined;
  }

  stop(): void {
    this.down = [];
    this.alone.clear();
    this.waiting = this.leftover = this.diagonal = undefined;
    this.walker.stop();
  }

  /** Returns whether the key was the partner of the one that waits. */
  private join(key: Arrow, gait: Gait): boolean {
    const { waiting, pairs } = this;
    if (!waiting) return false;
    const isStairs = areOpposite(waiting.key, key) && pairs.isOnStairs();
    if (!isStairs && !(pairs.hasDiagonals && diagonalOf(waiting.key, key) !== undefined)) return false;
    this.waiting = undefined;
    // A gamepad reports every second direction as `steer`, so use the gait of the first.
    const joint = gait === 'steer' ? waiting.gait : gait;
    if (isStairs) {
      this.down = [];
      this.walker.press(Arrow.Stairs, joint, waiting.since);
    } else this.pressDiagonal([waiting.key, key], joint, waiting.since);
    return true;
  }

  /** No second key came in time. A key that was already held still makes a diagonal, but only to steer. */
  private settle(): void {
    if (!this.waiting) return;
    const { key, gait, since } = this.waiting;
    this.waiting = undefined;
    const held = this.down.slice(this.down.indexOf(key) + 1).find((other) => diagonalOf(other, key) !== undefined);
    if (held === undefined || !this.pairs.hasDiagonals) this.pressAlone(key, gait, since);
    else this.pressDiagonal([held, key], gait === 'walk' ? 'steer' : gait, since);
  }

  private pressAlone(key: Arrow, gait: Gait, now: number): void {
    this.alone.add(key);
    this.walker.press(key, gait, now);
  }

  private pressDiagonal(keys: readonly [Arrow, Arrow], gait: Gait, now: number): void {
    const arrow = diagonalOf(...keys) as Arrow;
    this.endDiagonal();
    this.diagonal = { arrow, keys };
    this.walker.press(arrow, gait, now);
  }

  private endDiagonal(): void {
    if (this.diagonal) this.walker.release(this.diagonal.arrow);
    this.diagonal = undefined;
  }
}
