import type { SheetItem, SheetPath, SheetText } from '#shared/print/book';
import { rounded } from '../artwork/lines';

/** A place on the page. */
export type Point = readonly [x: number, y: number];
export type { SheetItem };

export const INK = {
  black: '#111111',
  grey: '#5c5c5c',
  rule: '#b5b5b5',
  solid: '#8a8a8a',
  trail: '#f26b1d',
  ground: '#d9d9d9',
  letters: '#ffe9ad',
  paper: '#ffffff',
} as const;

/** In points, the least that print on demand accepts. */
export const SMALLEST_TYPE = 7;
export const THINNEST_LINE = 0.75;

/** A five-pointed star of radius 1, from its top. */
const STAR: readonly Point[] = Array.from({ length: 10 }, (_, corner) => {
  const radius = corner % 2 ? 0.45 : 1;
  return [radius * Math.sin((corner * Math.PI) / 5), -radius * Math.cos((corner * Math.PI) / 5)];
});

export function text(words: string, x: number, y: number, size: number, rest: Partial<SheetText> = {}): SheetText {
  return { kind: 'text', text: words, x, y, size, anchor: 'start', colour: INK.black, ...rest };
}

export function stroked(d: string, stroke: string, width: number): SheetPath {
  return { kind: 'path', d, stroke, width };
}

/** A dash and its gap together are `period` long. */
export function dashed(d: string, width: number, period: number, stroke: string = INK.black): SheetPath {
  return { ...stroked(d, stroke, width), dash: [rounded(0.35 * period), rounded(0.65 * period)] };
}

export function filled(d: string, fill: string = INK.black): SheetPath {
  return { kind: 'path', d, fill };
}

export function line(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${rounded(x)} ${rounded(y)}`).join('L')}`;
}

/** A level line. */
export function rule(from: number, to: number, y: number, colour: string = INK.grey): SheetPath {
  return stroked(`M${rounded(from)} ${rounded(y)}L${rounded(to)} ${rounded(y)}`, colour, 0.5);
}

export function circle([x, y]: Point, radius: number): string {
  const [left, right, r] = [x - radius, x + radius, radius].map(rounded);
  return `M${left} ${rounded(y)}A${r} ${r} 0 0 1 ${right} ${rounded(y)}A${r} ${r} 0 0 1 ${left} ${rounded(y)}Z`;
}

export function star([x, y]: Point, radius: number): string {
  return `${line(STAR.map(([dx, dy]) => [x + dx * radius, y + dy * radius]))}Z`;
}
