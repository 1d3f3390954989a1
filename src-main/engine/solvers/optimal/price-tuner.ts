import type { Problem } from '#main/engine/search/solver';
import type { Route } from '#shared/grid/route';
import { MAX_TOLL_PRICE, type PricedRoute, type PriceMap } from './price-map';

const MAX_TRIES = 8;
/** Measured on the game's levels: the best price is about this share of the detour that a toll could save. */
const FIRST_GUESS = 1 / 5;
/**
 * Also measured: the best price goes with a power of the tolls paid. That power grows with how far routes stray from a
 * straight line, from a maze full of loops to one without any.
 */
const PRICE_POWER = { least: 0.3, perDetour: 0.22, most: 1.3 } as const;
/** A price is worth a search when its cheapest route pays a share of the budget between these. */
const NEAR = { least: 0.57, most: 1.4 } as const;

/**
 * Looks for the price of damage that gives the tightest bound: the one at which the cheapest route
 * just uses up the budget. Each try fills the whole price map, so it guesses in order to need few.
 */
export class PriceTuner {
  private deadly: PricedRoute | undefined;
  /** Whether `safe` comes from a try that counted steps. */
  private safeIsPriced = false;
  private perToll: number;
  private tries = 0;
  /** The steps to the nearest goal if there were no walls. */
  private readonly direct: number;

  constructor(
    private readonly problem: Problem,
    private readonly prices: PriceMap,
    private safe: PricedRoute,
    private readonly budget: number,
  ) {
    const { grid, from, goals } = problem;
    this.direct = goals.reduce((least, goal) => Math.min(least, grid.distance(from, goal)), safe.route.steps);
    this.perToll = this.allowed((FIRST_GUESS * (safe.route.steps - this.direct)) / (budget + 1));
  }

  get progress(): number {
    return (this.tries + 1) / (MAX_TRIES + 2);
  }

  /** The shortest survivable route met so far. */
  get survivable(): Route {
    return this.safe.route;
  }

  /** No survivable route has fewer steps, by the last try. */
  get fewestPossible(): number {
    return Math.max(0, this.prices.lowerBound(this.problem.from) - this.prices.rates.perToll * this.budget);
  }

  /** Fills the map at the next price, and says how good its bound is. After 'final' there is nothing more to try. */
  tryNextPrice(): 'poor' | 'near' | 'final' {
    const { perToll, budget } = this;
    const cheapest = this.prices.fill({ perStep: 1, perToll }) ?? this.safe;
    const nothingGained = cheapest.route.steps >= this.safe.route.steps;
    if (cheapest.tolls > budget) this.deadly = cheapest;
    else if (cheapest.route.steps <= this.safe.route.steps) {
      this.safe = cheapest;
      this.safeIsPriced = true;
    }
    const overspend = (cheapest.tolls + 1) / (budget + 1);
    this.perToll = this.allowed(this.nextPrice(overspend ** this.powerFor(cheapest.route), nothingGained));
    if (++this.tries === MAX_TRIES || this.perToll === perToll) return 'final';
    return overspend > NEAR.least && overspend < NEAR.most ? 'near' : 'poor';
  }

  private powerFor({ steps }: Route): number {
    const { least, perDetour, most } = PRICE_POWER;
    return Math.max(least, Math.min(most, (perDetour * steps) / Math.max(1, this.direct)));
  }

  private nextPrice(factor: number, nothingGained: boolean): number {
    const { safe, deadly, perToll } = this;
    const scaled = perToll * factor;
    if (!deadly) return nothingGained ? 0 : Math.floor(scaled);
    // The price at which the two routes cost the same. The safest route is too roundabout to go by alone.
    const balance = (safe.route.steps - deadly.route.steps) / (deadly.tolls - safe.tolls);
    return this.safeIsPriced || perToll === 0 ? balance : Math.min(balance, scaled);
  }

  private allowed(price: number): number {
    return Math.max(0, Math.min(Math.ceil(price), Math.floor(MAX_TOLL_PRICE / (this.budget + 8))));
  }
}
