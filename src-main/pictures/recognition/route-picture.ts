import { encode } from 'fast-png';
import { shortestWalk } from '#main/formats/import/resolve/resolve-import';
import type { Pixels } from '#main/formats/pixels';
import type { SourcePicture } from '#main/formats/reader';
import { shownSize } from '#main/formats/reader';
import type { Spot } from '#shared/grid/geometry';
import type { Point } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import type { PictureCopy, PictureView } from '#shared/ipc/exchange';
import type { Maze, MazeGrid } from '#shared/maze/maze';
import { penFor, ROUTE_COLOURS } from '#shared/maze/picture-map';
import { MAX_PIXELS } from '../png/format';
import { drawLine } from './pixels/line';
import { factorFor, reduced } from './pixels/raster';
import { lineOf } from './route-line';

/** In pixels: about what a screen shows. */
const VIEW_AREA = 3.1e6;
/** A longer route would just blot out the preview, and be slow to draw. */
const MAX_VIEWED_STEPS = 200_000;

/** What the preview shows. Pass no maze while its ends are in doubt, and no route is drawn. */
export function viewOf(picture: SourcePicture, maze: Maze | undefined): PictureView {
  const view = { ...shownSize(picture), map: picture.map };
  const route = maze && shortestWalk(maze);
  if (route && route.steps > MAX_VIEWED_STEPS) return view;
  return { ...view, line: route ? lineOf(route, maze.grid, picture) : [] };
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

function stroke(canvas: Pixels, line: readonly Spot[], radius: number, colour: string): void {
  const [{ rgba }, ink] = [canvas, Buffer.from(colour.slice(1), 'hex')];
  drawLine(canvas, line, radius, (pixel, coverage) => {
    for (let part = 0, at = 4 * pixel; part < 3; part++, at++)
      rgba[at] += Math.round(coverage * (ink[part] - rgba[at]));
  });
}
