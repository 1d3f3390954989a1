import FlatQueue from 'flatqueue';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import { Mask, ONE_PIXEL } from '../pixels/mask';
import { drawLine } from '../pixels/raster';
import { type CostMap, WALL } from './cost-map';

/** In tiles: the radius that draws a line one tile wide. */
const HAIRLINE = 0.01;
/** If more of its edge is floor, a maze has no border, and its corridors may lead out and in again. */
const MAX_OPEN_EDGE = 0.25;
/** Relative to a typical wall. A route that crosses only ink this faint needs no comparison with the best path. */
const HARMLESS_INK = 0.25;

export interface FloorPath {
  readonly tiles: readonly number[];
  /** The highest darkness crossed away from the ends, where a typical wall is 1. */
  readonly peak: number;
  readonly crossesInkAtEnds: boolean;
  /** Whether the ink crossed at the ends is connected to the walls, and so might be a wall. */
  readonly mayCrossWall: boolean;
}

/** The cheapest path, inside `within` if given. Undefined if walls block it, or if it goes around the outside. */
export function pathBetween(costMap: CostMap, from: Spot, to: Spot, within?: Mask): FloorPath | undefined {
  const { darkness, outside, corridor } = costMap;
  const { labels, large } = costMap.areas;
  const kept = new Set(large.map(({ label }) => label));
  const isFloor = (tile: number): boolean =>
    kept.has(labels[tile]) || (outside.bits[tile] === 1 && darkness[tile] <= WALL);
  const toFloor = Mask.of(costMap, isFloor).distances();
  // A star or letter just inside an end's gap may be crossed too.
  const signs = costMap.signs.map(({ middle }) => middle);
  const ends = [from, to, ...signs.filter((sign) => [from, to].some((end) => gapBetween(sign, end) < 1.2 * corridor))];
  // A cartoon or letter under an end extends about as far as the distance from that end to the floor.
  const isAtEnd = (tile: number, reach: number): boolean =>
    ends.some((end) => {
      const radius = (end === from || end === to ? 0.7 : 0.45) * corridor;
      return gapBetween(costMap.spotOf(tile), end) <= radius + (reach * toFloor[costMap.tileAt(end)]) / ONE_PIXEL;
    });
  const isOpen = (tile: number): boolean => within?.bits[tile] !== 0 && (darkness[tile] <= WALL || isAtEnd(tile, 2));
  const goal = costMap.tileAt(to);
  const tiles = cheapestPath(costMap, costMap.tileAt(from), (tile) => tile === goal, isOpen);
  if (!tiles || avoidsMaze(costMap, tiles)) return undefined;
  // Only ink between the first and last floor tile counts. Ink before and after belongs to the marks at the ends.
  const middle = tiles.slice(tiles.findIndex(isFloor), tiles.findLastIndex(isFloor));
  const peak = middle.reduce((most, tile) => (isAtEnd(tile, 0.4) ? most : Math.max(most, darkness[tile])), 0);
  const inked = tiles.filter((tile) => darkness[tile] > WALL);
  const mayCrossWall = inked.some((tile) => costMap.lines.bits[tile]);
  return peak > WALL ? undefined : { tiles, peak, crossesInkAtEnds: inked.length > 0, mayCrossWall };
}

/** Dijkstra's search. */
export function cheapestPath(
  { width, costs, darkness }: CostMap,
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

/** Whether a path avoids the maze, in any of three ways, instead of solving it. */
function avoidsMaze({ outside, floor, corridor }: CostMap, tiles: readonly number[]): boolean {
  const toInside = Mask.of(outside, (tile) => !outside.bits[tile]).distances();
  const toOutside = outside.distances();
  const countOutside = (some: readonly number[]): number => some.filter((tile) => outside.bits[tile]).length;
  const isDeep = (tile: number): boolean => toOutside[tile] > ONE_PIXEL * corridor;
  const out = countOutside(tiles);
  // Ends may lie outside, so discount the walk in from them. On a grid it is up to 1.5 times the straight distance.
  const detour = out - (1.5 * (toInside[tiles[0]] + toInside[tiles[tiles.length - 1]])) / ONE_PIXEL;
  const edge = floor.bits.filter((_, tile) => toOutside[tile] === ONE_PIXEL);
  const hasBorder = edge.filter(Boolean).length < MAX_OPEN_EDGE * edge.length;
  const middle = tiles.slice(tiles.findIndex(isDeep), tiles.findLastIndex(isDeep));
  const leavesAndReturns = hasBorder && countOutside(middle) > 2 * corridor;
  const isOftenOut = out > Math.max(corridor, tiles.length / 3);
  const barelyEnters = out === tiles.length || (isOftenOut && tiles.filter(isDeep).length <= Math.max(0, detour));
  const walksFarOutside = detour > 8 * corridor + 0.15 * tiles.length;
  return leavesAndReturns || barelyEnters || walksFarOutside;
}

/** The floor connected to a path, without the halls and faint walls through which a solver could take a short cut. */
export function floorAlong(costMap: CostMap, { tiles }: FloorPath): Mask {
  const onPath = Mask.withPixels(costMap, tiles);
  const distance = onPath.distances();
  const usual = tiles.map((tile) => costMap.darkness[tile]).sort((a, b) => a - b)[Math.floor(0.95 * tiles.length)];
  const isFloor = (tile: number): boolean =>
    costMap.floor.bits[tile] === 1 && costMap.darkness[tile] < Math.min(usual + 0.2, 0.4);
  const isOpen = (tile: number): boolean =>
    onPath.bits[tile] === 1 ||
    (isFloor(tile) && (!costMap.halls.bits[tile] || distance[tile] < 2 * ONE_PIXEL * costMap.corridor));
  const { labels } = Mask.of(costMap, isOpen).patches('sides');
  return Mask.of(costMap, (tile) => labels[tile] === labels[tiles[0]]);
}

/** Whether a line (in tiles) follows the floor: a path runs close to it and crosses little more ink than the best. */
export function followsFloor(costMap: CostMap, line: readonly Spot[]): boolean {
  const drawn = new Mask(costMap.width, costMap.height);
  drawLine(costMap, line, HAIRLINE, (tile) => {
    drawn.bits[tile] = 1;
  });
  const distance = drawn.distances();
  const beside = Mask.of(costMap, (tile) => distance[tile] <= ONE_PIXEL * Math.max(1.5, 0.5 * costMap.corridor));
  const [from, to] = [line[0], line[line.length - 1]];
  const peak = pathBetween(costMap, from, to, beside)?.peak;
  return peak !== undefined && (peak < HARMLESS_INK || peak < (pathBetween(costMap, from, to)?.peak ?? 0) + 0.1);
}
