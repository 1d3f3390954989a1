import type { Cell, Direction, Grid } from './grid';

/** A move that stays in its cell. */
export const WAIT = 8;

export function cellAfter(grid: Grid, cell: Cell, move: Direction): Cell {
  return move === WAIT ? cell : grid.neighbour(cell, move);
}

/** A `Direction` or `WAIT` for each step. */
export type Moves = Uint8Array;

/** A way through a grid: where it begins, and its moves. */
export class Route {
  constructor(
    readonly from: Cell,
    readonly moves: Moves,
  ) {}

  get steps(): number {
    return this.moves.length;
  }

  directionAt(step: number): Direction {
    return this.moves[step];
  }

  /** The route cut off after at most that many steps. */
  first(steps: number): Route {
    return new Route(this.from, this.moves.slice(0, steps));
  }

  /** Every cell on the route, both ends included. */
  cellsOn(grid: Grid): Int32Array {
    const cells = new Int32Array(this.steps + 1);
    cells[0] = this.from;
    for (let step = 0; step < this.steps; step++) cells[step + 1] = cellAfter(grid, cells[step], this.moves[step]);
    return cells;
  }
}
