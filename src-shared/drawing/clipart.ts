import type { Spot } from '../grid/geometry';
import { INK, type PathGraphic, stroked } from './graphics';
import { rounded } from './paths';

/** A path in a square of 100, with the commands M, L, Q, C and Z only, so that every pair of numbers is a point. */
export type ClipartPart = readonly [d: string, fill?: string];
/** A small drawing that scales to any size. Its parts go from the back to the front, and each gets a black outline. */
export type Clipart = readonly ClipartPart[];

/** These are light enough to stay distinct from the outline when printed in grey. */
export const TINT = {
  white: INK.paper,
  ink: INK.black,
  fur: '#dcd8d5',
  pink: '#f9bfc9',
  yellow: '#ffe07a',
  gold: '#f2b93f',
  orange: '#fba552',
  red: '#f4806f',
  green: '#9fd68a',
  blue: '#b5e0f7',
  violet: '#cdb8f0',
  wood: '#d9a774',
} as const;

/** The length of the Bézier handles, in radii, with which four curves make a circle. */
const HANDLE = 0.5523;
const POINT = /(-?[\d.]+) (-?[\d.]+)/g;

export function oval(x: number, y: number, across: number, down = across): string {
  const [a, b] = [HANDLE * across, HANDLE * down];
  const at = (right: number, below: number): string => `${rounded(x + right)} ${rounded(y + below)}`;
  return [
    `M${at(across, 0)}`,
    `C${at(across, b)} ${at(a, down)} ${at(0, down)}`,
    `C${at(-a, down)} ${at(-across, b)} ${at(-across, 0)}`,
    `C${at(-across, -b)} ${at(-a, -down)} ${at(0, -down)}`,
    `C${at(a, -down)} ${at(across, -b)} ${at(across, 0)}Z`,
  ].join('');
}

/** Rotates it clockwise about a point. */
export function turned(art: Clipart, degrees: number, aroundX = 50, aroundY = 50): Clipart {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const turn = (x: number, y: number): Spot => ({
    x: aroundX + (x - aroundX) * cos - (y - aroundY) * sin,
    y: aroundY + (x - aroundX) * sin + (y - aroundY) * cos,
  });
  return art.map(([d, fill]) => [moved(d, turn), fill]);
}

/** `pen` is the width of its lines, in hundredths of its size. */
export function drawClipart(art: Clipart, centre: Spot, size: number, pen = 2.3): PathGraphic[] {
  const scale = size / 100;
  const place = (x: number, y: number): Spot => ({ x: centre.x + (x - 50) * scale, y: centre.y + (y - 50) * scale });
  const width = rounded(pen * scale);
  return art.map(([d, fill]) => ({ ...stroked(moved(d, place), INK.black, width), ...(fill && { fill }) }));
}

/** Moves every point of a path that has only the commands M, L, Q, C and Z, and a space inside each pair of numbers. */
export function moved(d: string, move: (x: number, y: number) => Spot): string {
  return d.replace(POINT, (_, across: string, down: string) => {
    const { x, y } = move(Number(across), Number(down));
    return `${rounded(x)} ${rounded(y)}`;
  });
}
