import type { Run } from '#shared/game/run';
import { type Arrow, angleBetween, EIGHT_WAYS } from '#shared/game/steering';
import { WalkPlanner } from '#shared/game/walk-planner';
import { headingOf } from '#shared/grid/geometry';
import { type Cell, type Direction, directionsOf, type Grid } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import { KEY } from '#shared/pieces/key';

/** The largest angle between an arrow and the step that it makes. */
const WIDEST_ARROW = (61 * Math.PI) / 180;
/** A corridor may bend this much in one cell and still be in view. A ring bends less, and a corner more. */
const WIDEST_BEND = Math.PI / 4;

export function openWays(grid: Grid, cell: Cell): Direction[] {
  return directionsOf(grid).filter((way) => grid.passages(cell) & (1 << way));
}

/** The open way that fits an arrow best. Unlike `Steering`, it never expects two keys at once. */
export function wayOfArrow(grid: Grid, cell: Cell, arrow: Arrow): Direction | undefined {
  const offBy = (way: Direction): number => angleBetween(headingOf(grid.geometry, cell, way), EIGHT_WAYS[arrow]);
  return openWays(grid, cell)
    .filter((way) => offBy(way) <= WIDEST_ARROW)
    .sort((a, b) => offBy(a) - offBy(b))[0];
}

/** The shortest walk. Every cell of these mazes can be reached. */
export function walkBetween(grid: Grid, from: Cell, to: Cell): Route {
  return new WalkPlanner(grid, () => 0).plan(from, to)?.route as Route;
}

export function countCorners(grid: Grid, route: Route): number {
  const cells = route.cellsOn(grid);
  const bendAt = (step: number): number => {
    const back = grid.back(cells[step - 1], route.directionAt(step - 1));
    const [behind, ahead] = [back, route.directionAt(step)].map((way) => headingOf(grid.geometry, cells[step], way));
    return Math.PI - angleBetween(behind, ahead);
  };
  return route.moves.filter((_, step) => step > 0 && bendAt(step) > WIDEST_BEND).length;
}

/** The walk to a cell, if it turns no corner. */
export function walkInView(grid: Grid, from: Cell, to: Cell): Route | undefined {
  const route = walkBetween(grid, from, to);
  return countCorners(grid, route) === 0 ? route : undefined;
}

/** The walk to the nearest key that is left, or else to the exit. */
export function walkOnward(run: Run): Route {
  const { grid, exits } = run.maze;
  const keys = run.piecesLeft(KEY);
  const walks = (keys.length > 0 ? keys : exits).map((goal) => walkBetween(grid, run.cell, goal));
  return walks.sort((a, b) => a.steps - b.steps)[0];
}
