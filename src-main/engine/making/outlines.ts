import { dotsOfText, wordOfMask } from '#shared/maze/text-mask';
import type { Titled } from '#shared/text/format';
import { UserError } from '#shared/text/user-error';
import { Registry } from '#shared/util/registry';

export interface Outline extends Titled {
  /** x and y run from -1 to 1, rightwards and downwards. Avoid `Math.sin` here: it may differ between machines. */
  contains(x: number, y: number): boolean;
}

/** The right half of a five-pointed star, from its top. */
const STAR: readonly (readonly [x: number, y: number])[] = [
  [0, -1.04],
  [0.32, -0.38],
  [1.04, -0.26],
  [0.52, 0.28],
  [0.65, 1.04],
  [0, 0.68],
];

function inStar(x: number, y: number): boolean {
  let inside = false;
  for (let corner = 1; corner < STAR.length; corner++) {
    const from = STAR[corner - 1];
    const to = STAR[corner];
    if (from[1] > y === to[1] > y) continue;
    if (Math.abs(x) < from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0])) inside = !inside;
  }
  return inside;
}

function inDisc(x: number, y: number, radius: number): boolean {
  return x * x + y * y <= radius * radius;
}

/** Two lobes, and below them the wedge between their tangents. */
function inHeart(x: number, y: number): boolean {
  const side = Math.abs(x);
  return inDisc(side - 0.47, y + 0.47, 0.54) || (y > -0.47 && side <= 0.89 && side <= (1.05 - y) * 0.75);
}

/** Returns a built-in outline, or the outline of a word. */
export function outlineOf(mask: string): Outline {
  const word = wordOfMask(mask);
  if (word === undefined) return OUTLINES.get(mask);
  const dots = dotsOfText(mask);
  const dotAt = (at: number, count: number): number => Math.floor(((at + 1) / 2) * count);
  return { id: mask, title: word, contains: (x, y) => dots[dotAt(y, dots.length)]?.[dotAt(x, dots[0].length)] === '#' };
}

/** Share codes name these by id, so a released shape never changes. */
export const OUTLINES = new Registry<Outline>(
  [
    { id: 'circle', title: 'Circle', contains: (x, y) => inDisc(x, y, 1) },
    { id: 'heart', title: 'Heart', contains: inHeart },
    { id: 'star', title: 'Star', contains: inStar },
    { id: 'ring', title: 'Ring', contains: (x, y) => inDisc(x, y, 1) && !inDisc(x, y, 0.42) },
    { id: 'diamond', title: 'Diamond', contains: (x, y) => Math.abs(x) + Math.abs(y) <= 1.03 },
    { id: 'cross', title: 'Cross', contains: (x, y) => Math.min(Math.abs(x), Math.abs(y)) <= 0.41 },
    { id: 'hexagon', title: 'Hexagon', contains: (x, y) => Math.abs(x) + Math.abs(y) / 2 <= 1.01 },
    { id: 'triangle', title: 'Triangle', contains: (x, y) => 2 * Math.abs(x) <= y + 1.02 },
  ],
  (values) => new UserError('recipe.unknownOutline', values),
);
