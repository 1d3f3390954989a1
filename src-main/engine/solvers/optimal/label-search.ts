import type { Recorder } from '#main/engine/recording/observers';
import type { Problem } from '#main/engine/search/solver';
import { COST, COST_UNIT, hazardCost } from '#shared/game/rules';
import { allDirections, firstDirection } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import { Mark } from '#shared/recording/recording';
import { WordList } from '#shared/util/lists';
import type { PriceMap } from './price-map';

export interface SearchLimits {
  readonly maxSteps: number;
  readonly maxLabels: number;
}

/** A front may hold this many words: 16 MiB. */
const MAX_FRONT = 2 ** 22;
const NEVER_REACHED = 0xffff;
const STRONG_TOLL = COST.strongWall / COST_UNIT;
const WEAK_TOLL = COST.weakWall / COST_UNIT;

/**
 * The exact search. A label is one way of reaching a cell. Labels spread step by step, and one is
 * kept only if it has paid less than every earlier label of its cell and can still finish in time.
 */
export class LabelSearch {
  /** How many distinct cells the last run reached. */
  visited = 0;
  /** Per label: the label before it, times 8, plus the direction of its last step. */
  private readonly labels = new WordList();
  private readonly leastPaid: Uint16Array;
  private readonly goals: ReadonlySet<number>;

  constructor(
    private readonly problem: Problem,
    private readonly prices: PriceMap,
    /** The most tolls that can be paid alive. */
    private readonly budget: number,
  ) {
    this.leastPaid = new Uint16Array(problem.grid.size);
    this.goals = new Set(problem.goals);
  }

  /** The best survivable route, if it has at most `maxSteps`. */
  run({ maxSteps, maxLabels }: SearchLimits, recorder?: Recorder): Route | 'none' | 'out-of-memory' {
    const { grid, from } = this.problem;
    this.leastPaid.fill(NEVER_REACHED)[from] = 0;
    this.visited = 1;
    recorder?.mark(from, Mark.Frontier);
    this.labels.length = 0;
    this.labels.push(0);
    // Three numbers per label: its cell, the tolls it has paid, and its index.
    let front = new WordList();
    let next = new WordList();
    front.append(Uint32Array.of(from, 0, 0));
    // The bound lets some longer routes through, but not always the best of them, so those must not win.
    for (let steps = 0; front.length > 0 && steps <= maxSteps; steps++) {
      const winner = this.siftFront(front);
      if (winner !== undefined) return this.retrace(winner, steps);
      // Checked beforehand, since a list that overshoots doubles.
      const mostToCome = (front.length / 3) * grid.degree;
      if (this.labels.length + mostToCome > maxLabels || mostToCome * 3 > MAX_FRONT) return 'out-of-memory';
      next.length = 0;
      this.expand(front, next, maxSteps - steps - 1, recorder);
      [front, next] = [next, front];
    }
    return 'none';
  }

  /**
   * Drops labels that a sibling has beaten, and returns the cheapest one on a goal. It must run before
   * the front spreads: after that, `leastPaid` also holds longer routes, which beat nobody.
   */
  private siftFront(front: WordList): number | undefined {
    const { items } = front;
    let kept = 0;
    let winner: number | undefined;
    let winnerPaid = NEVER_REACHED;
    for (let at = 0; at < front.length; at += 3) {
      const cell = items[at];
      const paid = items[at + 1];
      const label = items[at + 2];
      if (paid !== this.leastPaid[cell]) continue;
      if (paid < winnerPaid && this.prices.lowerBound(cell) === 0 && this.goals.has(cell)) {
        winner = label;
        winnerPaid = paid;
      }
      items[kept++] = cell;
      items[kept++] = paid;
      items[kept++] = label;
    }
    front.length = kept;
    return winner;
  }

  private expand(front: WordList, next: WordList, stepsLeft: number, recorder?: Recorder): void {
    const { prices, leastPaid, labels, budget } = this;
    const { perToll } = prices.rates;
    const { grid, wallsPassable } = this.problem;
    const passable = wallsPassable ? allDirections(grid) : 0;
    for (let at = 0; at < front.length; at += 3) {
      const cell = front.items[at];
      const open = grid.passages(cell);
      const weak = grid.weakWalls(cell);
      for (let ways = open | passable; ways; ways &= ways - 1) {
        const direction = firstDirection(ways);
        const target = grid.neighbour(cell, direction);
        // Arithmetic, since a branch on the kind of side would mispredict.
        const wall = WEAK_TOLL * ((weak >> direction) & 1) + STRONG_TOLL * ((~(open | weak) >> direction) & 1);
        const paid = front.items[at + 1] + wall + hazardCost(grid.hazardAt(target)) / COST_UNIT;
        if (paid > budget || paid >= leastPaid[target] || grid.isSolid(target)) continue;
        // Any way on has steps + perToll * tolls >= the bound, and tolls <= what is left of the budget.
        if (prices.lowerBound(target) - perToll * (budget - paid) > stepsLeft) continue;
        if (leastPaid[target] === NEVER_REACHED) this.visited++;
        recorder?.mark(target, Mark.Frontier);
        leastPaid[target] = paid;
        next.push(target);
        next.push(paid);
        next.push(labels.length);
        labels.push(front.items[at + 2] * 8 + direction);
      }
      recorder?.mark(cell, Mark.Visited);
      recorder?.step(cell);
    }
  }

  private retrace(last: number, steps: number): Route {
    const moves = new Uint8Array(steps);
    for (let label = last, step = steps - 1; step >= 0; step--) {
      moves[step] = this.labels.items[label] & 7;
      label = this.labels.items[label] >>> 3;
    }
    return new Route(this.problem.from, moves);
  }
}
