import type { Observers } from '#main/engine/recording/observers';
import { BACK_LEGEND, type Problem, SEARCH_LEGEND, type SearchResult, Solver } from '#main/engine/search/solver';
import { COST_UNIT } from '#shared/game/rules';
import type { Route } from '#shared/grid/route';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { solveAmongPieces } from './among-pieces';
import type { Rates } from './backward-dijkstra';
import { LabelSearch, type SearchLimits } from './label-search';
import { PriceMap } from './price-map';
import { PriceTuner } from './price-tuner';

/** At four bytes a label, the exact search keeps at most 128 MiB of them. */
const MAX_LABELS = 2 ** 25;
/** A search of this many labels per cell takes about as long as filling the price map. */
const TRIAL_LABELS_PER_CELL = 1;
const DAMAGE_ONLY: Rates = { perStep: 0, perDamage: 1 };

/**
 * The autopilot: fewest steps among the routes that arrive alive, then least damage.
 *
 * That is a shortest path under a budget. Putting a price in steps on damage (a Lagrangian
 * relaxation) turns it into a plain shortest path, whose answer bounds the true one from below. The
 * exact search then skips whatever that bound rules out. The price decides only how fast it is.
 */
export class Optimal extends Solver {
  readonly id = 'optimal';
  readonly title = 'Autopilot';
  readonly summary = 'The provably shortest route that arrives alive, through walls where that pays.';
  readonly legend: readonly LegendEntry[] = [...SEARCH_LEGEND, ...BACK_LEGEND];
  override readonly mindsHealth = true;

  constructor(private readonly maxLabels = MAX_LABELS) {
    super();
  }

  /** A recording shows only the final search. Which one is final is known only afterwards, so it is run again. */
  protected run(problem: Problem, { progress, recorder }: Observers): SearchResult {
    if (problem.amongPieces) return solveAmongPieces(problem, problem.amongPieces, recorder);
    const budget = Math.floor((problem.health - 1) / COST_UNIT);
    const prices = new PriceMap(problem);
    const safest = prices.fill(DAMAGE_ONLY, budget);
    if (!safest) {
      if (recorder) prices.fill(DAMAGE_ONLY, budget, recorder);
      return { solution: undefined, visited: prices.countReached() };
    }

    const tuner = new PriceTuner(problem, prices, safest, budget);
    const search = new LabelSearch(problem, prices, budget);
    for (;;) {
      progress?.(tuner.progress);
      const fit = tuner.tryNextPrice();
      if (fit === 'poor') continue;
      // While a better price may exist, a search that grows too large is abandoned, and the next price is tried.
      const trialLabels = Math.min(this.maxLabels, TRIAL_LABELS_PER_CELL * problem.grid.area);
      const { found, limits } = widen(search, tuner, fit === 'final' ? this.maxLabels : trialLabels);
      if (!found && fit !== 'final') continue;
      if (recorder) search.run(limits, recorder);
      const solution = found ? { route: found } : { route: tuner.survivable, approximate: true };
      return { solution, visited: search.visited };
    }
  }
}

/** A tight limit on steps prunes most, so this begins near the lower bound and widens it. */
function widen(
  search: LabelSearch,
  { fewestPossible, survivable }: PriceTuner,
  maxLabels: number,
): { found?: Route; limits: SearchLimits } {
  const firstSlack = Math.ceil(Math.min((survivable.steps - fewestPossible) / 8, fewestPossible / 128));
  for (let slack = firstSlack; ; slack = Math.ceil(slack * 1.5) + 1) {
    const limits = { maxSteps: Math.min(fewestPossible + slack, survivable.steps), maxLabels };
    const found = search.run(limits);
    if (found === 'out-of-memory') return { limits };
    if (found !== 'none') return { found, limits };
  }
}
