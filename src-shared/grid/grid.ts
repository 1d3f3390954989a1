import type { Build } from './build';
import type { Geometry } from './geometry';

/** A cell's number, which only its grid can interpret. */
export type Cell = number;
/** One of a cell's sides: from 0 up to the grid's `degree`, clockwise. */
export type Direction = number;
/** A set of directions, one bit each. */
export type DirectionSet = number;

/** What lies between two neighbours. `Sealed` is the outer border or the face of a solid cell. */
export const Side = { Passage: 0, Weak: 1, Strong: 2, Sealed: 3 } as const;
export type Side = (typeof Side)[keyof typeof Side];

/** These numbers are stored. */
export const Hazard = { None: 0, Monster: 32, Trap: 64 } as const;
export type Hazard = (typeof Hazard)[keyof typeof Hazard];

/** A column and a row, and the floor from 0 where there are several. A round maze's rows are rings, rim first. */
export type Point = readonly [x: number, y: number, floor?: number];

/** A crossing is two cells in one place: a bridge, and the tunnel under it. */
export type Fixture = 'stairsUp' | 'stairsDown' | 'bridge' | 'tunnel';

/** The cells, walls and hazards of a maze. Algorithms and rules use only this, so they work on every kind of grid. */
export interface Grid {
  /** The length of an array that is indexed by cell. Cell 0 is always solid. */
  readonly size: number;
  /** How many cells it has, with those that a mask makes solid. */
  readonly area: number;
  /** The most sides that a cell has; at most 8. With several floors, the last two are the stairs up and down. */
  readonly degree: number;
  /** Columns and rows of a floor. A round maze counts the cells across it for both. */
  readonly width: number;
  readonly height: number;
  /** Whether it is a `SquareGrid`: one floor of squares without crossings. Every other grid has a `build`. */
  readonly isPlainSquare: boolean;
  readonly build: Build | undefined;
  readonly geometry: Geometry;
  /** Returns a solid cell beyond the border, and for a side that the cell does not have. */
  neighbour(cell: Cell, direction: Direction): Cell;
  /** The direction that leads from that neighbour back to the cell. */
  back(cell: Cell, direction: Direction): Direction;
  /** A lower bound on the steps between two cells, ignoring walls. It changes by at most one per step. */
  distance(a: Cell, b: Cell): number;
  /** Returns a function like `distance` for the nearest goal, which stays fast however many goals there are. */
  distanceToNearest(goals: readonly Cell[]): (cell: Cell) => number;
  /** Any of the `area` cells, with equal chance. `below` draws a whole number under its limit. */
  randomCell(random: { below(limit: number): number }): Cell;
  /** The directions of the neighbours, solid ones included, whose entry in `flags` has none of these bits. */
  neighboursWithout(flags: Uint8Array, cell: Cell, bits: number): DirectionSet;
  /** The directions of the neighbours with higher numbers. Looping over them visits each inner side once. */
  laterNeighbours(cell: Cell): DirectionSet;
  side(cell: Cell, direction: Direction): Side;
  /** Does nothing to a sealed side, to stairs or in a crossing. */
  setSide(cell: Cell, direction: Direction, side: Side): void;
  /** Makes a passage of a strong wall. It checks nothing, since generators call it for every cell. */
  open(cell: Cell, direction: Direction): void;
  /** The directions in which a passage leaves the cell. */
  passages(cell: Cell): DirectionSet;
  weakWalls(cell: Cell): DirectionSet;
  isSolid(cell: Cell): boolean;
  /** Whether an unchecked number is a cell of this grid that is not solid. */
  isFloor(cell: number): boolean;
  makeSolid(cell: Cell): void;
  hazardAt(cell: Cell): Hazard;
  setHazard(cell: Cell, hazard: Hazard): void;
  /** Every cell that holds the hazard, in rising order. */
  cellsWith(hazard: Hazard): Cell[];
  fixtureAt(cell: Cell): Fixture | undefined;
  /** The directions of stairs and crossings, which are always open. */
  fixedWays(cell: Cell): DirectionSet;
  /** How files and messages name a cell. A tunnel has the point of its bridge. */
  pointOf(cell: Cell): Point;
  /** Undefined outside the grid. */
  cellOf(point: Point): Cell | undefined;
  clone(): Grid;
  /** A new grid of the same cells as one room: none is solid, and there is no inner wall or hazard. */
  emptied(): Grid;
}

const LISTS = Array.from({ length: 9 }, (_, degree) => Array.from({ length: degree }, (_, direction) => direction));

export function directionsOf({ degree }: Grid): readonly Direction[] {
  return LISTS[degree];
}

export function allDirections({ degree }: Grid): DirectionSet {
  return (1 << degree) - 1;
}

export function countDirections(set: DirectionSet): number {
  const pairs = set - ((set >> 1) & 0x55);
  const nibbles = (pairs & 0x33) + ((pairs >> 2) & 0x33);
  return (nibbles + (nibbles >> 4)) & 15;
}

/** The first member of a set that is not empty. */
export function firstDirection(set: DirectionSet): Direction {
  return 31 - Math.clz32(set & -set);
}

export function isCrossing(grid: Grid, cell: Cell): boolean {
  const fixture = grid.fixtureAt(cell);
  return fixture === 'bridge' || fixture === 'tunnel';
}

/** The values for a message that prints "x,y". A floor number is appended to y. */
export function pointValues([x, y, floor]: Point): { x: number; y: number | string } {
  return { x, y: floor === undefined ? y : `${y},${floor}` };
}

/** Returns undefined unless the cells are neighbours. */
export function directionTo(grid: Grid, from: Cell, to: Cell): Direction | undefined {
  return directionsOf(grid).find((way) => grid.neighbour(from, way) === to);
}

export function isPassage(grid: Grid, from: Cell, to: Cell): boolean {
  return directionsOf(grid).some((way) => grid.neighbour(from, way) === to && grid.side(from, way) === Side.Passage);
}

/** One number for a cell and a direction. The cell is `id >> 3`, and the direction `id & 7`. */
export function sideId(cell: Cell, direction: Direction): number {
  return 8 * cell + direction;
}
