import type { Spot } from '#shared/grid/geometry';
import { enclosesSpot, type Mask } from './pixels/mask';
import type { PixelRect } from './pixels/raster';

/** The share of a side's points that must lie on one straight line. */
const MIN_STRAIGHT = 0.55;
/** How many points of a side are used to propose lines. */
const ANCHORS = 24;

/** The four corners, clockwise from the top left. Undefined unless the outline in the box has four straight sides. */
export function findCorners(mask: Mask, box: PixelRect, corridor: number): Spot[] | undefined {
  const [top, bottom, left, right] = [false, true].flatMap((isVertical) =>
    [false, true].map((isFar) => lineThrough(sideOf(mask, box, isVertical, isFar), 1 + corridor / 12)),
  );
  if (!top || !bottom || !left || !right) return undefined;
  const meet = (horizontal: FittedLine, vertical: FittedLine): Spot => {
    const x = (vertical.offset + vertical.slope * horizontal.offset) / (1 - vertical.slope * horizontal.slope);
    return { x, y: horizontal.offset + horizontal.slope * x };
  };
  const [a, b, c, d] = [meet(top, left), meet(top, right), meet(bottom, right), meet(bottom, left)];
  const isNear = (spot: Spot): boolean => enclosesSpot(box, spot, 2 * corridor);
  const hasFourSides = Math.min(b.x - a.x, c.x - d.x, d.y - a.y, c.y - b.y) > 2 * corridor;
  return hasFourSides && [a, b, c, d].every(isNear) ? [a, b, c, d] : undefined;
}

/** The outermost set pixels on one side, with x along the side and y across it. */
function sideOf(mask: Mask, { left, top, right, bottom }: PixelRect, isVertical: boolean, isFar: boolean): Spot[] {
  const [from, to, near, far] = isVertical ? [top, bottom, left, right] : [left, right, top, bottom];
  const edge: Spot[] = [];
  for (let along = from; along < to; along++) {
    for (let depth = 0; depth < far - near; depth++) {
      const across = isFar ? far - 1 - depth : near + depth;
      if (!(isVertical ? mask.has(across, along) : mask.has(along, across))) continue;
      edge.push({ x: along + 0.5, y: across + Number(isFar) });
      break;
    }
  }
  return edge;
}

type FittedLine = Readonly<Record<'offset' | 'slope', number>>;

/** Fits a line by consensus (as RANSAC does), so that gaps and arrows do not distort it. */
function lineThrough(points: readonly Spot[], tolerance: number): FittedLine | undefined {
  const anchors = points.filter((_, at) => at % Math.ceil(points.length / ANCHORS) === 0);
  let best: Spot[] = [];
  for (const [at, a] of anchors.entries()) {
    for (const b of anchors.slice(at + ANCHORS / 4)) {
      const slope = (b.y - a.y) / (b.x - a.x);
      const near = points.filter(({ x, y }) => Math.abs(a.y + slope * (x - a.x) - y) <= tolerance);
      if (near.length > best.length) best = near;
    }
  }
  if (best.length <= MIN_STRAIGHT * points.length) return undefined;
  const mean = (of: (point: Spot) => number): number => best.reduce((sum, point) => sum + of(point), 0) / best.length;
  const [meanX, meanY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const slope = mean(({ x, y }) => (x - meanX) * (y - meanY)) / mean(({ x }) => (x - meanX) ** 2);
  return { offset: meanY - slope * meanX, slope };
}
