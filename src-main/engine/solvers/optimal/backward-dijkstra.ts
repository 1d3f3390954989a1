import { COST, COST_UNIT } from '../../../../src-shared/game/rules';
import { type Cell, firstDirection, Hazard } from '../../../../src-shared/grid/grid';
import { opposite } from '../../../../src-shared/grid/square/cardinals';
import { cellsAroundWithout, HAZARD_BITS, SOLID } from '../../../../src-shared/grid/square/square-grid';
import { Mark } from '../../../../src-shared/recording/recording';
import type { Recorder } from '../../recording/observers';
import type { Problem } from '../../search/solver';
import { Timetable } from './delay-queue';

/** A route's price is `perStep * steps + perToll * tolls`. */
export interface Rates {
  readonly perStep: number;
  readonly perToll: number;
}

/** In the survey's copy of the grid, a cell that has its price is solid. One byte then tells all about a cell. */
const PRICED = SOLID;
/** A side's weak bit lies this far above its open bit. */
const WEAK_SHIFT = 2;

/**
 * Dijkstra's algorithm, backwards from the goals, with price for time. A cell waits until a way out of it falls due, and
 * then claims the neighbours that way that are still free. So a price is written once, and is never beaten.
 */
export class Survey {
  /** Cells with a price, by what entering them costs. When due, they spread through their passages. */
  private readonly plain: Timetable;
  private readonly traps: Timetable;
  private readonly monsters: Timetable;
  /** Cells that have done so, and have a free neighbour behind a wall. */
  private readonly weakWalls: Timetable;
  private readonly strongWalls: Timetable;

  /** For each cell that it reaches, `prices` gets the price times four, plus the direction onward. */
  constructor(
    private readonly problem: Problem,
    { perStep, perToll }: Rates,
    private readonly cells: Uint8Array,
    private readonly prices: Int32Array,
    private readonly recorder?: Recorder,
  ) {
    const priceOf = (damage: number): number => (perToll * damage) / COST_UNIT;
    // Most cells behind a wall are reached some other way first. On a large maze they would fill the memory.
    const hasFreeNeighbour = (cell: Cell): boolean =>
      cellsAroundWithout(cells, problem.grid.stride, cell, PRICED) !== 0;
    this.plain = new Timetable(perStep);
    this.traps = new Timetable(perStep + priceOf(COST.trap));
    this.monsters = new Timetable(perStep + priceOf(COST.monster));
    this.weakWalls = new Timetable(priceOf(COST.weakWall), hasFreeNeighbour);
    this.strongWalls = new Timetable(priceOf(COST.strongWall), hasFreeNeighbour);
  }

  /** Stops at the start, and returns whether that has a price of at most `ceiling`. */
  run(ceiling: number): boolean {
    const { cells, plain, traps, monsters, weakWalls, strongWalls } = this;
    const timetables = [plain, traps, monsters, weakWalls, strongWalls];
    const { grid, from, goals } = this.problem;
    cells.set(grid.cells);
    for (const goal of new Set(goals)) {
      plain.reserve(1);
      this.claim(goal, 0);
    }
    for (let now = 0; !(cells[from] & PRICED); ) {
      // Once for all that was due together, or the batches would get ever smaller.
      for (const timetable of timetables) timetable.seal(now);
      now = Math.min(plain.due, traps.due, monsters.due, weakWalls.due, strongWalls.due);
      if (now > ceiling) return false;
      if (plain.due === now) this.spreadThroughPassages(plain, now);
      if (traps.due === now) this.spreadThroughPassages(traps, now);
      if (monsters.due === now) this.spreadThroughPassages(monsters, now);
      if (weakWalls.due === now) this.spreadThroughWalls(weakWalls, now);
      if (strongWalls.due === now) this.spreadThroughWalls(strongWalls, now);
    }
    return true;
  }

  private spreadThroughPassages(due: Timetable, now: number): void {
    const { cells, weakWalls, strongWalls, recorder } = this;
    const { stride } = this.problem.grid;
    const passable = Number(this.problem.wallsPassable);
    const size = due.takeBatch();
    this.plain.reserve(4 * size);
    weakWalls.reserve(size);
    strongWalls.reserve(size);
    for (let left = size; left > 0; left--) {
      const cell = due.cells[due.head++];
      const free = cellsAroundWithout(cells, stride, cell, PRICED);
      const open = sidesAround(cells, stride, cell, 0);
      const weak = sidesAround(cells, stride, cell, WEAK_SHIFT);
      // Always written, and kept only if there is such a wall: a branch would mispredict.
      weakWalls.cells[weakWalls.tail] = cell;
      weakWalls.tail += (-(free & weak) >>> 31) & passable;
      strongWalls.cells[strongWalls.tail] = cell;
      strongWalls.tail += (-(free & ~(open | weak)) >>> 31) & passable;
      this.claimAround(cell, free & open, now);
      recorder?.mark(cell, Mark.VisitedBack);
      recorder?.step(cell);
    }
  }

  private spreadThroughWalls(due: Timetable, now: number): void {
    const { cells } = this;
    const { stride } = this.problem.grid;
    // By the time that strong walls fall due, every neighbour that is still free lies behind one.
    const anySide = due === this.strongWalls ? 15 : 0;
    const size = due.takeBatch();
    this.plain.reserve(4 * size);
    for (let left = size; left > 0; left--) {
      const cell = due.cells[due.head++];
      const sides = anySide | sidesAround(cells, stride, cell, WEAK_SHIFT);
      this.claimAround(cell, cellsAroundWithout(cells, stride, cell, PRICED) & sides, now);
    }
  }

  private claimAround(cell: Cell, ways: number, now: number): void {
    const { offsets } = this.problem.grid;
    for (let rest = ways; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      this.claim(cell + offsets[direction], (now << 2) | opposite(direction));
    }
  }

  /** There must be room for it in `plain`. */
  private claim(cell: Cell, priceAndWay: number): void {
    const { cells, plain } = this;
    const bits = cells[cell];
    cells[cell] = bits | PRICED;
    this.prices[cell] = priceAndWay;
    if (bits & HAZARD_BITS) (bits & Hazard.Trap ? this.traps : this.monsters).push(cell);
    else plain.cells[plain.tail++] = cell;
    this.recorder?.mark(cell, Mark.FrontierBack);
  }
}

/** As `SquareGrid.passages`, for the bits that lie `shift` above the open ones. */
function sidesAround(cells: Uint8Array, stride: number, cell: Cell, shift: number): number {
  return (
    ((cells[cell - stride] >> (shift + 1)) & 1) |
    (((cells[cell] >> shift) & 3) << 1) |
    (((cells[cell - 1] >> shift) & 1) << 3)
  );
}
