import { type Cell, type Direction, firstDirection, type Grid } from '../grid/grid';
import { Route } from '../grid/route';
import { FULL_HEALTH } from '../pieces/pieces';
import type { Conditions, Position } from '../pieces/position';
import { WordList } from '../util/lists';
import { COST_UNIT } from './rules';
import type { Run } from './run';
import { pushes, stepUnchecked, USUAL_PRICES } from './step';

export interface PlannedWalk {
  readonly route: Route;
  /** The sum of `damageOf` over the steps. */
  readonly knownDamage: number;
}

/* A cell's label holds the direction of the way back in its low three bits, then two flags, then the damage so far. */
const IN_FRONT = 8;
const SETTLED = 16;
const ONE_UNIT = 32;
const DAMAGE_BITS = 0xffe0;

/** The known cost of a step, or infinity if a piece forbids it. `step` counts the walk's steps from 0. */
export type DamageOf = (to: Cell, from: Cell, direction: Direction, step: number) => number;

/**
 * For a maze whose pieces act on each other. Each cell keeps the position in which the walk first reaches it, so gates
 * are judged as they will be by then. A push can only end a walk. No walk goes out of its way to fool a hunter, since
 * a click would then solve the puzzle.
 */
export function damageAmongPieces(conditions: Conditions, start: Position): DamageOf {
  type Arrivals = Map<Cell, { readonly damage: number; readonly position?: Position }>;
  let [front, next, frontStep]: [Arrivals, Arrivals, number] = [new Map(), new Map(), -1];
  return (to, from, direction, step) => {
    if (step !== frontStep) [front, next, frontStep] = [next, new Map(), step];
    const here = step === 0 ? { damage: 0, position: start } : front.get(from);
    const taken = here?.position && stepUnchecked(conditions, { ...here.position, health: FULL_HEALTH }, direction);
    if (!here || !taken) return Number.POSITIVE_INFINITY;
    const damage = here.damage + taken.damage;
    if (damage < (next.get(to)?.damage ?? Number.POSITIVE_INFINITY))
      next.set(to, { damage, position: pushes(taken) ? undefined : taken.after });
    return taken.damage;
  };
}

/** A label for each cell that the search has reached. */
interface Labels {
  get(cell: Cell): number | undefined;
  set(cell: Cell, label: number): unknown;
}

class LabelArray implements Labels {
  private readonly labels: Uint16Array;

  constructor(size: number) {
    this.labels = new Uint16Array(size);
  }

  get(cell: Cell): number {
    return this.labels[cell];
  }

  set(cell: Cell, label: number): void {
    this.labels[cell] = label;
  }
}

/**
 * Plans a clicked walk: the shortest way through no wall, with the least known damage among equals.
 * It is never told about hidden traps, so it cannot reveal one, and it keeps out of the fog.
 */
export class WalkPlanner {
  constructor(
    private readonly grid: Grid,
    private readonly damageOf: DamageOf,
    private readonly fog?: { covers(cell: Cell): boolean },
  ) {}

  /** A planner that knows only what the player sees. */
  static for(run: Run): WalkPlanner {
    const { position, conditions: known } = run.known;
    const conditions = { ...known, prices: USUAL_PRICES };
    if (run.maze.pieces.interact)
      return new WalkPlanner(run.shownGrid, damageAmongPieces(conditions, position), run.sight);
    const damageOf: DamageOf = (_, cell, direction, step) =>
      stepUnchecked(conditions, { ...position, cell, moves: position.moves + step }, direction)?.damage ??
      Number.POSITIVE_INFINITY;
    return new WalkPlanner(run.shownGrid, damageOf, run.sight);
  }

  /** Time and memory depend on `maxSteps`, not on the maze, which keeps a hover instant. */
  plan(from: Cell, to: Cell, maxSteps = Number.POSITIVE_INFINITY): PlannedWalk | undefined {
    const { grid } = this;
    if (!grid.isFloor(to) || grid.distance(from, to) > maxSteps) return undefined;
    const labels: Labels = Number.isFinite(maxSteps) ? new Map() : new LabelArray(grid.size);
    const labelOf = (cell: Cell): number => labels.get(cell) ?? 0;
    let front = new WordList();
    let next = new WordList();
    front.push(from);
    labels.set(from, IN_FRONT);
    let steps = 0;
    for (; !labelOf(to); steps++) {
      if (front.length === 0 || steps === maxSteps) return undefined;
      for (let at = 0; at < front.length; at++) labels.set(front.items[at], labelOf(front.items[at]) | SETTLED);
      next.length = 0;
      for (let at = 0; at < front.length; at++) this.spread(front.items[at], steps, labels, next);
      [front, next] = [next, front];
    }

    const moves = new Uint8Array(steps);
    for (let cell = to; steps > 0; ) {
      const back = labelOf(cell) & (IN_FRONT - 1);
      moves[--steps] = grid.back(cell, back);
      cell = grid.neighbour(cell, back);
    }
    return { route: new Route(from, moves), knownDamage: Math.floor(labelOf(to) / ONE_UNIT) * COST_UNIT };
  }

  private spread(cell: Cell, step: number, labels: Labels, next: WordList): void {
    const { grid } = this;
    const before = (labels.get(cell) ?? 0) & DAMAGE_BITS;
    for (let ways = grid.passages(cell); ways; ways &= ways - 1) {
      const direction = firstDirection(ways);
      const neighbour = grid.neighbour(cell, direction);
      const label = labels.get(neighbour) ?? 0;
      if (label & SETTLED || this.fog?.covers(neighbour)) continue;
      const met = before + (this.damageOf(neighbour, cell, direction, step) / COST_UNIT) * ONE_UNIT;
      if (met === Number.POSITIVE_INFINITY) continue;
      if (!label) next.push(neighbour);
      else if (met >= (label & DAMAGE_BITS)) continue;
      labels.set(neighbour, Math.min(met, DAMAGE_BITS) | IN_FRONT | grid.back(cell, direction));
    }
  }
}
