import type { Build } from '#shared/grid/build';
import { anglesOf, type Box, type Edge, gapBetween, type Spot } from '#shared/grid/geometry';
import type { Cell, Grid } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { EAST_OPEN, SOLID, SOUTH_OPEN, SquareGrid } from '#shared/grid/square/square-grid';
import { flightsOf } from '#shared/grid/stairs';

/** What a canvas, a `Path2D` and PixiJS's `Graphics` have in common. */
export interface PathBuilder {
  moveTo(x: number, y: number): unknown;
  lineTo(x: number, y: number): unknown;
  arc(x: number, y: number, radius: number, from: number, to: number, anticlockwise: boolean): unknown;
}

/** Distances in cells from a bridge's centre line to its rails, and to their outer edges. */
export const DECK = { rail: 0.29, outer: 0.35 } as const;
const ZERO: Spot = { x: 0, y: 0 };

export function hasSquareCells({ build }: Grid): boolean {
  return !build || build.kind === 'square';
}

/** The side, in cells, of a square that holds the maze with its border. */
export function cellsAcross({ geometry }: Grid): number {
  return Math.max(geometry.width, geometry.height) + 0.4;
}

/** A figure's size in cells. Figures are designed for squares, so they are smaller in other shapes. */
export function figureSize(grid: Grid): number {
  return hasSquareCells(grid) ? 1 : 0.88;
}

/** The centre of the rings on the cell's floor, or undefined if the maze is not round. */
export function ringCentreOf({ build, geometry }: Grid, cell: Cell): Spot | undefined {
  return build?.kind === 'polar' ? geometry.edge(cell, 0).round : undefined;
}

/** Whether the cell has the second ground colour: every other square, triangle or ring, or every third hexagon. */
export function isOddCell(grid: Grid, cell: Cell): boolean {
  const [x, y] = grid.pointOf(cell);
  if (grid.build?.kind === 'hex') return (x + 2 * (y & 1)) % 3 === 0;
  return ((grid.build?.kind === 'polar' ? y : x + y) & 1) === 1;
}

/** Continues a path that is already at the edge's start. `origin` is the position of the maze's corner. */
export function followEdge(path: PathBuilder, edge: Edge, scale: number, origin = ZERO): void {
  const { from, to, round } = edge;
  if (!round) return void path.lineTo(origin.x + to.x * scale, origin.y + to.y * scale);
  const [first, last] = anglesOf(edge, round);
  const radius = gapBetween(from, round) * scale;
  path.arc(origin.x + round.x * scale, origin.y + round.y * scale, radius, first, last, last < first);
}

export function traceEdge(path: PathBuilder, edge: Edge, scale: number, origin = ZERO): void {
  path.moveTo(origin.x + edge.from.x * scale, origin.y + edge.from.y * scale);
  followEdge(path, edge, scale, origin);
}

export function traceCell(path: PathBuilder, grid: Grid, cell: Cell, scale: number): void {
  const corners = grid.geometry.corners(cell);
  const centre = ringCentreOf(grid, cell);
  path.moveTo(corners[0].x * scale, corners[0].y * scale);
  for (let at = 1; at < corners.length + (centre ? 1 : 0); at++) {
    const [from, to] = [corners[at - 1], corners[at % corners.length]];
    const isArc = centre && Math.abs(gapBetween(from, centre) - gapBetween(to, centre)) < 0.01;
    followEdge(path, { from, to, round: isArc ? centre : undefined }, scale);
  }
}

export function lengthOf(edge: Edge): number {
  if (!edge.round) return gapBetween(edge.from, edge.to);
  const [first, last] = anglesOf(edge, edge.round);
  return Math.abs(last - first) * gapBetween(edge.from, edge.round);
}

/** The floor that a spot lies on, or nearest to. */
export function floorAt(floors: readonly Box[], { x, y }: Spot): number {
  const gaps = floors.map((box) => Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2));
  return gaps.indexOf(Math.min(...gaps));
}

export function runsEastWest(grid: Grid, cell: Cell): boolean {
  return (grid.passages(cell) & (1 << Cardinal.East)) !== 0;
}

/** One end of a flight of stairs. */
export interface Stairs extends Spot {
  readonly kind: 'stairsUp' | 'stairsDown';
  readonly cell: Cell;
  readonly floor: number;
  readonly label: string;
}

const cache = new WeakMap<Build, readonly Stairs[]>();

/** The result is cached, because every frame needs it. */
export function stairsOf(grid: Grid): readonly Stairs[] {
  const { build, geometry } = grid;
  if (!build?.stairs) return [];
  const end = (kind: Stairs['kind'], cell: Cell, label: string): Stairs => ({
    ...geometry.centre(cell),
    kind,
    cell,
    label,
    floor: geometry.floorOf(cell),
  });
  const stairs =
    cache.get(build) ??
    flightsOf(grid).flatMap(({ foot, head, label }) => [end('stairsUp', foot, label), end('stairsDown', head, label)]);
  cache.set(build, stairs);
  return stairs;
}

/** Whether the maze's only walls are solid cells. In other mazes, solid cells are the space outside the shape. */
export function isTileMaze(grid: Grid): boolean {
  if (!(grid instanceof SquareGrid)) return false;
  const { cells, stride, topLeft, bottomRight } = grid;
  for (let cell = topLeft; cell <= bottomRight; cell++) {
    const own = cells[cell];
    if (own & SOLID) continue;
    if (!(own & EAST_OPEN || cells[cell + 1] & SOLID)) return false;
    if (!(own & SOUTH_OPEN || cells[cell + stride] & SOLID)) return false;
  }
  return true;
}
