import type { Spot } from '#shared/grid/geometry';
import { holds, type Mask } from './pixels/mask';
import type { Box } from './pixels/raster';

/** The share of a side's points that must lie on one straight line. */
const LEAST_STRAIGHT = 0.55;
/** How many points of a side are used to propose lines. */
const ANCHORS = 24;

/** The four corners, clockwise from the top left. Undefined unless the outline in the box has four straight sides. */
export function cornersOf(mask: Mask, box: Box, corridor: number): Spot[] | undefined {
  const [top, bottom, left, right] = [false, true].flatMap((isUpright) =>
    [false, true].map((isFar) => lineThrough(sideOf(mask, box, isUpright, isFar), 1 + corridor / 12)),
  );
  if (!top || !bottom || !left || !right) return undefined;
  const meet = (lying: Line, upright: Line): Spot => {
    const x = (upright.offset + upright.slope * lying.offset) / (1 - upright.slope * lying.slope);
    return { x, y: lying.offset + lying.slope * x };
  };
  const [a, b, c, d] = [meet(top, left), meet(top, right), meet(bottom, right), meet(bottom, left)];
  const isNear = ({ x, y }: Spot): boolean => holds(box, { left: x, top: y, right: x, bottom: y }, 2 * corridor);
  const hasFourSides = Math.min(b.x - a.x, c.x - d.x, d.y - a.y, c.y - b.y) > 2 * corridor;
  return hasFourSides && [a, b, c, d].every(isNear) ? [a, b, c, d] : undefined;
}

/** The outermost set pixels on one side, with x along the side and y across it. */
function sideOf(mask: Mask, { left, top, right, bottom }: Box, isUpright: boolean, isFar: boolean): Spot[] {
  const [from, to, near, far] = isUpright ? [top, bottom, left, right] : [left, right, top, bottom];
  const edge: Spot[] = [];
  for (let along = from; along < to; along++) {
    for (let depth = 0; depth < far - near; depth++) {
      const across = isFar ? far - 1 - depth : near + depth;
      if (!(isUpright ? mask.has(across, along) : mask.has(along, across))) continue;
      edge.push({ x: along + 0.5, y: across + Number(isFar) });
      break;
    }
  }
  return edge;
}

interface Line {
  readonly offset: number;
  readonly slope: number;
}

/** Fits a line by consensus (as RANSAC does), so that gaps and arrows do not distort it. */
function lineThrough(points: readonly Spot[], tolerance: number): Line | undefined {
  const anchors = points.filter((_, at) => at % Math.ceil(points.length / ANCHORS) === 0);
  let best: Spot[] = [];
  for (const [at, a] of anchors.entries()) {
    for (const b of anchors.slice(at + ANCHORS / 4)) {
      const slope = (b.y - a.y) / (b.x - a.x);
      const near = points.filter(({ x, y }) => Math.abs(a.y + slope * (x - a.x) - y) <= tolerance);
      if (near.length > best.length) best = near;
    }
  }
  if (best.length <= LEAST_STRAIGHT * points.length) return undefined;
  const mean = (of: (point: Spot) => number): number => best.reduce((sum, point) => sum + of(point), 0) / best.length;
  const [meanX, meanY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const slope = mean(({ x, y }) => (x - meanX) * (y - meanY)) / mean(({ x }) => (x - meanX) ** 2);
  return { offset: meanY - slope * meanX, slope };
}
