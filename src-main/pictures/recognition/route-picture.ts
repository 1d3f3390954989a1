import { encode } from 'fast-png';
import { shortestWalk } from '#main/formats/import/draft/judge';
import type { Pixels } from '#main/formats/pixels';
import type { SourcePicture } from '#main/formats/reader';
import type { Spot } from '#shared/grid/geometry';
import type { Point } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import type { PictureCopy, PictureView } from '#shared/ipc/exchange';
import type { Maze, MazeGrid } from '#shared/maze/maze';
import { penFor, ROUTE_COLOURS } from '#shared/maze/picture-map';
import { clamp } from '#shared/util/numbers';
import { MAX_PIXELS } from '../png/format';
import { factorFor, reduced } from './pixels/raster';
import { lineOf } from './route-line';

/** In pixels: about what a screen shows. */
const VIEW_AREA = 3.1e6;
/** A longer route would just blot out the preview, and be slow to draw. */
const MOST_VIEWED_STEPS = 200_000;
/** In pixels. A long slanting stroke is drawn in pieces, since each piece costs the area of its box. */
const PIECE = 32;

/** What the preview shows. Pass no maze while its ends are in doubt, and no route is drawn. */
export function viewOf(picture: SourcePicture, maze: Maze | undefined): PictureView {
  const { raster, scale, map } = picture;
  const size = { width: Math.round(raster.width * scale), height: Math.round(raster.height * scale) };
  if (!maze) return { ...size, map, line: [] };
  const route = shortestWalk(maze);
  if (route && route.steps > MOST_VIEWED_STEPS) return { ...size, map };
  return { ...size, map, line: route ? lineOf(route, maze.grid, picture) : [] };
}

export function copyOf({ raster, scale }: SourcePicture): PictureCopy {
  const factor = factorFor(raster, VIEW_AREA);
  return { ...reduced(raster, factor), factor: factor * scale };
}

/** The `line` of a solve result: the route in picture coordinates, rounded to a tenth of a pixel. */
export function pointsOf(route: Route, grid: MazeGrid, picture: Pick<SourcePicture, 'map' | 'isFreeForm'>): Point[] {
  return lineOf(route, grid, picture).map(({ x, y }) => [Math.round(10 * x) / 10, Math.round(10 * y) / 10]);
}

/** A PNG of the picture with the route on it, at its own size unless it is huge. */
export function drawRoute(picture: SourcePicture, grid: MazeGrid, route: Route): Uint8Array {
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

function stroke({ width, height, rgba }: Pixels, line: readonly Spot[], radius: number, colour: string): void {
  const ink = Buffer.from(colour.slice(1), 'hex');
  const piece = (from: Spot, dx: number, dy: number): void => {
    const span = (at: number, step: number, size: number): number[] => [
      Math.max(0, Math.floor(Math.min(at, at + step) - radius)),
      Math.min(size, Math.ceil(Math.max(at, at + step) + radius)),
    ];
    const [[left, right], [top, bottom]] = [span(from.x, dx, width), span(from.y, dy, height)];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const [offX, offY] = [x + 0.5 - from.x, y + 0.5 - from.y];
        const along = clamp((offX * dx + offY * dy) / (dx * dx + dy * dy || 1), 0, 1);
        const cover = Math.min(1, radius + 0.5 - Math.hypot(offX - along * dx, offY - along * dy));
        for (let part = 0, at = 4 * (y * width + x); part < 3 && cover > 0; part++, at++) {
          rgba[at] += Math.round(cover * (ink[part] - rgba[at]));
        }
      }
    }
  };
  for (const [at, to] of line.entries()) {
    const from = line[Math.max(0, at - 1)];
    const pieces = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / PIECE));
    const [dx, dy] = [(to.x - from.x) / pieces, (to.y - from.y) / pieces];
    for (let done = 0; done < pieces; done++) piece({ x: from.x + done * dx, y: from.y + done * dy }, dx, dy);
  }
}
