import type { Spot } from '#shared/grid/geometry';

export type Bounds = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

/** The way on the screen in which each arrow key moves the focus. */
export const ARROW_WAYS: Readonly<Record<string, Spot | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** In CSS pixels. */
const MAX_OVERLAP = 4;
const FAR = 100_000;
/** The penalty in CSS pixels for a box that is not in line with the move. */
const OFF_LINE_COST = { vertical: 120, horizontal: 1000 } as const;

/** The index of the box that a move from `from` reaches, or -1. `way` is horizontal or vertical. */
export function nextBox(from: Bounds, boxes: readonly Bounds[], way: Spot): number {
  const start = project(from, way);
  return cheapest(boxes, (box) => {
    const { near, low, high } = project(box, way);
    const ahead = near - start.far;
    if (ahead < -MAX_OVERLAP) return Number.POSITIVE_INFINITY;
    const aside = Math.max(0, low - start.high + MAX_OVERLAP, start.low - high + MAX_OVERLAP);
    const tieBreak = Math.abs(low - start.low) / 100;
    if (aside === 0) return ahead + tieBreak;
    // A vertical move changes column rather than skip many rows. A horizontal move stays in its row if it can.
    return way.x === 0 ? ahead + OFF_LINE_COST.vertical + aside / 10 : ahead + OFF_LINE_COST.horizontal + aside * 3;
  });
}

/** The index of the box whose middle is nearest to that of `to`, or -1. */
export function nearestBox(to: Bounds, boxes: readonly Bounds[]): number {
  return cheapest(boxes, ({ left, right, top, bottom }) =>
    Math.hypot(left + right - to.left - to.right, top + bottom - to.top - to.bottom),
  );
}

/** Moves the box backwards until all others lie ahead of it. This is used to wrap around. */
export function behindAll({ left, top, right, bottom }: Bounds, { x, y }: Spot): Bounds {
  return { left: left - x * FAR, right: right - x * FAR, top: top - y * FAR, bottom: bottom - y * FAR };
}

export function boundsOverlap(a: Bounds, b: Bounds): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function cheapest(boxes: readonly Bounds[], costOf: (box: Bounds) => number): number {
  const costs = boxes.map(costOf);
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : -1;
}

/** The box's extent along the direction and across it. */
function project(
  { left, top, right, bottom }: Bounds,
  { x, y }: Spot,
): Record<'near' | 'far' | 'low' | 'high', number> {
  const ends = [left * x + top * y, right * x + bottom * y];
  const [low, high] = x === 0 ? [left, right] : [top, bottom];
  return { near: Math.min(...ends), far: Math.max(...ends), low, high };
}
