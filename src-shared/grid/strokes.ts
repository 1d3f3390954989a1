import { type Area, wholeOf } from './area';
import type { Edge, Geometry, Spot } from './geometry';
import type { Cell, Direction, Grid } from './grid';
import { type Route, WAIT } from './route';

export interface WallStroke extends Edge {
  readonly look: number;
}

export interface WallPen {
  /** The style in which a side is drawn, or 0 if it is not drawn. */
  lookOf(cell: Cell, direction: Direction): number;
  /** Sides of this style are not joined into longer lines, so that each side's dashes begin at its corner. */
  readonly dashed?: number;
}

/** The walls to draw. Sides of the same style are joined into the longest possible straight lines. */
export function* wallStrokes(geometry: Geometry, pen: WallPen, area: Area = wholeOf(geometry)): Iterable<WallStroke> {
  let line: (Omit<WallStroke, 'to'> & { to: Spot }) | undefined;
  for (const [cell, direction] of geometry.sidesIn(area)) {
    const look = pen.lookOf(cell, direction);
    if (!look) continue;
    const { from, to, round } = geometry.edge(cell, direction);
    const touches = line?.look === look && look !== pen.dashed && line.to.x === from.x && line.to.y === from.y;
    if (line && touches && !round && !line.round && goesStraight(line.from, from, to)) {
      line.to = to;
    } else {
      if (line) yield line;
      line = round ? { from, to, round, look } : { from, to, look };
    }
  }
  if (line) yield line;
}

/** The centres of the cells in which a route begins, turns and ends. */
export function* turningPoints(grid: Grid, route: Route): Iterable<Spot> {
  let cell = route.from;
  let before: Spot | undefined;
  let here = grid.geometry.centre(cell);
  for (const direction of route.moves) {
    if (direction === WAIT) continue;
    cell = grid.neighbour(cell, direction);
    const next = grid.geometry.centre(cell);
    if (!before || !goesStraight(before, here, next)) yield here;
    [before, here] = [here, next];
  }
  yield here;
}

function goesStraight(a: Spot, b: Spot, c: Spot): boolean {
  const [x, y, onX, onY] = [b.x - a.x, b.y - a.y, c.x - b.x, c.y - b.y];
  return Math.abs(x * onY - y * onX) < 1e-9 && x * onX + y * onY > 0;
}
