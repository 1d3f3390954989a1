import { type Direction, opposite } from '../../../src-shared/maze/direction';
import type { Cell } from '../../../src-shared/maze/grid';
import { Route } from '../../../src-shared/maze/route';
import { Mark } from '../../../src-shared/recording/recording';
import { ByteList, CellQueue } from '../../../src-shared/util/lists';
import type { Recorder } from '../../recording/observers';
import type { Problem } from '../solver';
import { BLOCKED, HIGHEST_TOLL, type Tolls } from './tolls';

/** A route's price is `perStep * steps + perToll * tolls`. */
export interface Rates {
  readonly perStep: number;
  readonly perToll: number;
}

export interface PricedRoute {
  readonly route: Route;
  readonly tolls: number;
}

const UNREACHED = 2 ** 29 - 1;
/** What tolls may add to a price. The rest of its 29 bits is left for steps. */
export const MAX_TOLL_PRICE = 2 ** 28;
const SWEEP_MASK = 0xffff;

/** For every cell, the lowest price of reaching a goal: Dijkstra's algorithm, run backwards from the goals. */
export class PriceMap {
  rates: Rates = { perStep: 1, perToll: 0 };
  /** Per cell: its price times four, plus the direction onward. A survey waits on memory, so they share a word. */
  private readonly prices: Int32Array;
  private settled = 0;
  private readonly sweepAt = new Int32Array(HIGHEST_TOLL + 1);

  constructor(
    private readonly problem: Problem,
    private readonly tolls: Tolls,
  ) {
    this.prices = new Int32Array(problem.grid.cells.length);
  }

  /** Never more than the cell's true price. The search stops at the start, so nothing unsettled is cheaper. */
  lowerBound(cell: Cell): number {
    return Math.min(this.prices[cell], this.prices[this.problem.from]) >> 2;
  }

  /** How many cells the last survey gave a price. */
  countReached(): number {
    let reached = 0;
    for (let cell = 0; cell < this.prices.length; cell++) if (this.prices[cell] >> 2 !== UNREACHED) reached++;
    return reached;
  }

  /** Fills the map, and returns the cheapest route unless it costs more than `ceiling`. */
  survey(rates: Rates, ceiling = UNREACHED - 1, recorder?: Recorder): PricedRoute | undefined {
    const { prices } = this;
    const { from, goals } = this.problem;
    this.rates = rates;
    prices.fill(UNREACHED << 2);
    this.sweepAt.fill(SWEEP_MASK);
    // A move has one of a few prices. One plain queue for each stays sorted by itself, so no heap is needed.
    const queues = Array.from({ length: HIGHEST_TOLL + 1 }, () => new CellQueue());
    for (const goal of goals) {
      prices[goal] = 0;
      recorder?.mark(goal, Mark.FrontierBack);
      queues[0].push(0);
      queues[0].push(goal);
    }
    for (let price = 0; price <= ceiling; price = cheapestWaiting(queues)) {
      if (prices[from] >> 2 <= price) return this.followFrom(from);
      for (const queue of queues) this.settle(queue, price, queues, recorder);
      if (prices[from] >> 2 <= price) return this.followFrom(from);
    }
    return undefined;
  }

  private settle(queue: CellQueue, price: number, queues: readonly CellQueue[], recorder?: Recorder): void {
    const { prices, tolls } = this;
    const { from } = this.problem;
    const { perStep, perToll } = this.rates;
    const { offsets } = this.problem.grid;
    while (!queue.isEmpty && queue.peek() === price && prices[from] >> 2 > price) {
      queue.shift();
      const cell = queue.shift();
      if (prices[cell] >> 2 !== price) continue;
      if ((++this.settled & SWEEP_MASK) === 0) this.sweep(queues);
      const entry = tolls.enter(cell);
      for (let direction = 0 as Direction; direction < 4; direction++) {
        const before = cell + offsets[direction];
        const known = prices[before] >> 2;
        // Half of all neighbours are settled already, and need no toll looked up.
        if (known <= price) continue;
        const toll = entry + tolls.cross(cell, before, direction);
        if (toll >= BLOCKED || tolls.enter(before) === BLOCKED) continue;
        const offer = price + perStep + perToll * toll;
        if (offer >= known) continue;
        prices[before] = (offer << 2) | opposite(direction);
        queues[toll].push(offer);
        queues[toll].push(before);
        recorder?.mark(before, Mark.FrontierBack);
      }
      recorder?.mark(cell, Mark.VisitedBack);
      recorder?.step(cell);
    }
  }

  /** Drops offers that have been beaten. Most offers through walls are, and on a large maze they fill the memory. */
  private sweep(queues: readonly CellQueue[]): void {
    queues.forEach((queue, toll) => {
      if (queue.length < this.sweepAt[toll]) return;
      for (let left = queue.length; left > 0; left -= 2) {
        const offer = queue.shift();
        const cell = queue.shift();
        if (this.prices[cell] >> 2 !== offer) continue;
        queue.push(offer);
        queue.push(cell);
      }
      this.sweepAt[toll] = SWEEP_MASK + 2 * queue.length;
    });
  }

  private followFrom(from: Cell): PricedRoute {
    const goals = new Set(this.problem.goals);
    const moves = new ByteList();
    let paid = 0;
    for (let cell = from; this.prices[cell] >> 2 > 0 || !goals.has(cell); ) {
      const direction = (this.prices[cell] & 3) as Direction;
      const next = this.problem.grid.neighbour(cell, direction);
      paid += this.tolls.cross(cell, next, direction) + this.tolls.enter(next);
      moves.push(direction);
      cell = next;
    }
    return { route: new Route(from, moves.slice()), tolls: paid };
  }
}

function cheapestWaiting(queues: readonly CellQueue[]): number {
  let cheapest = UNREACHED;
  for (const queue of queues) if (!queue.isEmpty) cheapest = Math.min(cheapest, queue.peek());
  return cheapest;
}
