import { between, gapBetween, type Spot } from '#shared/grid/geometry';
import type { Cell, Grid } from '#shared/grid/grid';
import type { Phrase } from '#shared/maze/phrase';
import { walkableCells } from '../carving/floor';
import type { StartAndExit } from './ends';

/** A corridor is followed in steps this short, in cells, so that it misses none. */
const STEP = 0.2;
/** This keeps a corridor off the border between two rows or columns of cells. */
const NUDGE = 0.01;

/** Finds the cells of a phrase's corridors and ends, on a floor over which it is stretched. */
export class PhraseFloor {
  constructor(
    private readonly phrase: Phrase,
    private readonly grid: Grid,
  ) {}

  *corridorCells(): Iterable<Cell> {
    for (const corridor of this.phrase.corridors) {
      const corners = corridor.map((corner) => this.onFloor(corner));
      for (const [at, to] of corners.slice(1).entries()) {
        const steps = Math.ceil((Math.abs(to.x - corners[at].x) + Math.abs(to.y - corners[at].y)) / STEP);
        for (let step = 1; step <= steps; step++) {
          const cell = this.grid.geometry.cellAt(between(corners[at], to, step / steps));
          if (cell !== undefined) yield cell;
        }
      }
    }
  }

  ends(): StartAndExit {
    const cells = walkableCells(this.grid);
    const start = this.nearest(cells, this.phrase.start);
    const others = cells.filter((cell) => cell !== start);
    return { start, exit: this.nearest(others, this.phrase.exit) };
  }

  private nearest(cells: readonly Cell[], dot: Spot): Cell {
    const spot = this.onFloor(dot);
    // Rounding makes a tie fall the same way on every machine.
    const gaps = cells.map((cell) => Math.round(1000 * gapBetween(this.grid.geometry.centre(cell), spot)));
    return cells[gaps.reduce((found, gap, at) => (gap < gaps[found] ? at : found), 0)];
  }

  private onFloor({ x, y }: Spot): Spot {
    const { dots } = this.phrase;
    const [{ width, height }] = this.grid.geometry.floors;
    return { x: (x * width) / dots[0].length + NUDGE, y: (y * height) / dots.length + NUDGE };
  }
}
