import type { Cell } from '../grid/grid';
import type { SquareGrid } from '../grid/square/square-grid';
import { isWellFormed, type ShapeArt } from './shape-art';

/** The ways in which a maze can show a picture. */
export const DEPICTION_KINDS = ['shape', 'shade', 'reveal'] as const;
export type DepictionKind = (typeof DEPICTION_KINDS)[number];

/** The walls are thicker where the picture is darker. */
export interface Shade {
  readonly kind: 'shade';
  /** One of `TONE_DIGITS` for each cell, row by row. */
  readonly tones: string;
}

/** The solution, coloured in, is the picture. */
export interface Reveal {
  readonly kind: 'reveal';
  /** The cells of the solution that only lead to the figure or join its parts, for `cellNumbered`. They are paler. */
  readonly links?: readonly number[];
}

/** How a maze on one floor of plain squares shows a picture. It changes how the maze looks, and never how it plays. */
export type Depiction = Shade | Reveal | ShapeArt;

/** From white to black. Stored mazes depend on them. */
export const TONE_DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';

/** The sides that can be made, in cells. The tones of the largest maze must fit into one call from the page. */
export const DEPICTION_SIDES = { least: 8, most: 1000, mostShaded: 500 } as const;

/** How much a figure's pixels must differ from the background, in percent. */
export const THRESHOLDS = { min: 1, max: 99 } as const;

/** The cell that is reached by counting row by row, from 0. */
export function cellNumbered(grid: SquareGrid, at: number): Cell {
  return grid.cellAt(at % grid.width, Math.floor(at / grid.width));
}

/** `darkness` runs from 0 for white to 1 for black. */
export function shadeOf(darkness: Float32Array): Shade {
  const darkest = TONE_DIGITS.length - 1;
  return { kind: 'shade', tones: Array.from(darkness, (share) => TONE_DIGITS[Math.round(share * darkest)]).join('') };
}

/** The inverse of `shadeOf`. */
export function darknessOf({ tones }: Shade): Float32Array {
  return Float32Array.from(tones, (digit) => TONE_DIGITS.indexOf(digit) / (TONE_DIGITS.length - 1));
}

/** Whether the depiction belongs on a grid of that many plain squares. */
export function fitsSquares(depiction: Depiction, count: number): boolean {
  if (depiction.kind === 'shape') return isWellFormed(depiction);
  if (depiction.kind === 'reveal') return (depiction.links ?? []).every((at) => at < count);
  return depiction.tones.length === count && !/[^0-9a-z]/.test(depiction.tones);
}
