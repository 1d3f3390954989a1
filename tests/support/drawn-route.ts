import { rasterisePixels } from '#main/pictures/png/rasteriser';
import type { PathGraphic } from '#shared/drawing/graphics';
import type { PrintPage } from '#shared/print/book';

/** The pencil keeps this many points from the middle of every wall, beyond the wall's own width. */
const PENCIL = 1.5;

const pointsOf = (d: string) => Array.from(d.matchAll(/[ML]([\d.]+) ([\d.]+)/g), ([, x, y]) => [Number(x), Number(y)]);
const meanOf = (points: number[][]) =>
  [0, 1].map((axis) => points.reduce((sum, p) => sum + p[axis], 0) / points.length);
const isDark = (colour = '#ffffff') => Number.parseInt(colour.slice(3, 5), 16) < 110 && colour.slice(1, 3) < 'f0';

function circleOf({ d }: PathGraphic) {
  const [, left, y, radius] = (/^M([\d.]+) ([\d.]+)A([\d.]+) [^AML]*A[^AML]*Z$/.exec(d) ?? []).map(Number);
  return radius ? [left + radius, y] : undefined;
}

/**
 * Solves the one figure on a page from its pixels, a point each, and knows nothing of cells. The walk stays on the
 * figure, off walls and eyes, and goes from the dot to the star, or to the middle of a round maze. Await
 * `loadRasteriser` first.
 */
export function drawnRoute({ items, ...size }: PrintPage) {
  const [width, height] = [size.width, size.height].map(Math.ceil);
  const paths = items.slice(items.findLastIndex(({ kind }) => kind === 'text') + 1) as PathGraphic[];
  const dotAt = paths.findIndex((path, at) => circleOf(path) && isDark(path.fill) && paths[at - 1].stroke);
  const [floor, ...rest] = paths.slice(0, dotAt);
  const start = circleOf(paths[dotAt]);
  const finish = circleOf(floor) ?? meanOf(pointsOf(paths[dotAt + 1].d));
  const blocks = rest.map(({ d, fill, stroke, width: pen }) => {
    if (stroke)
      return `<path d="${d}" fill="none" stroke="#000" stroke-linecap="round" stroke-width="${pen + 2 * PENCIL}"/>`;
    return isDark(fill) ? `<path d="${d}" fill-rule="evenodd"/>` : '';
  });
  const ground = `<rect width="100%" height="100%"/><path d="${floor.d}" fill="#fff" fill-rule="evenodd"/>`;
  const root = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">`;
  const rgba = rasterisePixels(`${root}${ground}${blocks.join('')}</svg>`, []);
  const pixelOf = ([x, y]: number[]) => Math.floor(y) * width + Math.floor(x);
  const steps = new Int32Array(width * height).fill(-1);
  const queue = [pixelOf(start)];
  steps[queue[0]] = 0;
  for (const at of queue) {
    for (const next of [at - 1, at + 1, at - width, at + width]) {
      if (steps[next] !== -1 || rgba[4 * next] < 128) continue;
      steps[next] = steps[at] + 1;
      queue.push(next);
    }
  }
  const middle = meanOf(queue.map((at) => [at % width, Math.floor(at / width)]));
  /** `length` is -1 if there is no way. `side` is that of a square as large as all that can be reached. */
  return { length: steps[pixelOf(finish)], side: Math.sqrt(queue.length), start, finish, middle };
}
