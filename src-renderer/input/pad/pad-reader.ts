import type { Gait } from '#renderer/shell/activity';
import { diagonalOf, nearestOf } from '#shared/game/steering';
import type { Spot } from '#shared/grid/geometry';
import type { Direction } from '#shared/grid/grid';
import { type Compass, FOUR_WAYS, hasDiagonals, isCentred, Stick } from './stick';

/** Their places in the W3C's standard mapping, under the names that an Xbox pad gives them. */
const BUTTONS = { a: 0, b: 1, x: 2, y: 3, lb: 4, rb: 5, select: 8, start: 9, l3: 10, r3: 11 } as const;
const TRIGGERS = { pass: 6, dash: 7 } as const;
/** Both clockwise from the top. */
const D_PAD = [12, 15, 13, 14];
const RIGHT_STICK = ['tiltUp', 'tiltRight', 'tiltDown', 'tiltLeft'] as const;
/** A finger that only rests on a trigger must not pass a wall. */
const TRIGGER_PULL = 0.4;
const REPEAT_MS = { first: 380, next: 90 } as const;

export type PadButton = keyof typeof BUTTONS | (typeof RIGHT_STICK)[number];
export type Control = PadButton | Direction;

export interface PadState {
  readonly axes: readonly number[];
  readonly buttons: readonly Pick<GamepadButton, 'pressed' | 'value'>[];
}

export interface Press {
  readonly control: Control;
  /** How often it has come before, while it was held. */
  readonly repeats: number;
  readonly gait: Gait;
}

export interface Changes {
  readonly released: readonly Control[];
  readonly pressed: readonly Press[];
}

/** Turns snapshots of pads into presses, repeats and releases. Several pads act as one. */
export class PadReader {
  private readonly left = new Stick();
  private readonly right = new Stick();
  private readonly held = new Map<Control, { repeats: number; dueAt: number }>();
  /** Down, but not to be heard until they have been let go. */
  private muted = new Set<Control>();
  private isMuting = true;
  private directionsMuted = false;
  /** Whether the thumb has given a direction since it was last at rest. */
  private isSteering = false;

  /** Releases everything at the next reading. What is down then counts only after it has been let go. */
  mute(): void {
    this.isMuting = true;
  }

  read(pads: readonly PadState[], compass: Compass, now: number): Changes {
    const isDown = (index: number): boolean => pads.some(({ buttons }) => buttons[index]?.pressed);
    const tilt = tiltOf(pads, 0);
    this.left.follow(tilt, compass, now);
    this.right.follow(tiltOf(pads, 2), FOUR_WAYS, now);
    const down = new Set<Control>(
      FOUR_WAYS.filter((_, way) => isDown(D_PAD[way])).map((way) => nearestOf(compass, way)),
    );
    const isAtRest = down.size === 0 && isCentred(tilt);
    if (this.left.direction !== undefined) down.add(this.left.direction);
    if (this.right.direction !== undefined) down.add(RIGHT_STICK[this.right.direction]);
    for (const [name, index] of Object.entries(BUTTONS)) if (isDown(index)) down.add(name as PadButton);

    this.muted = new Set([...down].filter((control) => this.isMuting || this.muted.has(control)));
    // A stick that is pushed hard clicks by itself.
    if (down.has('l3') && !isAtRest) this.muted.add('l3');
    this.directionsMuted = !isAtRest && (this.isMuting || this.directionsMuted);
    this.isSteering &&= !isAtRest;
    this.isMuting = false;
    const heard = [...down].filter((control) =>
      typeof control === 'number' ? !this.directionsMuted : !this.muted.has(control),
    );
    const released = [...this.held.keys()].filter((control) => !heard.includes(control));
    for (const control of released) this.held.delete(control);
    return { released, pressed: this.pressesOf(heard, pads, compass, now) };
  }

  private pressesOf(heard: readonly Control[], pads: readonly PadState[], compass: Compass, now: number): Press[] {
    const isPulled = (index: number): boolean => pads.some(({ buttons }) => buttons[index]?.value >= TRIGGER_PULL);
    const directions = heard.filter((control) => typeof control === 'number');
    const isDiagonal =
      hasDiagonals(compass) && directions.length === 2 && diagonalOf(directions[0], directions[1]) !== undefined;
    // A thumb rolls into a direction too easily for that to cost health.
    const isRolled = this.isSteering || (directions.length > 1 && !isDiagonal);
    const gait = isPulled(TRIGGERS.dash) ? 'dash' : isRolled ? 'steer' : isPulled(TRIGGERS.pass) ? 'pass' : 'walk';
    this.isSteering ||= directions.length > 0;
    return heard.flatMap((control) => {
      const before = this.held.get(control);
      if (before && now < before.dueAt) return [];
      const repeats = before ? before.repeats + 1 : 0;
      this.held.set(control, { repeats, dueAt: now + (before ? REPEAT_MS.next : REPEAT_MS.first) });
      return [{ control, repeats, gait }];
    });
  }
}

/** Of the stick whose axes begin there, on the pad where it leans most. */
function tiltOf(pads: readonly PadState[], axis: number): Spot {
  return pads
    .map(({ axes }) => ({ x: axes[axis] ?? 0, y: axes[axis + 1] ?? 0 }))
    .reduce((a, b) => (Math.hypot(b.x, b.y) > Math.hypot(a.x, a.y) ? b : a), { x: 0, y: 0 });
}
