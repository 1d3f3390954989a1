import type { Area } from './area';
import type { Cell, Direction } from './grid';

/** A place in a maze, from its top-left corner. Neighbouring cells lie about 1 apart. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Edge {
  readonly from: Spot;
  readonly to: Spot;
}

/** Where a grid's cells lie. Whatever draws a maze or points into it asks this. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  centre(cell: Cell): Spot;
  /** In order, round the cell. */
  corners(cell: Cell): readonly Spot[];
  edge(cell: Cell, direction: Direction): Edge;
  /** Undefined outside the maze. */
  cellAt(spot: Spot): Cell | undefined;
  /** At least the cells that touch the area, solid ones too. */
  cellsIn(area: Area): Iterable<Cell>;
  /** The sides of those cells, each once. Sides that continue one straight line follow each other. */
  sidesIn(area: Area): Iterable<readonly [Cell, Direction]>;
}

export function between(from: Spot, to: Spot, share = 0.5): Spot {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** From a cell's centre towards one of its sides, at a length of 1. */
export function headingOf(geometry: Geometry, cell: Cell, direction: Direction): Spot {
  const centre = geometry.centre(cell);
  const { from, to } = geometry.edge(cell, direction);
  const { x, y } = between(from, to);
  const length = Math.hypot(x - centre.x, y - centre.y);
  return { x: (x - centre.x) / length, y: (y - centre.y) / length };
}
