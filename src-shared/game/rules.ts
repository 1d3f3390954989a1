import { Hazard, Side } from '../grid/grid';

/** Raised whenever an old event log would play out differently. */
export const RULES_VERSION = 1;

export const RULE_SETS = ['adventure', 'classic'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const FULL_HEALTH = 100;
export const COST = { monster: 25, trap: 10, strongWall: 10, weakWall: 5 } as const;
/** Every cost is a multiple of this, which keeps the autopilot's search small. */
export const COST_UNIT = 5;

/** Keys and clicks walk at this one speed, so that their times can be compared. */
export const STEPS_PER_SECOND = 10;
/** A longer clicked walk is not previewed, and counts as assistance. */
export const MAX_UNAIDED_WALK = 50;

export function wallCost(side: Side): number {
  if (side === Side.Passage) return 0;
  if (side === Side.Sealed) return Number.POSITIVE_INFINITY;
  return side === Side.Weak ? COST.weakWall : COST.strongWall;
}

export function hazardCost(hazard: Hazard): number {
  if (hazard === Hazard.None) return 0;
  return hazard === Hazard.Monster ? COST.monster : COST.trap;
}
