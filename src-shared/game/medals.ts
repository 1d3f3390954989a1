import type { RuleSet } from './rules';
import { stepsNearPar } from './rules';
import type { Run } from './run';

/** The two ways to play well. One run seldom earns the medals of both, since par nearly always passes walls. */
export const WAYS = ['onFoot', 'shortcuts'] as const;
export type Way = (typeof WAYS)[number];

export const MEDALS_OF_WAY = { onFoot: ['direct', 'healthy', 'noWalls'], shortcuts: ['nearPar'] } as const;
export type Medal = (typeof MEDALS_OF_WAY)[Way][number];
export const MEDALS: readonly Medal[] = WAYS.flatMap((way) => MEDALS_OF_WAY[way]);

/** In Classic, health and walls would be medals for nothing, and par is the shortest walk. */
export function medalsIn(rules: RuleSet): readonly Medal[] {
  return rules === 'classic' ? ['direct'] : MEDALS;
}

/** What a run's steps are measured against. */
export interface Targets {
  /** The steps of the shortest walk that passes no wall. Where there is none, no run is longer than it. */
  readonly shortestWalk?: number;
  /** Its medal is not given while it is unknown. */
  readonly par?: number;
}

export type MeasuredRun = Pick<Run, 'rules' | 'control' | 'steps' | 'health' | 'wallsPassed'>;

export const HEALTH_FOR_MEDAL = 50;
const DIRECT_PERCENT = 110;

export function stepsForDirect(shortestWalk: number): number {
  return Math.floor((shortestWalk * DIRECT_PERCENT) / 100);
}

/** Medals are never stored, so wins from before a medal existed have it too. An assisted run earns none. */
export function medalsOf(run: MeasuredRun, { shortestWalk, par }: Targets): Medal[] {
  if (run.control === 'assisted') return [];
  const earned: Record<Medal, boolean> = {
    direct: shortestWalk === undefined || run.steps <= stepsForDirect(shortestWalk),
    healthy: run.health >= HEALTH_FOR_MEDAL,
    noWalls: run.wallsPassed === 0,
    nearPar: par !== undefined && run.steps <= stepsNearPar(par),
  };
  return medalsIn(run.rules).filter((medal) => earned[medal]);
}

/** Each medal that any of these wins has. */
export function medalsAmong(wins: readonly { readonly medals: readonly Medal[] }[]): Medal[] {
  return MEDALS.filter((medal) => wins.some(({ medals }) => medals.includes(medal)));
}

/** As dots for a copied result, with a space between the two ways. */
export function medalsAsText(medals: readonly Medal[], rules: RuleSet): string {
  const dot = (medal: Medal): string => (medals.includes(medal) ? '●' : '○');
  return WAYS.map((way) => medalsOfWay(way, rules).map(dot).join(''))
    .join(' ')
    .trim();
}

export function medalsOfWay(way: Way, rules: RuleSet): Medal[] {
  return MEDALS_OF_WAY[way].filter((medal) => medalsIn(rules).includes(medal));
}
