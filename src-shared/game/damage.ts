import type { Route } from '../grid/route';
import type { SquareGrid } from '../grid/square/square-grid';
import { hazardCost, wallCost } from './rules';

/** What walking a route would cost: its walls, and each hazard on it once. */
export function routeDamage(grid: SquareGrid, route: Route): number {
  const met = new Set<number>();
  let damage = 0;
  let cell = route.from;
  for (let step = 0; step < route.steps; step++) {
    const direction = route.directionAt(step);
    damage += wallCost(grid.side(cell, direction));
    cell = grid.neighbour(cell, direction);
    const cost = hazardCost(grid.hazardAt(cell));
    if (cost > 0 && !met.has(cell)) {
      met.add(cell);
      damage += cost;
    }
  }
  return damage;
}
