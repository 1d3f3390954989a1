import { type Cell, type Direction, Side } from '../../../src-shared/grid/grid';
import { Mark } from '../../../src-shared/recording/recording';
import type { Terrain } from '../scene/scene';

/** In rising order: where walls meet, the post takes the highest look. */
export const WallLook = { None: 0, Weak: 1, Strong: 2, Border: 3 } as const;
export type WallLook = (typeof WallLook)[keyof typeof WallLook];

export function wallLook({ grid, marks, showsWeakWalls }: Terrain, cell: Cell, direction: Direction): WallLook {
  const side = grid.side(cell, direction);
  if (side === Side.Passage) return WallLook.None;
  const neighbour = grid.neighbour(cell, direction);
  if (side === Side.Sealed) return grid.isSolid(cell) && grid.isSolid(neighbour) ? WallLook.None : WallLook.Border;
  // Rock is one mass until it is carved.
  if (marks?.[cell] === Mark.Rock && marks[neighbour] === Mark.Rock) return WallLook.None;
  return showsWeakWalls && side === Side.Weak ? WallLook.Weak : WallLook.Strong;
}

export function wallThickness(scale: number): number {
  return Math.max(1, Math.round(scale * 0.18));
}
