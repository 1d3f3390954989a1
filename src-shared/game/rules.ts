import { type Grid, Hazard, Side } from '../grid/grid';
import { type Route, WAIT } from '../grid/route';
import { MONSTER } from '../pieces/monster';
import { TRAP } from '../pieces/trap';

/** Raise this whenever an old event log would play out differently. */
export const RULES_VERSION = 1;

export const RULE_SETS = ['adventure', 'classic'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const COST = { monster: MONSTER.damage, trap: TRAP.damage, strongWall: 10, weakWall: 5 } as const;
/** Every cost is a multiple of this, which keeps the autopilot's search small. */
export const COST_UNIT = 5;

/** Keys and clicks walk at this one speed, so that their times can be compared. */
export const STEPS_PER_SECOND = 10;
/** A longer clicked walk is not previewed, and counts as assistance. */
export const MAX_UNAIDED_WALK = 50;

/** The most steps that are within a fifth of par. */
export function stepsNearPar(par: number): number {
  return par + Math.floor(par / 5);
}

export function wallCost(side: Side): number {
  if (side === Side.Passage) return 0;
  if (side === Side.Sealed) return Number.POSITIVE_INFINITY;
  return side === Side.Weak ? COST.weakWall : COST.strongWall;
}

export function hazardCost(hazard: Hazard): number {
  if (hazard === Hazard.None) return 0;
  return hazard === Hazard.Monster ? COST.monster : COST.trap;
}

/** The damage of a route's walls and hazards. It is a fast path for mazes in which no other pieces affect the route. */
export function routeDamage(grid: Grid, route: Route): number {
  const met = new Set<number>();
  let damage = 0;
  let cell = route.from;
  for (let step = 0; step < route.steps; step++) {
    const direction = route.directionAt(step);
    if (direction === WAIT) continue;
    damage += wallCost(grid.side(cell, direction));
    cell = grid.neighbour(cell, direction);
    const cost = hazardCost(grid.hazardAt(cell));
    if (cost > 0 && !met.has(cell)) {
      met.add(cell);
      damage += cost;
    }
  }
  return damage;
}
