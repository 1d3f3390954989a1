import { rgbOf } from '#shared/drawing/colour';
import type { Emoji } from '#shared/drawing/emoji';
import type { Polyline } from '#shared/drawing/paths';
import { between, type Spot } from '#shared/grid/geometry';
import { Mask } from '../recognition/pixels/mask';
import { contoursOf, fillArea } from './contours';
import { type ColouredArea, type FigureDrawing, spotsOf } from './figure-drawing';
import { withoutPinholes } from './fill-in';
import { FIGURE_SIDE } from './find-figure';

const SCALE = FIGURE_SIDE / 100;
const POINTS_PER_CURVE = 10;

/** An emoji's own paths give its colours. It is painted only to find its outline and its eyes. */
export function drawingOfEmoji(emoji: Emoji): FigureDrawing {
  const colours = emoji.map(
    ({ d, fill, opacity }): ColouredArea => ({
      area: flattened(d),
      colour: rgbOf(fill),
      opacity,
    }),
  );
  const size = { width: FIGURE_SIDE, height: FIGURE_SIDE };
  const fronts = new Uint8Array(FIGURE_SIDE ** 2);
  for (const [at, { area, opacity }] of colours.entries()) if (!opacity) fillArea(fronts, FIGURE_SIDE, area, at + 1);
  const rgba = new Uint8Array(4 * fronts.length);
  for (let at = 0; at < fronts.length; at++) {
    if (fronts[at] === 0) continue;
    const { colour } = colours[fronts[at] - 1];
    for (let channel = 0; channel < 4; channel++) rgba[4 * at + channel] = channel < 3 ? colour[channel] : 255;
  }
  const mask = withoutPinholes(Mask.of(size, (at) => fronts[at] > 0));
  const spots = spotsOf({ pixels: { ...size, rgba }, mask });
  return { outline: contoursOf(mask), ground: [255, 255, 255], colours, spots };
}

function flattened(d: string): Polyline[] {
  const area: Spot[][] = [];
  for (const [, command, numbers] of d.matchAll(/([MLQC])([^A-Z]*)/g)) {
    const values = numbers.split(' ').map((value) => Number(value) * SCALE);
    const points = values.flatMap((y, at) => (at % 2 === 1 ? [{ x: values[at - 1], y }] : []));
    if (command === 'M') area.push([]);
    const contour = area[area.length - 1];
    const handles = [...contour.slice(-1), ...points];
    const steps = points.length > 1 ? POINTS_PER_CURVE : 1;
    for (let step = 1; step <= steps; step++) contour.push(onCurve(handles, step / steps));
  }
  return area;
}

/** De Casteljau's method. */
function onCurve(handles: readonly Spot[], share: number): Spot {
  if (handles.length === 1) return handles[0];
  return onCurve(
    handles.slice(1).map((to, at) => between(handles[at], to, share)),
    share,
  );
}
