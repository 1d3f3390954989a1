import type { Direction } from './direction';
import type { Cell, Grid } from './grid';

/** One `Direction` per step. */
export type Moves = Uint8Array;

const LETTERS = 'NESW';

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
    return this.moves[step] as Direction;
  }

  /** The route cut off after at most that many steps. */
  first(steps: number): Route {
    return new Route(this.from, this.moves.slice(0, steps));
  }

  /** Every cell on the route, both ends included. */
  cellsOn(grid: Grid): Int32Array {
    const cells = new Int32Array(this.steps + 1);
    cells[0] = this.from;
    for (let step = 0; step < this.steps; step++) cells[step + 1] = cells[step] + grid.offsets[this.moves[step]];
    return cells;
  }

  /** One of N, E, S and W per step. */
  toLetters(): string {
    const codes = this.moves.map((direction) => LETTERS.charCodeAt(direction));
    const pieces: string[] = [];
    // In pieces, since the number of arguments to a call is limited.
    for (let at = 0; at < codes.length; at += 8192) pieces.push(String.fromCharCode(...codes.subarray(at, at + 8192)));
    return pieces.join('');
  }
}
