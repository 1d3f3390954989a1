import type { Recorder } from '#main/engine/recording/observers';
import type { Problem } from '#main/engine/search/solver';
import { COST, COST_UNIT } from '#shared/game/rules';
import { type Cell, type DirectionSet, firstDirection, type Grid, Hazard } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import { DelayQueue } from './delay-queue';

/** A route's price is `perStep * steps + perDamage * damage`, with damage in units of `COST_UNIT`. */
export interface Rates {
  readonly perStep: number;
  readonly perDamage: number;
}

/** The value in `taken` of a cell that has its final price, or is solid. */
export const TAKEN = 1;

/**
 * Dijkstra's algorithm, backwards from the goals. Prices are treated as times: a cell waits in a queue for the cost of
 * a move, and then gives that price to its unpriced neighbours. So each price is written once, and is final.
 */
export class BackwardDijkstra {
  /** Priced cells, queued by the cost of entering them. When due, they are expanded through their passages. */
  private readonly plain: DelayQueue;
  private readonly traps: DelayQueue;
  private readonly monsters: DelayQueue;
  /** Expanded cells that still have an unpriced neighbour behind a wall. */
  private readonly weakWalls: DelayQueue;
  private readonly strongWalls: DelayQueue;

  /** `taken` must flag the solid cells. `prices` receives each cell's price times 8, plus the direction onward. */
  constructor(
    private readonly problem: Problem,
    { perStep, perDamage }: Rates,
    private readonly taken: Uint8Array,
    private readonly prices: Int32Array,
    private readonly recorder?: Recorder,
  ) {
    const priceOf = (damage: number): number => (perDamage * damage) / COST_UNIT;
    // Most cells behind a wall get reached another way first. Dropping their entries saves memory in a large maze.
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
      // Seal once per round, so that cells with the same price stay in one batch.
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
      // The cell is always written, but kept only if it has such a wall. That avoids a hard-to-predict branch.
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

  /** The caller must have reserved room for the cell in `plain`. */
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
