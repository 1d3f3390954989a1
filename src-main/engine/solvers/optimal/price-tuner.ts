import type { Problem } from '#main/engine/search/solver';
import type { Route } from '#shared/grid/route';
import { clamp } from '#shared/util/numbers';
import { MAX_DAMAGE_PRICE, type PricedRoute, type PriceMap } from './price-map';

const MAX_TRIES = 8;
/** Measured on the game's levels: the best price is about this share of the steps that a unit of damage could save. */
const FIRST_GUESS = 1 / 5;
/**
 * Also measured: the best price grows as a power of the damage taken. The exponent is higher the more that routes wind,
 * so it is lowest in a maze full of loops.
 */
const PRICE_POWER = { least: 0.3, perDetour: 0.22, most: 1.3 } as const;
/** A price is worth a search if its cheapest route uses a share of the budget in this range. */
const NEAR = { least: 0.57, most: 1.4 } as const;

/**
 * Looks for the price of damage that gives the tightest bound: the one at which the cheapest route
 * just uses up the budget. Each try fills the whole price map, so it guesses in order to need few.
 */
export class PriceTuner {
  private deadly: PricedRoute | undefined;
  /** Whether `safe` comes from a try that counted steps. */
  private safeIsPriced = false;
  private perDamage: number;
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
    this.perDamage = this.allowed((FIRST_GUESS * (safe.route.steps - this.direct)) / (budget + 1));
  }

  get progress(): number {
    return (this.tries + 1) / (MAX_TRIES + 2);
  }

  /** The shortest survivable route met so far. */
  get survivable(): Route {
    return this.safe.route;
  }

  /** A lower bound, from the last price tried, on the steps of any survivable route. */
  get fewestPossible(): number {
    return Math.max(0, this.prices.lowerBound(this.problem.from) - this.prices.rates.perDamage * this.budget);
  }

  /** Fills the map at the next price, and says how good its bound is. After 'final' there is nothing more to try. */
  tryNextPrice(): 'poor' | 'near' | 'final' {
    const { perDamage, budget } = this;
    const cheapest = this.prices.fill({ perStep: 1, perDamage }) ?? this.safe;
    const nothingGained = cheapest.route.steps >= this.safe.route.steps;
    if (cheapest.damage > budget) this.deadly = cheapest;
    else if (cheapest.route.steps <= this.safe.route.steps) {
      this.safe = cheapest;
      this.safeIsPriced = true;
    }
    const overspend = (cheapest.damage + 1) / (budget + 1);
    this.perDamage = this.allowed(this.nextPrice(overspend ** this.powerFor(cheapest.route), nothingGained));
    if (++this.tries === MAX_TRIES || this.perDamage === perDamage) return 'final';
    return overspend > NEAR.least && overspend < NEAR.most ? 'near' : 'poor';
  }

  private powerFor({ steps }: Route): number {
    const { least, perDetour, most } = PRICE_POWER;
    return clamp((perDetour * steps) / Math.max(1, this.direct), least, most);
  }

  private nextPrice(factor: number, nothingGained: boolean): number {
    const { safe, deadly, perDamage } = this;
    const scaled = perDamage * factor;
    if (!deadly) return nothingGained ? 0 : Math.floor(scaled);
    // At this price the two routes cost the same. Until `safe` counts steps it is too long, so the guess is capped.
    const balance = (safe.route.steps - deadly.route.steps) / (deadly.damage - safe.damage);
    return this.safeIsPriced || perDamage === 0 ? balance : Math.min(balance, scaled);
  }

  private allowed(price: number): number {
    return clamp(Math.ceil(price), 0, Math.floor(MAX_DAMAGE_PRICE / (this.budget + 8)));
  }
}
