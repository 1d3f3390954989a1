export const GRID_KINDS = ['square', 'hex', 'triangle', 'polar'] as const;
export type GridKind = (typeof GRID_KINDS)[number];

export const MAX_FLOORS = 9;
/** The limit on the cells of a `TiledGrid`, counted over all floors. */
export const MAX_TILED_CELLS = 250_000;

/** Describes a `TiledGrid` as plain data. A `SquareGrid` needs no such description. */
export interface Build {
  readonly kind: GridKind;
  /** Omitted if there is one floor. */
  readonly floors?: number;
  /** The cells from which stairs lead up, in rising order. They come out in the same place on the next floor. */
  readonly stairs?: readonly number[];
  /** The bridges of a weave, in rising order: those that run north to south, and those that run west to east. */
  readonly bridges?: readonly [down: readonly number[], across: readonly number[]];
}

/** A round maze's width and height: a centre cell, and that many rings on either side. */
export function sideOfRadius(radius: number): number {
  return 2 * radius + 1;
}

export function radiusOfSide(side: number): number {
  return (side - 1) / 2;
}
