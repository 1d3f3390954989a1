import type { RuleSet } from '../game/rules';

export interface Settings {
  /** What the levels are played by. */
  readonly rules: RuleSet;
  readonly monsters: boolean;
  readonly animate: boolean;
  readonly minimap: boolean;
  readonly trail: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  rules: 'adventure',
  monsters: true,
  animate: true,
  minimap: true,
  trail: true,
};
