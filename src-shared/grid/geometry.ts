import type { Area, Dimensions } from './area';
import type { Cell, Direction, DirectionSet } from './grid';

/** A place in a maze, from its top-left corner. Neighbouring cells lie about 1 apart. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Edge {
  readonly from: Spot;
  readonly to: Spot;
  /** Set if the edge is an arc: its centre. An arc spans less than half a turn. */
  readonly round?: Spot;
}

export type Box = Spot & Dimensions;

/** The positions and shapes of a grid's cells, for drawing and for pointer input. */
export interface Geometry extends Dimensions {
  /** The floors' rectangles. They lie side by side, with room for a caption between them. */
  readonly floors: readonly Box[];
  /** Floors count from 0. */
  floorOf(cell: Cell): number;
  centre(cell: Cell): Spot;
  /** The corners in order round the cell. An arc is approximated by extra corners. */
  corners(cell: Cell): readonly Spot[];
  /** The directions in which the cell has an edge: not those of stairs, nor those that its shape lacks. */
  sidesOf(cell: Cell): DirectionSet;
  /** The direction must be one of `sidesOf(cell)`. */
  edge(cell: Cell, direction: Direction): Edge;
  /** The line that a step follows from centre to centre, along the corridor. Stairs have none. */
  link(cell: Cell, direction: Direction): readonly Edge[];
  /** Returns undefined outside the maze. At a crossing it returns the bridge. */
  cellAt(spot: Spot): Cell | undefined;
  /** The cells that touch the area, including solid ones, and possibly a few more. */
  cellsIn(area: Area): Iterable<Cell>;
  /** Each side of those cells once. On squares, the sides along one line come in order. */
  sidesIn(area: Area): Iterable<readonly [Cell, Direction]>;
}

export function between(from: Spot, to: Spot, share = 0.5): Spot {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** An arc's start and end angles, clockwise from the right as on a canvas. They differ by less than half a turn. */
export function anglesOf({ from, to }: Edge, round: Spot): [from: number, to: number] {
  const [first, last] = [from, to].map(({ x, y }) => Math.atan2(y - round.y, x - round.x));
  return [first, last - 2 * Math.PI * Math.round((last - first) / (2 * Math.PI))];
}

export function gapBetween(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The point at that share of a straight edge or an arc. */
export function along(edge: Edge, share = 0.5): Spot {
  const { from, to, round } = edge;
  if (!round) return between(from, to, share);
  const [first, last] = anglesOf(edge, round);
  const [angle, radius] = [first + (last - first) * share, gapBetween(from, round)];
  return { x: round.x + radius * Math.cos(angle), y: round.y + radius * Math.sin(angle) };
}

/** The unit vector from a cell's centre towards one of its sides. For stairs it points down the screen. */
export function headingOf(geometry: Geometry, cell: Cell, direction: Direction): Spot {
  if (!(geometry.sidesOf(cell) & (1 << direction))) return { x: 0, y: 1 };
  const [centre, middle] = [geometry.centre(cell), along(geometry.edge(cell, direction))];
  const length = gapBetween(centre, middle);
  return { x: (middle.x - centre.x) / length, y: (middle.y - centre.y) / length };
}
