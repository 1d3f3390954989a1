import FlatQueue from 'flatqueue';
import type { SourcePicture } from '#main/formats/reader';
import type { Spot } from '#shared/grid/geometry';
import type { Route } from '#shared/grid/route';
import type { MazeGrid } from '#shared/maze/maze';
import { PictureMap } from '#shared/maze/picture-map';
import { centroidOf } from './pixels/line';
import { Mask, NEIGHBOUR_X, NEIGHBOUR_Y, ONE_PIXEL } from './pixels/mask';

/** In tiles: how far the drawn line may move from the route to reach the middle of the corridor. */
const LEEWAY = 8;

/** The route as a line on the picture that the maze was read from. */
export function lineOf(route: Route, grid: MazeGrid, picture: Pick<SourcePicture, 'map' | 'isFreeForm'>): Spot[] {
  const cells = route.cellsOn(grid);
  const places = new PictureMap(picture.map);
  if (!picture.isFreeForm) {
    const turns = cells.filter((_, at) => at === 0 || route.moves[at - 1] !== route.moves[at]);
    return Array.from(turns, (cell) => places.spotOf(grid.pointOf(cell)));
  }
  const { width } = grid;
  const tiles = Array.from(cells, (cell) => grid.pointOf(cell)).map(([x, y]) => y * width + x);
  return smoothed(centred(tiles, grid).map((tile) => places.spotOf([tile % width, Math.floor(tile / width)])));
}

/** A shortest route over small tiles hugs the walls. This finds a nearby one that pays for being close to them. */
function centred(route: readonly number[], grid: MazeGrid): number[] {
  const { width } = grid;
  const walls = Mask.of(grid, (tile) => {
    const cell = grid.cellOf([tile % width, Math.floor(tile / width)]);
    return cell === undefined || grid.isSolid(cell);
  });

  const [room, detour] = [walls.distances(), Mask.withPixels(grid, route).distances()];
  const isOpen = (tile: number): boolean => room[tile] > 0 && detour[tile] <= ONE_PIXEL * LEEWAY;
  const costs = new Float64Array(room.length).fill(Infinity);
  const onward = new Int32Array(room.length);
  const queue = new FlatQueue<number>();
  const [first, last] = [route[0], route[route.length - 1]];
  costs[last] = 0;
  for (let tile: number | undefined = last; tile !== undefined && tile !== first; tile = queue.pop()) {
    for (let way = 0; way < NEIGHBOUR_X.length; way++) {
      const next = tile + NEIGHBOUR_Y[way] * width + NEIGHBOUR_X[way];
      if (!isOpen(next) || !isOpen(tile + NEIGHBOUR_X[way]) || !isOpen(next - NEIGHBOUR_X[way])) continue;
      const cost =
        costs[tile] + Math.hypot(NEIGHBOUR_X[way], NEIGHBOUR_Y[way]) * (1 + ((4 * ONE_PIXEL) / room[next]) ** 2);
      if (cost >= costs[next]) continue;
      costs[next] = cost;
      onward[next] = tile;
      queue.push(next, cost);
    }
  }
  // Keep the route as it is if it passes through walls, as some solvers' routes do.
  if (costs[first] === Infinity) return [...route];
  const tiles = [first];
  while (tiles[tiles.length - 1] !== last) tiles.push(onward[tiles[tiles.length - 1]]);
  return tiles;
}

function smoothed(line: readonly Spot[]): Spot[] {
  return line.map((_, at) => {
    const reach = Math.min(2, at, line.length - 1 - at);
    return centroidOf(line.slice(at - reach, at + reach + 1));
  });
}
