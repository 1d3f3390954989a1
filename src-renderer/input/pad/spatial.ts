import type { Spot } from '#shared/grid/geometry';

export type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

/** In CSS pixels: neighbours may overlap by this much. */
const SLACK = 4;
const FAR = 100_000;
/** In CSS pixels: what it counts against a box that it lies beside the way, and not on it. */
const OFF_THE_WAY = { vertical: 120, horizontal: 1000 } as const;

/** The index of the box that a move from `from` reaches, or -1. `way` runs along an axis. */
export function nextBox(from: Box, boxes: readonly Box[], way: Spot): number {
  const start = turned(from, way);
  return cheapest(boxes, (box) => {
    const { near, low, high } = turned(box, way);
    const ahead = near - start.far;
    if (ahead < -SLACK) return Number.POSITIVE_INFINITY;
    const aside = Math.max(0, low - start.high + SLACK, start.low - high + SLACK);
    const tieBreak = Math.abs(low - start.low) / 100;
    if (aside === 0) return ahead + tieBreak;
    // Up and down leave their column sooner than skip many rows. Left and right keep to their row while it lasts.
    return way.x === 0 ? ahead + OFF_THE_WAY.vertical + aside / 10 : ahead + OFF_THE_WAY.horizontal + aside * 3;
  });
}

/** The index of the box whose middle is nearest to that of `to`, or -1. */
export function nearestBox(to: Box, boxes: readonly Box[]): number {
  return cheapest(boxes, ({ left, right, top, bottom }) =>
    Math.hypot(left + right - to.left - to.right, top + bottom - to.top - to.bottom),
  );
}

/** The box, taken back along the way until everything lies ahead of it. */
export function behindAll({ left, top, right, bottom }: Box, { x, y }: Spot): Box {
  return { left: left - x * FAR, right: right - x * FAR, top: top - y * FAR, bottom: bottom - y * FAR };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function cheapest(boxes: readonly Box[], costOf: (box: Box) => number): number {
  const costs = boxes.map(costOf);
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : -1;
}

/** The box's extent along the way, and across it. */
function turned({ left, top, right, bottom }: Box, { x, y }: Spot): Record<'near' | 'far' | 'low' | 'high', number> {
  const ends = [left * x + top * y, right * x + bottom * y];
  const [low, high] = x === 0 ? [left, right] : [top, bottom];
  return { near: Math.min(...ends), far: Math.max(...ends), low, high };
}
