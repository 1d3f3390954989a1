import type { RuleSet } from './rules';
import type { Run } from './run';

/** In a small maze the quickest way is through the walls. Medals reward other ways to play. */
export const MEDALS = ['direct', 'healthy', 'noWalls'] as const;
export type Medal = (typeof MEDALS)[number];

/** Classic has no health and no passing of walls, so every win would earn those two medals. */
export function medalsIn(rules: RuleSet): readonly Medal[] {
  return rules === 'classic' ? ['direct'] : MEDALS;
}

export const HEALTH_FOR_MEDAL = 50;
const DIRECT_PERCENT = 110;

export function stepsForMedal(shortestWalk: number): number {
  return Math.floor((shortestWalk * DIRECT_PERCENT) / 100);
}

/** `shortestWalk` is the length of the shortest walk through no wall. If there is none, every run counts as direct. */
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
