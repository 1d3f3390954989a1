import type { RuleSet } from '../game/rules';

export interface Settings {
  /** What the levels are played by. */
  readonly rules: RuleSet;
  readonly monsters: boolean;
  readonly animate: boolean;
  readonly minimap: boolean;
  readonly trail: boolean;
  readonly ghost: boolean;
  /** Those that are ticked in the solver panel. */
  readonly solvers: readonly string[];
  /** Empty until the player gives a name. */
  readonly player: string;
  /** In CSS pixels. The page reports it, and the host opens the next window so. */
  readonly windowWidth: number;
  readonly windowHeight: number;
}

export const DEFAULT_SETTINGS: Settings = {
  rules: 'adventure',
  monsters: true,
  animate: true,
  minimap: true,
  trail: true,
  ghost: true,
  solvers: ['bfs', 'dfs', 'optimal'],
  player: '',
  windowWidth: 1280,
  windowHeight: 800,
};
