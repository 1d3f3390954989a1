import type { Run } from '#shared/game/run';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import { type Cell, directionsOf } from '#shared/grid/grid';

/** In cells: how far a line may stray from the corridor that it follows. */
const STRAY = 1.5;
/** In cells: how near a line that has strayed further must come to its last cell, to go on from there. */
const RETURN = 0.6;
/** A line has entered a cell once it is nearer to it than to the last one, by this share of the gap between them. */
const CLEAR_LEAD = 0.5;

/**
 * Reads a hand-drawn line as a walk through passages. Cells that the line only passes near are kept as candidates, and
 * count once it is clearly inside one of them. So a cut corner is filled in, and a wobble adds nothing.
 */
export class LineReader {
  /** Each candidate, and the cell before it on the way from `end`. It is empty while the line is lost. */
  private readonly candidates = new Map<Cell, Cell>();
  private lastSpot: Spot | undefined;

  /** `end` is the last cell of the walk. `slack` is the pointer's inaccuracy in cells, which matters if they are small. */
  constructor(
    private readonly run: Pick<Run, 'shownGrid' | 'sight' | 'maze' | 'pickupAt'>,
    private end: Cell,
    private readonly slack = 0,
  ) {
    this.restartAt(end);
  }

  /** Whether the line has left the passages, and has to return to the end of the walk. */
  get isLost(): boolean {
    return this.candidates.size === 0;
  }

  restartAt(cell: Cell): void {
    this.end = cell;
    this.candidates.clear();
    this.candidates.set(cell, cell);
  }

  /** Takes the line's next spot, which must be close to the last. Returns the cells that it adds to the walk. */
  read(spot: Spot): Cell[] {
    this.lastSpot = spot;
    if (this.isLost && this.gapTo(this.end, spot) <= Math.max(RETURN, this.slack)) this.restartAt(this.end);
    const near = this.spreadTowards(spot);
    if (near.length === 0) this.candidates.clear();
    const entered = near.find((cell) => this.isClearlyIn(cell, spot));
    return entered === undefined ? [] : this.enter(entered);
  }

  /** A line that ends on an exit or a pickup is meant for it, even at the edge of its cell. Returns like `read`. */
  finish(): Cell[] {
    const { run, lastSpot } = this;
    const cell = lastSpot && run.shownGrid.geometry.cellAt(lastSpot);
    if (cell === undefined || !this.candidates.has(cell)) return [];
    return run.maze.isExit(cell) || run.pickupAt(cell) ? this.enter(cell) : [];
  }

  private enter(entered: Cell): Cell[] {
    const cells: Cell[] = [];
    for (let cell = entered; cell !== this.end; cell = this.candidates.get(cell) as Cell) cells.unshift(cell);
    this.restartAt(entered);
    return cells;
  }

  /** Returns the candidates near the spot. Only a step towards the spot adds one, so it never searches round a wall. */
  private spreadTowards(spot: Spot): Cell[] {
    const { shownGrid: grid, sight } = this.run;
    const reach = Math.max(STRAY, this.slack);
    const near = [...this.candidates.keys()].filter((cell) => this.gapTo(cell, spot) <= reach);
    for (const cell of near) {
      const open = grid.passages(cell) & grid.geometry.sidesOf(cell);
      for (const way of directionsOf(grid).filter((way) => open & (1 << way))) {
        const next = grid.neighbour(cell, way);
        if (this.candidates.has(next) || sight?.covers(next)) continue;
        if (this.gapTo(next, spot) >= this.gapTo(cell, spot)) continue;
        this.candidates.set(next, cell);
        near.push(next);
      }
    }
    return near;
  }

  private isClearlyIn(cell: Cell, spot: Spot): boolean {
    const { geometry } = this.run.shownGrid;
    const centre = geometry.centre(cell);
    const under = geometry.cellAt(spot);
    // Comparing centres makes a bridge stand for its tunnel too.
    if (under === undefined || this.gapTo(under, centre) > 0) return false;
    const before = this.candidates.get(cell) as Cell;
    const lead = CLEAR_LEAD * this.gapTo(before, centre);
    return [before, this.end].every((other) => this.gapTo(other, spot) - gapBetween(centre, spot) >= lead);
  }

  private gapTo(cell: Cell, spot: Spot): number {
    return gapBetween(this.run.shownGrid.geometry.centre(cell), spot);
  }
}
