import FlatQueue from 'flatqueue';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import { Mask, STEP } from '../pixels/mask';
import { type FloorPlan, WALL } from './floor-plan';

export interface Way {
  readonly tiles: readonly number[];
  /** The highest darkness crossed away from the ends, where a typical wall is 1. */
  readonly peak: number;
  readonly crossesInkAtEnds: boolean;
  /** Whether the ink crossed at the ends is connected to the walls, and so might be a wall. */
  readonly mayCrossWall: boolean;
}

/** The cheapest path, inside `within` if given. Undefined if walls block it, or if it goes around the outside. */
export function wayBetween(plan: FloorPlan, from: Spot, to: Spot, within?: Mask): Way | undefined {
  const { darkness, outside, corridor } = plan;
  const { numbers, large } = plan.pieces();
  const kept = new Set(large.map(({ number }) => number));
  const isFloor = (tile: number): boolean =>
    kept.has(numbers[tile]) || (outside.bits[tile] === 1 && darkness[tile] <= WALL);
  const toFloor = Mask.of(plan, isFloor).distances();
  // A star or letter just inside an end's gap may be crossed too.
  const signs = plan.signs.map(({ middle }) => middle);
  const ends = [from, to, ...signs.filter((sign) => [from, to].some((end) => gapBetween(sign, end) < 1.2 * corridor))];
  // A cartoon or letter under an end extends about as far as the distance from that end to the floor.
  const isAtEnd = (tile: number, reach: number): boolean =>
    ends.some((end) => {
      const radius = (end === from || end === to ? 0.7 : 0.45) * corridor;
      return gapBetween(plan.spotOf(tile), end) <= radius + (reach * toFloor[plan.tileAt(end)]) / STEP;
    });
  const isOpen = (tile: number): boolean => within?.bits[tile] !== 0 && (darkness[tile] <= WALL || isAtEnd(tile, 2));
  const goal = plan.tileAt(to);
  const tiles = cheapestWay(plan, plan.tileAt(from), (tile) => tile === goal, isOpen);
  if (!tiles || goesRound(plan, tiles)) return undefined;
  // Only ink between the first and last floor tile counts. Ink before and after belongs to the marks at the ends.
  const middle = tiles.slice(tiles.findIndex(isFloor), tiles.findLastIndex(isFloor));
  const peak = middle.reduce((most, tile) => (isAtEnd(tile, 0.4) ? most : Math.max(most, darkness[tile])), 0);
  const inked = tiles.filter((tile) => darkness[tile] > WALL);
  const mayCrossWall = inked.some((tile) => plan.lines.bits[tile]);
  return peak > WALL ? undefined : { tiles, peak, crossesInkAtEnds: inked.length > 0, mayCrossWall };
}

/** Dijkstra's search. */
export function cheapestWay(
  { width, costs, darkness }: FloorPlan,
  first: number,
  isGoal: (tile: number) => boolean,
  isOpen = (tile: number): boolean => darkness[tile] <= WALL,
): number[] | undefined {
  const before = new Int32Array(costs.length).fill(-1);
  const queue = new FlatQueue<number>();
  before[first] = first;
  queue.push(first, 0);
  while (queue.length > 0) {
    const total = queue.peekValue() as number;
    const tile = queue.pop() as number;
    if (isGoal(tile)) {
      const tiles = [tile];
      while (tiles[tiles.length - 1] !== first) tiles.push(before[tiles[tiles.length - 1]]);
      return tiles.reverse();
    }
    for (const next of [tile + 1, tile - 1, tile + width, tile - width]) {
      // A tile costs the same from every side, so the first path to reach it is the cheapest.
      if (before[next] !== -1 || costs[next] === Infinity || !isOpen(next)) continue;
      before[next] = tile;
      queue.push(next, total + costs[next]);
    }
  }
  return undefined;
}

function goesRound({ outside, floor, corridor }: FloorPlan, tiles: readonly number[]): boolean {
  const toInside = Mask.of(outside, (tile) => !outside.bits[tile]).distances();
  const toOutside = outside.distances();
  // Ends may lie outside. A way along the sides of tiles is up to half as long again as a straight line.
  const leadIn = (1.5 * (toInside[tiles[0]] + toInside[tiles[tiles.length - 1]])) / STEP;
  const out = tiles.filter((tile) => outside.bits[tile]).length;
  const isDeep = (tile: number): boolean => toOutside[tile] > STEP * corridor;
  const deep = tiles.filter(isDeep).length;
  // Only a maze without a rim has corridors that lead out and in again.
  const edge = floor.bits.filter((_, tile) => toOutside[tile] === STEP);
  const hasRim = edge.filter(Boolean).length < 0.25 * edge.length;
  const middle = tiles.slice(tiles.findIndex(isDeep), tiles.findLastIndex(isDeep));
  if (hasRim && middle.filter((tile) => outside.bits[tile]).length > 2 * corridor) return true;
  const isMuchOut = out > Math.max(corridor, tiles.length / 3);
  const isShallow = out === tiles.length || (isMuchOut && deep <= Math.max(0, out - leadIn));
  return isShallow || out - leadIn > 8 * corridor + 0.15 * tiles.length;
}

/** The floor connected to a path, without the halls and faint walls through which a solver could take a short cut. */
export function floorAlong(plan: FloorPlan, { tiles }: Way): Mask {
  const trodden = new Mask(plan.width, plan.height);
  for (const tile of tiles) trodden.bits[tile] = 1;
  const far = trodden.distances();
  const usual = tiles.map((tile) => plan.darkness[tile]).sort((a, b) => a - b)[Math.floor(0.95 * tiles.length)];
  const isFloor = (tile: number): boolean =>
    plan.floor.bits[tile] === 1 && plan.darkness[tile] < Math.min(usual + 0.2, 0.4);
  const isOpen = (tile: number): boolean =>
    trodden.bits[tile] === 1 || (isFloor(tile) && (!plan.halls.bits[tile] || far[tile] < 2 * STEP * plan.corridor));
  const { numbers } = Mask.of(plan, isOpen).patches('sides');
  return Mask.of(plan, (tile) => numbers[tile] === numbers[tiles[0]]);
}

/** Whether a line (in tiles) follows the floor: a path runs close to it and crosses little more ink than the best. */
export function keepsToFloor(plan: FloorPlan, line: readonly Spot[]): boolean {
  const drawn = new Mask(plan.width, plan.height);
  for (const [at, to] of line.entries()) {
    const from = line[Math.max(0, at - 1)];
    const steps = Math.ceil(gapBetween(from, to)) + 1;
    const [dx, dy] = [(to.x - from.x) / steps, (to.y - from.y) / steps];
    for (let done = 0; done <= steps; done++)
      drawn.bits[plan.tileAt({ x: from.x + done * dx, y: from.y + done * dy })] = 1;
  }
  const far = drawn.distances();
  const beside = Mask.of(plan, (tile) => far[tile] <= STEP * Math.max(1.5, 0.5 * plan.corridor));
  const [from, to] = [line[0], line[line.length - 1]];
  const peak = wayBetween(plan, from, to, beside)?.peak;
  return peak !== undefined && (peak < 0.25 || peak < (wayBetween(plan, from, to)?.peak ?? 0) + 0.1);
}
