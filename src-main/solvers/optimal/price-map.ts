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

const UNREACHED = 2 ** 31 - 1;

/** For every cell, the lowest price of reaching a goal: Dijkstra's algorithm, run backwards from the goals. */
export class PriceMap {
  rates: Rates = { perStep: 1, perToll: 0 };
  private readonly prices: Int32Array;
  private readonly onward: Uint8Array;

  constructor(
    private readonly problem: Problem,
    private readonly tolls: Tolls,
  ) {
    this.prices = new Int32Array(problem.grid.cells.length);
    this.onward = new Uint8Array(problem.grid.cells.length);
  }

  /** Never more than the cell's true price. The search stops at the start, so nothing unsettled is cheaper. */
  lowerBound(cell: Cell): number {
    return Math.min(this.prices[cell], this.prices[this.problem.from]);
  }

  /** How many cells the last survey gave a price. */
  countReached(): number {
    let reached = 0;
    for (let cell = 0; cell < this.prices.length; cell++) if (this.prices[cell] !== UNREACHED) reached++;
    return reached;
  }

  /** Fills the map, and returns the cheapest route unless it costs more than `ceiling`. */
  survey(rates: Rates, ceiling = UNREACHED - 1, recorder?: Recorder): PricedRoute | undefined {
    const { prices } = this;
    const { from, goals } = this.problem;
    this.rates = rates;
    prices.fill(UNREACHED);
    // A move has one of a few prices. One plain queue for each stays sorted by itself, so no heap is needed.
    const queues = Array.from({ length: HIGHEST_TOLL + 1 }, () => new CellQueue());
    for (const goal of goals) {
      prices[goal] = 0;
      recorder?.mark(goal, Mark.FrontierBack);
      queues[0].push(0);
      queues[0].push(goal);
    }
    for (let price = 0; price <= ceiling; price = cheapestWaiting(queues)) {
      if (prices[from] <= price) return this.followFrom(from);
      for (const queue of queues) this.settle(queue, price, queues, recorder);
      if (prices[from] <= price) return this.followFrom(from);
    }
    return undefined;
  }

  private settle(queue: CellQueue, price: number, queues: readonly CellQueue[], recorder?: Recorder): void {
    const { prices, onward, tolls } = this;
    const { perStep, perToll } = this.rates;
    const { offsets } = this.problem.grid;
    while (!queue.isEmpty && queue.peek() === price) {
      queue.shift();
      const cell = queue.shift();
      if (prices[cell] !== price) continue;
      const entry = tolls.enter(cell);
      for (let direction = 0 as Direction; direction < 4; direction++) {
        const before = cell + offsets[direction];
        const toll = entry + tolls.cross(cell, before, direction);
        const offer = price + perStep + perToll * toll;
        if (offer >= prices[before] || toll >= BLOCKED || tolls.enter(before) === BLOCKED) continue;
        prices[before] = offer;
        onward[before] = opposite(direction);
        queues[toll].push(offer);
        queues[toll].push(before);
        recorder?.mark(before, Mark.FrontierBack);
      }
      recorder?.mark(cell, Mark.VisitedBack);
      recorder?.step(cell);
    }
  }

  private followFrom(from: Cell): PricedRoute {
    const goals = new Set(this.problem.goals);
    const moves = new ByteList();
    let paid = 0;
    for (let cell = from; this.prices[cell] > 0 || !goals.has(cell); ) {
      const direction = this.onward[cell] as Direction;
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
