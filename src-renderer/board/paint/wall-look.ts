import type { Cell } from '../../../src-shared/grid/grid';
import { SOLID } from '../../../src-shared/grid/square/square-grid';
import { Mark } from '../../../src-shared/recording/recording';
import type { Terrain } from '../scene';

/** In rising order: where walls meet, the post takes the highest look. */
export const WallLook = { None: 0, Weak: 1, Strong: 2, Border: 3 } as const;
export type WallLook = (typeof WallLook)[keyof typeof WallLook];

/** How the side between a cell and its east or south neighbour is drawn; `openBit` says which of the two. */
export function wallLook(terrain: Terrain, cell: Cell, neighbour: Cell, openBit: number): WallLook {
  const { cells } = terrain.grid;
  const own = cells[cell] ?? SOLID;
  const other = cells[neighbour] ?? SOLID;
  if ((own | other) & SOLID) return own & other & SOLID ? WallLook.None : WallLook.Border;
  if (own & openBit) return WallLook.None;
  // Rock is one mass until it is carved.
  if (terrain.marks?.[cell] === Mark.Rock && terrain.marks[neighbour] === Mark.Rock) return WallLook.None;
  return terrain.showsWeakWalls && own & (openBit << 2) ? WallLook.Weak : WallLook.Strong;
}

export function wallThickness(scale: number): number {
  return Math.max(1, Math.round(scale * 0.18));
}
