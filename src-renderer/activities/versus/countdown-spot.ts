import type { Spot } from '#shared/grid/geometry';
import type { Round } from './round';

/** As shares of the width and the height: the middle, and the two corners that hold neither the start nor the exit. */
export const COUNTDOWN_SPOTS = [
  { x: 0.5, y: 0.5 },
  { x: 0.75, y: 0.33 },
  { x: 0.25, y: 0.7 },
] as const;
/** In the same shares: how far the countdown and its lines of text reach. */
const REACH = 0.25;

/** Where the countdown hides no racer on a shared board. One with a head start has only that time to find themselves. */
export function countdownSpot({ course, racers }: Round): Spot {
  const { geometry } = course.maze.grid;
  const spots = racers.map(({ run }) => geometry.centre(run.cell));
  const roomAt = (at: Spot): number =>
    Math.min(
      REACH,
      ...spots.map(({ x, y }) => Math.max(Math.abs(x / geometry.width - at.x), Math.abs(y / geometry.height - at.y))),
    );
  return COUNTDOWN_SPOTS.toSorted((a, b) => roomAt(b) - roomAt(a))[0];
}
