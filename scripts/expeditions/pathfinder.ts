import FlatQueue from 'flatqueue';
import { type Cell, type Direction, directionsOf, type Grid } from '#shared/grid/grid';

export interface PricedRoute {
  readonly moves: Direction[];
  readonly cost: number;
}

/** A* to any goal cell, with `atLeast` as its estimate. Undefined if every route costs more than `limit`. */
export function cheapestRoute(
  grid: Grid,
  from: Cell,
  costOf: (from: Cell, direction: Direction, to: Cell) => number,
  isGoal: (cell: Cell) => boolean,
  atLeast: (cell: Cell) => number,
  limit = Number.MAX_VALUE,
): PricedRoute | undefined {
  const costs = new Float32Array(grid.size).fill(Number.POSITIVE_INFINITY);
  const wayBack = new Uint8Array(grid.size);
  const isDone = new Uint8Array(grid.size);
  const open = new FlatQueue<Cell>();
  costs[from] = 0;
  for (let cell: Cell | undefined = from; cell !== undefined; cell = open.pop()) {
    if (isGoal(cell)) {
      const moves: Direction[] = [];
      for (let at = cell; at !== from; at = grid.neighbour(at, wayBack[at])) moves.push(grid.back(at, wayBack[at]));
      return { moves: moves.reverse(), cost: costs[cell] };
    }
    if (isDone[cell]) continue;
    isDone[cell] = 1;
    for (const direction of directionsOf(grid)) {
      const next = grid.neighbour(cell, direction);
      if (isDone[next] || grid.isSolid(next)) continue;
      const cost = costs[cell] + costOf(cell, direction, next);
      if (cost >= costs[next] || cost + atLeast(next) > limit) continue;
      costs[next] = cost;
      wayBack[next] = grid.back(cell, direction);
      open.push(next, cost + atLeast(next));
    }
  }
  return undefined;
}
