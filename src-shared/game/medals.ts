import type { RuleSet } from './rules';
import type { Run } from './run';

/** On a small maze the quickest way is through the walls. These give the other ways a point. */
export const MEDALS = ['direct', 'healthy', 'noWalls'] as const;
export type Medal = (typeof MEDALS)[number];

/** In Classic, health and walls would be medals for nothing. */
export function medalsIn(rules: RuleSet): readonly Medal[] {
  return rules === 'classic' ? ['direct'] : MEDALS;
}

export const HEALTH_FOR_MEDAL = 50;
const DIRECT_PERCENT = 110;

export function stepsForMedal(shortestWalk: number): number {
  return Math.floor((shortestWalk * DIRECT_PERCENT) / 100);
}

/** `shortestWalk` is the steps of the shortest wall-free walk; where there is none, no run is longer than it. */
export function medalsOf(
  run: Pick<Run, 'steps' | 'health' | 'wallsPassed'>,
  shortestWalk: number | undefined,
): Medal[] {
  const earned: Record<Medal, boolean> = {
    direct: shortestWalk === undefined || run.steps <= stepsForMedal(shortestWalk),
    healthy: run.health >= HEALTH_FOR_MEDAL,
    noWalls: run.wallsPassed === 0,
  };
  return MEDALS.filter((medal) => earned[medal]);
}
