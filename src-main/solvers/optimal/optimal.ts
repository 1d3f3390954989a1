import { COST_UNIT } from '../../../src-shared/game/rules';
import type { LegendEntry } from '../../../src-shared/ipc/catalogue';
import type { Observers } from '../../recording/observers';
import { BaseSolver } from '../base-solver';
import { BACK_LEGEND, SEARCH_LEGEND } from '../legends';
import type { Outcome, Problem } from '../solver';
import { LabelSearch } from './label-search';
import { type PricedRoute, PriceMap, type Rates } from './price-map';
import { Tolls } from './tolls';

/** At four bytes a label, the exact search keeps at most 128 MiB of them. */
const MAX_LABELS = 2 ** 25;
const MAX_SURVEYS = 8;
const DAMAGE_ONLY: Rates = { perStep: 0, perToll: 1 };

/**
 * The autopilot: fewest steps among the routes that arrive alive, then least damage.
 *
 * That is a shortest path under a budget. Putting a price in steps on damage (a Lagrangian
 * relaxation) turns it into a plain shortest path, whose answer bounds the true one from below. The
 * exact search then skips whatever that bound rules out. The price decides only how fast it is.
 */
export class Optimal extends BaseSolver {
  readonly id = 'optimal';
  readonly title = 'Autopilot';
  readonly summary = 'The provably shortest route that arrives alive, through walls where that pays.';
  readonly legend: readonly LegendEntry[] = [...SEARCH_LEGEND, ...BACK_LEGEND];
  override readonly mindsHealth = true;

  constructor(private readonly maxLabels = MAX_LABELS) {
    super();
  }

  /** Only the deciding search is shown and counted. Which one that is turns out afterwards, so a recording repeats it. */
  protected run(problem: Problem, { progress, recorder }: Observers): Outcome {
    const budget = Math.floor((problem.health - 1) / COST_UNIT);
    const tolls = new Tolls(problem.grid, problem.wallsPassable);
    const prices = new PriceMap(problem, tolls);
    const safest = prices.survey(DAMAGE_ONLY, budget);
    if (!safest) {
      if (recorder) prices.survey(DAMAGE_ONLY, budget, recorder);
      return { solution: undefined, visited: prices.countReached() };
    }

    const survivable = tunePrices(prices, safest, budget, progress).route;
    const search = new LabelSearch(problem, tolls, prices, { budget, maxLabels: this.maxLabels });
    const fewestPossible = Math.max(0, prices.lowerBound(problem.from) - prices.rates.perToll * budget);
    // A tight limit on steps prunes most, so begin near the lower bound and widen it.
    for (let slack = Math.ceil((survivable.steps - fewestPossible) / 8); ; slack = slack * 2 + 1) {
      const maxSteps = Math.min(fewestPossible + slack, survivable.steps);
      const found = search.run(maxSteps);
      if (found === 'none') continue;
      if (recorder) search.run(maxSteps, recorder);
      const solution = found === 'out-of-memory' ? { route: survivable, approximate: true } : { route: found };
      return { solution, visited: search.visited };
    }
  }
}

/**
 * Looks for the price of damage that gives the tightest bound: the one at which a survivable route
 * and a deadly one cost the same. Returns the shortest survivable route met on the way.
 */
function tunePrices(
  prices: PriceMap,
  safest: PricedRoute,
  budget: number,
  progress: Observers['progress'],
): PricedRoute {
  let safe = safest;
  let deadly: PricedRoute | undefined;
  let perToll = 0;
  for (let surveys = 1; ; surveys++) {
    progress?.(surveys / (MAX_SURVEYS + 1));
    const cheapest = prices.survey({ perStep: 1, perToll }) ?? safe;
    if (cheapest.tolls > budget) deadly = cheapest;
    else if (cheapest.route.steps <= safe.route.steps) safe = cheapest;
    if (!deadly || surveys === MAX_SURVEYS) return safe;

    const balance = Math.ceil((safe.route.steps - deadly.route.steps) / (deadly.tolls - safe.tolls));
    // Prices are 32-bit, and the safest route's must fit.
    const next = Math.min(balance, Math.floor(2 ** 30 / (budget + 8)));
    if (next <= 0 || Math.abs(next - perToll) <= perToll / 8) return safe;
    perToll = next;
  }
}
