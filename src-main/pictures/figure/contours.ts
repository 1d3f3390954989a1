import { contours } from 'd3-contour';
import type { Polyline } from '#shared/drawing/paths';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import type { Mask } from '../recognition/pixels/mask';

/* A contour is a closed line. Several of them bound one area, which may have holes. */

/** A stretch of a straight line that lies inside an area. */
export type Span = readonly [from: number, to: number];

/** Each pass averages a point with its neighbours. This many hide the pixels, and round a corner by about one. */
export const SMOOTHING_PASSES = 14;
/** A point is dropped if that moves the line by less than this, in pixels. */
const SLACK = 0.12;

/** The smooth edges of a mask, without those that have fewer than `shortest` points, which lie about a pixel apart. */
export function contoursOf({ width, height, bits }: Mask, shortest = 8, passes = SMOOTHING_PASSES): Polyline[] {
  // The library only indexes its values, so a typed array serves.
  const { coordinates } = contours()
    .size([width, height])
    .smooth(false)
    .contour(bits as unknown as number[], 0.5);
  return coordinates
    .flat()
    .filter((ring) => ring.length > shortest)
    .map((ring) => simplified(smoothed(ring.slice(1), passes)));
}

function smoothed(ring: readonly (readonly number[])[], passes: number): Spot[] {
  const [across, down] = [0, 1].map((axis) => {
    const values = new Float32Array(ring.map((point) => point[axis]));
    for (let pass = 0; pass < passes; pass++) {
      const first = values[0];
      for (let at = 0, before = values[values.length - 1]; at < values.length; at++) {
        const here = values[at];
        values[at] = (before + 2 * here + (at + 1 < values.length ? values[at + 1] : first)) / 4;
        before = here;
      }
    }
    return values;
  });
  return ring.map((_, at) => ({ x: across[at], y: down[at] }));
}

/** The method of Douglas and Peucker. */
function simplified(points: readonly Spot[]): Spot[] {
  const kept: Spot[] = [];
  const keep = (first: number, last: number): void => {
    const [from, to] = [points[first], points[last % points.length]];
    let [farthest, most] = [0, SLACK * gapBetween(from, to)];
    for (let at = first + 1; at < last; at++) {
      const aside = Math.abs((points[at].x - from.x) * (to.y - from.y) - (points[at].y - from.y) * (to.x - from.x));
      if (aside > most) [farthest, most] = [at, aside];
    }
    if (farthest === 0) kept.push(from);
    else {
      keep(first, farthest);
      keep(farthest, last);
    }
  };
  keep(0, points.length >> 1);
  keep(points.length >> 1, points.length);
  return kept;
}

/** For each of the `count` horizontal lines at `offset`, `offset + 1` and so on, its spans inside the area, in order. */
export function spansOf(area: readonly Polyline[], count: number, offset: number): Span[][] {
  const crossings = Array.from({ length: count }, (): number[] => []);
  for (const contour of area) {
    for (const [at, to] of contour.entries()) {
      const from = contour.at(at - 1) ?? to;
      const end = Math.min(count, Math.ceil(Math.max(from.y, to.y) - offset));
      for (let line = Math.max(0, Math.ceil(Math.min(from.y, to.y) - offset)); line < end; line++)
        crossings[line].push(from.x + ((line + offset - from.y) / (to.y - from.y)) * (to.x - from.x));
    }
  }
  return crossings.map((line) =>
    line.sort((a, b) => a - b).flatMap((x, at): Span[] => (at % 2 === 1 ? [[line[at - 1], x]] : [])),
  );
}

/** Sets the pixels whose centres lie inside the area. `values` has `width` of them to a row. */
export function fillArea(values: Uint8Array, width: number, area: readonly Polyline[], value: number): void {
  for (const [row, spans] of spansOf(area, values.length / width, 0.5).entries()) {
    const line = values.subarray(row * width, (row + 1) * width);
    for (const [from, to] of spans) line.fill(value, Math.max(0, Math.round(from)), Math.max(0, Math.round(to)));
  }
}

/** The size of an area whose holes run the other way round, as those of `contoursOf` do. */
export function areaOf(area: readonly Polyline[]): number {
  const doubled = area.flatMap((contour) =>
    contour.map((to, at) => {
      const from = contour.at(at - 1) ?? to;
      return from.x * to.y - to.x * from.y;
    }),
  );
  return Math.abs(doubled.reduce((sum, part) => sum + part, 0)) / 2;
}

export function movedArea(area: readonly Polyline[], move: (point: Spot) => Spot): Polyline[] {
  return area.map((contour) => contour.map(move));
}
