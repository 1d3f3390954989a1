import type { Recorder } from '#main/engine/recording/observers';
import type { Problem } from '#main/engine/search/solver';
import { COST, COST_UNIT } from '#shared/game/rules';
import { type Cell, type DirectionSet, firstDirection, type Grid, Hazard } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import { DelayQueue } from './delay-queue';

/** A route's price is `perStep * steps + perToll * tolls`. */
export interface Rates {
  readonly perStep: number;
  readonly perToll: number;
}

/** In `taken`: the cell has its price, or is solid. */
export const TAKEN = 1;

/**
 * Dijkstra's algorithm, backwards from the goals, with price for time. A cell waits until a way out of it falls due, and
 * then claims the neighbours that way that are still free. So a price is written once, and is never beaten.
 */
export class BackwardDijkstra {
  /** Cells with a price, by what entering them costs. When due, they spread through their passages. */
  private readonly plain: DelayQueue;
  private readonly traps: DelayQueue;
  private readonly monsters: DelayQueue;
  /** Cells that have done so, and have a free neighbour behind a wall. */
  private readonly weakWalls: DelayQueue;
  private readonly strongWalls: DelayQueue;

  /** `taken` begins with the solid cells. For each cell that it reaches, `prices` gets the price times 8, plus the direction onward. */
  constructor(
    private readonly problem: Problem,
    { perStep, perToll }: Rates,
    private readonly taken: Uint8Array,
    private readonly prices: Int32Array,
    private readonly recorder?: Recorder,
  ) {
    const priceOf = (damage: number): number => (perToll * damage) / COST_UNIT;
    // Most cells behind a wall are reached some other way first. On a large maze they would fill the memory.
    const hasFreeNeighbour = (cell: Cell): boolean => problem.grid.neighboursWithout(taken, cell, TAKEN) !== 0;
    this.plain = new DelayQueue(perStep);
    this.traps = new DelayQueue(perStep + priceOf(COST.trap));
    this.monsters = new DelayQueue(perStep + priceOf(COST.monster));
    this.weakWalls = new DelayQueue(priceOf(COST.weakWall), hasFreeNeighbour);
    this.strongWalls = new DelayQueue(priceOf(COST.strongWall), hasFreeNeighbour);
  }

  /** Stops at the start, and returns whether that has a price of at most `ceiling`. */
  run(ceiling: number): boolean {
    const { taken, plain, traps, monsters, weakWalls, strongWalls } = this;
    const queues = [plain, traps, monsters, weakWalls, strongWalls];
    const { grid, from, goals } = this.problem;
    for (const goal of new Set(goals)) {
      plain.reserve(1);
      this.claim(grid, goal, 0);
    }
    for (let now = 0; !taken[from]; ) {
      // Once for all that was due together, or the batches would get ever smaller.
      for (const queue of queues) queue.seal(now);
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

  private spreadThroughPassages(due: DelayQueue, now: number): void {
    const { taken, weakWalls, strongWalls, recorder } = this;
    const { grid } = this.problem;
    const passable = Number(this.problem.wallsPassable);
    const size = due.takeBatch();
    this.plain.reserve(grid.degree * size);
    weakWalls.reserve(size);
    strongWalls.reserve(size);
    for (let left = size; left > 0; left--) {
      const cell = due.cells[due.head++];
      const free = grid.neighboursWithout(taken, cell, TAKEN);
      const open = grid.passages(cell);
      const weak = grid.weakWalls(cell);
      // Always written, and kept only if there is such a wall: a branch would mispredict.
      weakWalls.cells[weakWalls.tail] = cell;
      weakWalls.tail += ((0 - (free & weak)) >>> 31) & passable;
      strongWalls.cells[strongWalls.tail] = cell;
      strongWalls.tail += ((0 - (free & ~(open | weak))) >>> 31) & passable;
      this.claimAround(grid, cell, free & open, now);
      recorder?.mark(cell, Mark.VisitedBack);
      recorder?.step(cell);
    }
  }

  private spreadThroughWalls(due: DelayQueue, now: number): void {
    const { taken } = this;
    const { grid } = this.problem;
    // By the time that strong walls fall due, every neighbour that is still free lies behind one.
    const isStrong = due === this.strongWalls;
    const size = due.takeBatch();
    this.plain.reserve(grid.degree * size);
    for (let left = size; left > 0; left--) {
      const cell = due.cells[due.head++];
      const free = grid.neighboursWithout(taken, cell, TAKEN);
      this.claimAround(grid, cell, isStrong ? free : free & grid.weakWalls(cell), now);
    }
  }

  private claimAround(grid: Grid, cell: Cell, ways: DirectionSet, now: number): void {
    for (let rest = ways; rest; rest &= rest - 1) {
      const direction = firstDirection(rest);
      this.claim(grid, grid.neighbour(cell, direction), (now << 3) | grid.back(cell, direction));
    }
  }

  /** There must be room for it in `plain`. */
  private claim(grid: Grid, cell: Cell, priceAndWay: number): void {
    const { plain } = this;
    const hazard = grid.hazardAt(cell);
    this.taken[cell] = TAKEN;
    this.prices[cell] = priceAndWay;
    if (hazard !== Hazard.None) (hazard === Hazard.Trap ? this.traps : this.monsters).push(cell);
    else plain.cells[plain.tail++] = cell;
    this.recorder?.mark(cell, Mark.FrontierBack);
  }
}
