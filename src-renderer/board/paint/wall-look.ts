import { along, type Edge } from '#shared/grid/geometry';
import { type Cell, type Direction, Side } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import type { Terrain } from '../scene/scene';
import { lengthOf } from '../scene/shapes';
import { type Palette, pixelOf } from './palette';

/** Where walls meet, the corner takes the look with the highest number. */
export const WallLook = { None: 0, Weak: 1, Strong: 2, Border: 3 } as const;
export type WallLook = (typeof WallLook)[keyof typeof WallLook];

/** A side of less than this many cells counts as short, as a hexagon's does. */
const SHORT_SIDE = 0.7;

export function wallLook({ grid, marks, showsWeakWalls }: Terrain, cell: Cell, direction: Direction): WallLook {
  const side = grid.side(cell, direction);
  if (side === Side.Passage) return WallLook.None;
  const neighbour = grid.neighbour(cell, direction);
  if (side === Side.Sealed) return grid.isSolid(cell) && grid.isSolid(neighbour) ? WallLook.None : WallLook.Border;
  // Uncarved rock has no walls inside it.
  if (marks?.[cell] === Mark.Rock && marks[neighbour] === Mark.Rock) return WallLook.None;
  return showsWeakWalls && side === Side.Weak ? WallLook.Weak : WallLook.Strong;
}

/** When walls are too small to draw, a typical cell has this share of the wall colour. */
export const USUAL_WALL_SHARE = 0.3;

export function wallThickness(scale: number): number {
  return Math.max(1, Math.round(scale * 0.18));
}

/** Pixel values, indexed by `WallLook`. 0 lets the ground show. */
export function wallColours(palette: Palette): number[] {
  return [0, pixelOf(palette.floor, palette['wall-weak'], 0.36), pixelOf(palette.wall), pixelOf(palette.border)];
}

/** The dashes of a weak wall, clear of its corners. There are three per cell, or two if cells are small. */
export function weakWallDashes(edge: Edge, scale: number): Edge[] {
  const cells = lengthOf(edge);
  const length = cells * scale;
  const count = Math.max(2, Math.round(cells * (scale >= 24 ? 3 : 2)));
  const gap = Math.max(2, Math.round(scale * 0.07));
  // A short side has no room to spare at its ends.
  const ends = cells < SHORT_SIDE ? wallThickness(scale) / 2 + gap : wallThickness(scale) + 2 * gap;
  const dash = Math.max(1, Math.floor((length - ends - gap * (count - 1)) / count));
  const spare = (length - count * dash - (count - 1) * gap) / 2;
  const margin = cells === 1 ? Math.round(spare) : spare;
  return Array.from({ length: count }, (_, at) => {
    const start = margin + at * (dash + gap);
    return { ...edge, from: along(edge, start / length), to: along(edge, (start + dash) / length) };
  });
}
