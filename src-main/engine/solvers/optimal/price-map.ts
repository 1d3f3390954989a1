import type { Cell } from '../../../../src-shared/grid/grid';
import { Route } from '../../../../src-shared/grid/route';
import { ByteList } from '../../../../src-shared/util/lists';
import type { Recorder } from '../../recording/observers';
import type { Problem } from '../../search/solver';
import { type Rates, Survey } from './backward-dijkstra';
import type { Tolls } from './tolls';

export interface PricedRoute {
  readonly route: Route;
  readonly tolls: number;
}

const UNREACHED = 2 ** 29 - 1;
/** What tolls may add to a price. The rest of its 29 bits is left for steps. */
export const MAX_TOLL_PRICE = 2 ** 28;

/** For every cell, the lowest price of reaching a goal. */
export class PriceMap {
  rates: Rates = { perStep: 1, perToll: 0 };
  /** Per cell: its price times four, plus the direction onward. */
  private readonly prices: Int32Array;
  /** Scratch for the surveys. */
  private readonly cells: Uint8Array;

  constructor(
    private readonly problem: Problem,
    private readonly tolls: Tolls,
  ) {
    this.prices = new Int32Array(problem.grid.cells.length);
    this.cells = new Uint8Array(problem.grid.cells.length);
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
    this.rates = rates;
    this.prices.fill(UNREACHED << 2);
    const reached = new Survey(this.problem, rates, this.cells, this.prices, recorder).run(ceiling);
    return reached ? this.followFrom(this.problem.from) : undefined;
  }

  private followFrom(from: Cell): PricedRoute {
    const goals = new Set(this.problem.goals);
    const moves = new ByteList();
    let paid = 0;
    for (let cell = from; this.prices[cell] >> 2 > 0 || !goals.has(cell); ) {
      const direction = this.prices[cell] & 3;
      const next = this.problem.grid.neighbour(cell, direction);
      paid += this.tolls.cross(cell, next, direction) + this.tolls.enter(next);
      moves.push(direction);
      cell = next;
    }
    return { route: new Route(from, moves.slice()), tolls: paid };
  }
}
