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
const STRONG_DAMAGE = COST.strongWall / COST_UNIT;
const WEAK_DAMAGE = COST.weakWall / COST_UNIT;

/**
 * The exact search. A label is one route to a cell. Labels spread step by step, and one is kept only if it has less
 * damage than every earlier label of its cell, and can still reach a goal within the limit on steps.
 */
export class LabelSearch {
  /** How many distinct cells the last run reached. */
  visited = 0;
  /** Per label: the label before it, times 8, plus the direction of its last step. */
  private readonly labels = new WordList();
  private readonly leastDamage: Uint16Array;
  private readonly goals: ReadonlySet<number>;

  constructor(
    private readonly problem: Problem,
    private readonly prices: PriceMap,
    /** The most damage, in units of `COST_UNIT`, that the player survives. */
    private readonly budget: number,
  ) {
    this.leastDamage = new Uint16Array(problem.grid.size);
    this.goals = new Set(problem.goals);
  }

  /** The best survivable route, if it has at most `maxSteps`. */
  run({ maxSteps, maxLabels }: SearchLimits, recorder?: Recorder): Route | 'none' | 'out-of-memory' {
    const { grid, from } = this.problem;
    this.leastDamage.fill(NEVER_REACHED)[from] = 0;
    this.visited = 1;
    recorder?.mark(from, Mark.Frontier);
    this.labels.length = 0;
    this.labels.push(0);
    // Three numbers per label: its cell, its damage so far, and its index.
    let front = new WordList();
    let next = new WordList();
    front.append(Uint32Array.of(from, 0, 0));
    // Pruning keeps some routes longer than `maxSteps`, but not always the best ones, so those must not be returned.
    for (let steps = 0; front.length > 0 && steps <= maxSteps; steps++) {
      const winner = this.siftFront(front);
      if (winner !== undefined) return this.retrace(winner, steps);
      // This is checked before expanding, because a list that overflows doubles its memory.
      const mostToCome = (front.length / 3) * grid.degree;
      if (this.labels.length + mostToCome > maxLabels || mostToCome * 3 > MAX_FRONT) return 'out-of-memory';
      next.length = 0;
      this.expand(front, next, maxSteps - steps - 1, recorder);
      [front, next] = [next, front];
    }
    return 'none';
  }

  /**
   * Drops labels beaten by another of the same length, and returns the least damaged one on a goal. It must run before
   * `expand`, because afterwards `leastDamage` also includes longer routes.
   */
  private siftFront(front: WordList): number | undefined {
    const { items } = front;
    let kept = 0;
    let winner: number | undefined;
    let winnerDamage = NEVER_REACHED;
    for (let at = 0; at < front.length; at += 3) {
      const cell = items[at];
      const damage = items[at + 1];
      const label = items[at + 2];
      if (damage !== this.leastDamage[cell]) continue;
      if (damage < winnerDamage && this.prices.lowerBound(cell) === 0 && this.goals.has(cell)) {
        winner = label;
        winnerDamage = damage;
      }
      items[kept++] = cell;
      items[kept++] = damage;
      items[kept++] = label;
    }
    front.length = kept;
    return winner;
  }

  private expand(front: WordList, next: WordList, stepsLeft: number, recorder?: Recorder): void {
    const { prices, leastDamage, labels, budget } = this;
    const { perDamage } = prices.rates;
    const { grid, wallsPassable } = this.problem;
    const passable = wallsPassable ? allDirections(grid) : 0;
    for (let at = 0; at < front.length; at += 3) {
      const cell = front.items[at];
      const open = grid.passages(cell);
      const weak = grid.weakWalls(cell);
      for (let ways = open | passable; ways; ways &= ways - 1) {
        const direction = firstDirection(ways);
        const target = grid.neighbour(cell, direction);
        // Multiplying by bits avoids a hard-to-predict branch on the kind of wall.
        const wall = WEAK_DAMAGE * ((weak >> direction) & 1) + STRONG_DAMAGE * ((~(open | weak) >> direction) & 1);
        const damage = front.items[at + 1] + wall + hazardCost(grid.hazardAt(target)) / COST_UNIT;
        if (damage > budget || damage >= leastDamage[target] || grid.isSolid(target)) continue;
        // The rest of the route costs at least the bound, and its damage must fit the budget. That bounds its steps.
        if (prices.lowerBound(target) - perDamage * (budget - damage) > stepsLeft) continue;
        if (leastDamage[target] === NEVER_REACHED) this.visited++;
        recorder?.mark(target, Mark.Frontier);
        leastDamage[target] = damage;
        next.push(target);
        next.push(damage);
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
