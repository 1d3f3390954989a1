import { anglesOf, type Box, type Edge, gapBetween, type Spot } from '#shared/grid/geometry';
import type { Cell, Grid } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';

/** What a canvas, a `Path2D` and PixiJS's `Graphics` have in common. */
export interface Tracer {
  moveTo(x: number, y: number): unknown;
  lineTo(x: number, y: number): unknown;
  arc(x: number, y: number, radius: number, from: number, to: number, anticlockwise: boolean): unknown;
}

/** In cells from a bridge's middle line: its rails, and their outer sides. The tunnel shows beyond them. */
export const DECK = { rail: 0.29, outer: 0.35 } as const;
const CORNER: Spot = { x: 0, y: 0 };

export function hasSquareCells({ build }: Grid): boolean {
  return !build || build.kind === 'square';
}

/** As a share of a cell. Figures are drawn for a square, whose corners the other cells lack. */
export function figureSize(grid: Grid): number {
  return hasSquareCells(grid) ? 1 : 0.88;
}

/** The middle of the rings that a cell lies in. Undefined unless the maze is round. */
export function hubOf({ build, geometry }: Grid, cell: Cell): Spot | undefined {
  return build?.kind === 'polar' ? geometry.edge(cell, 0).round : undefined;
}

/** For a floor in two shades: every other square, triangle or ring, and every third hexagon. */
export function isOddCell(grid: Grid, cell: Cell): boolean {
  const [x, y] = grid.pointOf(cell);
  if (grid.build?.kind === 'hex') return (x + 2 * (y & 1)) % 3 === 0;
  return ((grid.build?.kind === 'polar' ? y : x + y) & 1) === 1;
}

/** Goes on from the edge's start, where the tracer has to be. The origin is where the maze's corner lies. */
export function followEdge(tracer: Tracer, edge: Edge, scale: number, origin = CORNER): void {
  const { from, to, round } = edge;
  if (!round) return void tracer.lineTo(origin.x + to.x * scale, origin.y + to.y * scale);
  const [first, last] = anglesOf(edge, round);
  const radius = gapBetween(from, round) * scale;
  tracer.arc(origin.x + round.x * scale, origin.y + round.y * scale, radius, first, last, last < first);
}

export function traceEdge(tracer: Tracer, edge: Edge, scale: number, origin = CORNER): void {
  tracer.moveTo(origin.x + edge.from.x * scale, origin.y + edge.from.y * scale);
  followEdge(tracer, edge, scale, origin);
}

export function traceCell(tracer: Tracer, grid: Grid, cell: Cell, scale: number): void {
  const corners = grid.geometry.corners(cell);
  const hub = hubOf(grid, cell);
  tracer.moveTo(corners[0].x * scale, corners[0].y * scale);
  for (let at = 1; at < corners.length + (hub ? 1 : 0); at++) {
    const [from, to] = [corners[at - 1], corners[at % corners.length]];
    const isArc = hub && Math.abs(gapBetween(from, hub) - gapBetween(to, hub)) < 0.01;
    followEdge(tracer, { from, to, round: isArc ? hub : undefined }, scale);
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

/** Whether a bridge or a tunnel runs from west to east. */
export function runsAcross(grid: Grid, cell: Cell): boolean {
  return (grid.passages(cell) & (1 << Cardinal.East)) !== 0;
}
