import type { Recorder } from '#main/engine/recording/observers';
import type { Problem } from '#main/engine/search/solver';
import { COST_UNIT, hazardCost, wallCost } from '#shared/game/rules';
import type { Cell } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import { ByteList } from '#shared/util/lists';
import { BackwardDijkstra, type Rates, TAKEN } from './backward-dijkstra';

/** `damage` is in units of `COST_UNIT`. */
export interface PricedRoute {
  readonly route: Route;
  readonly damage: number;
}

const UNREACHED = 2 ** 29 - 1;
/** The most that damage may add to a price. The rest of its 29 bits is left for steps. */
export const MAX_DAMAGE_PRICE = 2 ** 28;

/** For every cell, the lowest price of reaching a goal. */
export class PriceMap {
  rates: Rates = { perStep: 1, perDamage: 0 };
  /** Per cell: its price times 8, plus the direction onward. */
  private readonly prices: Int32Array;
  private readonly solids: Uint8Array;
  /** Scratch for Dijkstra's algorithm. */
  private readonly taken: Uint8Array;

  constructor(private readonly problem: Problem) {
    const { grid } = problem;
    this.prices = new Int32Array(grid.size);
    this.taken = new Uint8Array(grid.size);
    const solids = new Uint8Array(grid.size);
    for (let cell = 0; cell < solids.length; cell++) if (grid.isSolid(cell)) solids[cell] = TAKEN;
    this.solids = solids;
  }

  /** A lower bound on the cell's price. The search stops at the start, so no unreached cell is cheaper than that. */
  lowerBound(cell: Cell): number {
    return Math.min(this.prices[cell] >>> 3, this.prices[this.problem.from] >>> 3);
  }

  /** How many cells have a price. */
  countReached(): number {
    let reached = 0;
    for (let cell = 0; cell < this.prices.length; cell++) if (this.prices[cell] >>> 3 !== UNREACHED) reached++;
    return reached;
  }

  /** Fills the map, and returns the cheapest route unless it costs more than `ceiling`. */
  fill(rates: Rates, ceiling = UNREACHED - 1, recorder?: Recorder): PricedRoute | undefined {
    this.rates = rates;
    this.prices.fill(UNREACHED << 3);
    this.taken.set(this.solids);
    const reached = new BackwardDijkstra(this.problem, rates, this.taken, this.prices, recorder).run(ceiling);
    return reached ? this.followFrom(this.problem.from) : undefined;
  }

  private followFrom(from: Cell): PricedRoute {
    const { grid } = this.problem;
    const goals = new Set(this.problem.goals);
    const moves = new ByteList();
    let damage = 0;
    for (let cell = from; this.prices[cell] >>> 3 > 0 || !goals.has(cell); ) {
      const direction = this.prices[cell] & 7;
      const next = grid.neighbour(cell, direction);
      damage += (wallCost(grid.side(cell, direction)) + hazardCost(grid.hazardAt(next))) / COST_UNIT;
      moves.push(direction);
      cell = next;
    }
    return { route: new Route(from, moves.slice()), damage: damage };
  }
}
