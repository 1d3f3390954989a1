import { angleBetween, nearestOf } from '#shared/game/steering';
import type { Spot } from '#shared/grid/geometry';
import type { Direction } from '#shared/grid/grid';
import { CARDINALS, DELTA_X, DELTA_Y } from '#shared/grid/square/cardinals';

/** The unit vector on the screen for each direction. */
export type Compass = readonly Spot[];

export const FOUR_WAYS: Compass = CARDINALS.map((direction) => ({ x: DELTA_X[direction], y: DELTA_Y[direction] }));

/** Shares of a full tilt. The gap between them stops a trembling stick from pressing twice. */
const TILT = { press: 0.55, release: 0.35 } as const;
/** How far a tilt may be from a direction, as a share of the angle between two. Half-way presses neither. */
const AIM = { press: 0.42, keep: 0.62 } as const;
/** A stick that is let go swings past the middle for a moment. */
const REBOUND_MS = 70;

/** Turns the tilt of a stick into at most one direction. */
export class Stick {
  direction: Direction | undefined;
  private last: { readonly tilt: Spot; readonly at: number } | undefined;

  update(tilt: Spot, compass: Compass, now: number): void {
    const length = Math.hypot(tilt.x, tilt.y);
    const sector = (2 * Math.PI) / compass.length;
    const isAimedAt = (direction: Direction, share: number): boolean =>
      direction < compass.length && angleBetween(compass[direction], tilt) <= share * sector;
    if (this.direction === undefined || length < TILT.release || !isAimedAt(this.direction, AIM.keep)) {
      const nearest = nearestOf(compass, tilt);
      // With diagonals a corridor can run at any angle, so every angle must mean something.
      const isAimed = hasDiagonals(compass) || isAimedAt(nearest, AIM.press);
      const isPressed = length >= TILT.press && isAimed && !this.isRebound(tilt, now);
      this.direction = isPressed ? nearest : undefined;
    }
    if (this.direction !== undefined) this.last = { tilt, at: now };
  }

  private isRebound(tilt: Spot, now: number): boolean {
    const { last } = this;
    return last !== undefined && now - last.at < REBOUND_MS && angleBetween(last.tilt, tilt) > 0.75 * Math.PI;
  }
}

export function hasDiagonals(compass: Compass): boolean {
  return compass.length > FOUR_WAYS.length;
}

export function isCentred({ x, y }: Spot): boolean {
  return Math.hypot(x, y) < TILT.release;
}
