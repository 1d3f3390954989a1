import type { Gait, PadButton } from '#renderer/shell/activity';
import { diagonalOf, nearestOf } from '#shared/game/steering';
import type { Spot } from '#shared/grid/geometry';
import type { Direction } from '#shared/grid/grid';
import { type Compass, FOUR_WAYS, hasDiagonals, isCentred, Stick } from './stick';

/** Button indices in the W3C's standard mapping, with their Xbox names. */
const BUTTONS = { a: 0, b: 1, x: 2, y: 3, lb: 4, rb: 5, select: 8, start: 9, l3: 10, r3: 11 } as const;
const TRIGGERS = { pass: 6, dash: 7 } as const;
/** Both clockwise from the top. */
const D_PAD = [12, 15, 13, 14];
const RIGHT_STICK = ['tiltUp', 'tiltRight', 'tiltDown', 'tiltLeft'] as const;
/** The pull that counts as a press. A finger resting on a trigger must not pass a wall. */
const TRIGGER_PULL = 0.4;
const REPEAT_MS = { first: 380, next: 90 } as const;

export type PadInput = PadButton | Direction;

export interface PadState {
  readonly axes: readonly number[];
  readonly buttons: readonly Pick<GamepadButton, 'pressed' | 'value'>[];
}

export interface Press {
  readonly control: PadInput;
  /** How many times the input has repeated while held. */
  readonly repeats: number;
  readonly gait: Gait;
}

interface Changes {
  readonly released: readonly PadInput[];
  readonly pressed: readonly Press[];
}

/** Turns snapshots of pads into presses, repeats and releases. Several pads act as one. */
export class PadReader {
  private readonly left = new Stick();
  private readonly right = new Stick();
  private readonly held = new Map<PadInput, { repeats: number; dueAt: number }>();
  /** Ignored until they are released. */
  private muted = new Set<PadInput>();
  private isMuting = true;
  private directionsMuted = false;
  /** Whether a direction was pressed since the stick and d-pad were last at rest. */
  private isSteering = false;

  /** Releases everything at the next reading, and ignores inputs that are down until they are pressed again. */
  mute(): void {
    this.isMuting = true;
  }

  read(pads: readonly PadState[], compass: Compass, now: number): Changes {
    const isDown = (index: number): boolean => pads.some(({ buttons }) => buttons[index]?.pressed);
    const tilt = tiltOf(pads, 0);
    this.left.update(tilt, compass, now);
    this.right.update(tiltOf(pads, 2), FOUR_WAYS, now);
    const down = new Set<PadInput>(
      FOUR_WAYS.filter((_, way) => isDown(D_PAD[way])).map((way) => nearestOf(compass, way)),
    );
    const isAtRest = down.size === 0 && isCentred(tilt);
    if (this.left.direction !== undefined) down.add(this.left.direction);
    if (this.right.direction !== undefined) down.add(RIGHT_STICK[this.right.direction]);
    for (const [name, index] of Object.entries(BUTTONS)) if (isDown(index)) down.add(name as PadButton);

    this.muted = new Set([...down].filter((control) => this.isMuting || this.muted.has(control)));
    // Pushing a stick hard can click it by accident.
    if (down.has('l3') && !isAtRest) this.muted.add('l3');
    this.directionsMuted = !isAtRest && (this.isMuting || this.directionsMuted);
    this.isSteering &&= !isAtRest;
    this.isMuting = false;
    const active = [...down].filter((control) =>
      typeof control === 'number' ? !this.directionsMuted : !this.muted.has(control),
    );
    const released = [...this.held.keys()].filter((control) => !active.includes(control));
    for (const control of released) this.held.delete(control);
    return { released, pressed: this.pressesOf(active, pads, compass, now) };
  }

  private pressesOf(active: readonly PadInput[], pads: readonly PadState[], compass: Compass, now: number): Press[] {
    const isPulled = (index: number): boolean => pads.some(({ buttons }) => buttons[index]?.value >= TRIGGER_PULL);
    const directions = active.filter((control) => typeof control === 'number');
    const isDiagonal =
      hasDiagonals(compass) && directions.length === 2 && diagonalOf(directions[0], directions[1]) !== undefined;
    // A thumb can roll into a new direction by accident, so such a press must never cost health.
    const isRolled = this.isSteering || (directions.length > 1 && !isDiagonal);
    const gait = isPulled(TRIGGERS.dash) ? 'dash' : isRolled ? 'steer' : isPulled(TRIGGERS.pass) ? 'pass' : 'walk';
    this.isSteering ||= directions.length > 0;
    return active.flatMap((control) => {
      const before = this.held.get(control);
      if (before && now < before.dueAt) return [];
      const repeats = before ? before.repeats + 1 : 0;
      this.held.set(control, { repeats, dueAt: now + (before ? REPEAT_MS.next : REPEAT_MS.first) });
      return [{ control, repeats, gait }];
    });
  }
}

/** The largest tilt, over all pads, of the stick whose first axis is `axis`. */
function tiltOf(pads: readonly PadState[], axis: number): Spot {
  return pads
    .map(({ axes }) => ({ x: axes[axis] ?? 0, y: axes[axis + 1] ?? 0 }))
    .reduce((a, b) => (Math.hypot(b.x, b.y) > Math.hypot(a.x, a.y) ? b : a), { x: 0, y: 0 });
}
