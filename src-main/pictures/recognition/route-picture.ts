import { encode } from 'fast-png';
import FlatQueue from 'flatqueue';
import { shortestWalk } from '#main/formats/import/resolve/resolve-import';
import { type MappedPicture, shownSize } from '#main/formats/reader';
import { rgbOf } from '#shared/drawing/colour';
import type { Pixels } from '#shared/drawing/pixels';
import type { Spot } from '#shared/grid/geometry';
import type { Point } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import type { PictureCopy, PictureView } from '#shared/ipc/exchange';
import type { Maze, MazeGrid } from '#shared/maze/maze';
import { PictureMap, penFor, ROUTE_COLOURS } from '#shared/maze/picture-map';
import { MAX_PIXELS } from '../png/format';
import { Mask, NEIGHBOUR_X, NEIGHBOUR_Y, ONE_PIXEL } from './pixels/mask';
import { centroidOf, drawLine, factorFor, reduced } from './pixels/raster';

/** In pixels: about what a screen shows. */
const VIEW_AREA = 3.1e6;
/** A longer route would just blot out the preview, and be slow to draw. */
const MAX_VIEWED_STEPS = 200_000;

/** What the preview shows. Pass no maze while its ends are in doubt, and no route is drawn. */
export function pictureViewOf(picture: MappedPicture, maze: Maze | undefined): PictureView {
  const view = { ...shownSize(picture), map: picture.map };
  const route = maze && shortestWalk(maze);
  if (route && route.steps > MAX_VIEWED_STEPS) return view;
  return { ...view, line: route ? lineOf(route, maze.grid, picture) : [] };
}

export function copyOf({ raster, scale }: MappedPicture): PictureCopy {
  const factor = factorFor(raster, VIEW_AREA);
  return { ...reduced(raster, factor), factor: factor * scale };
}

/** The `line` of a solve result: the route in picture coordinates, rounded to a tenth of a pixel. */
export function pointsOf(route: Route, grid: MazeGrid, picture: Pick<MappedPicture, 'map' | 'isFreeForm'>): Point[] {
  return lineOf(route, grid, picture).map(({ x, y }) => [Math.round(10 * x) / 10, Math.round(10 * y) / 10]);
}

/** A PNG of the picture with the route on it, at its own size unless it is huge. */
export function drawRoute(picture: MappedPicture, grid: MazeGrid, route: Route): Uint8Array {
  const reduction = factorFor(picture.raster, MAX_PIXELS);
  const canvas = reduced(picture.raster, reduction);
  const factor = reduction * picture.scale;
  const line = lineOf(route, grid, picture).map(({ x, y }) => ({ x: x / factor, y: y / factor }));
  const pen = penFor(picture.map.corridor / factor);
  stroke(canvas, line, pen.width / 2, ROUTE_COLOURS.route);
  stroke(canvas, line.slice(0, 1), pen.dot, ROUTE_COLOURS.start);
  stroke(canvas, line.slice(-1), pen.dot, ROUTE_COLOURS.exit);
  return encode({ width: canvas.width, height: canvas.height, data: canvas.rgba }, { zlib: { level: 1 } });
}

function stroke(canvas: Pixels, line: readonly Spot[], radius: number, colour: string): void {
  const [{ rgba }, ink] = [canvas, rgbOf(colour)];
  drawLine(canvas, line, radius, (pixel, coverage) => {
    for (let part = 0, at = 4 * pixel; part < 3; part++, at++)
      rgba[at] += Math.round(coverage * (ink[part] - rgba[at]));
  });
}

/** In tiles: how far the drawn line may move from the route to reach the middle of the corridor. */
const LEEWAY = 8;

/** The route as a line on the picture that the maze was read from. */
export function lineOf(route: Route, grid: MazeGrid, picture: Pick<MappedPicture, 'map' | 'isFreeForm'>): Spot[] {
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
