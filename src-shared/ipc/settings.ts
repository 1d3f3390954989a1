import type { KeyBindings } from '../commands/commands';
import type { RuleSet } from '../game/rules';
import type { AnimalId } from '../modes/little/mode';
import type { Language } from '../text/languages';
import type { MazeChoices } from './maze-choices';

export const COLOUR_THEMES = ['dark', 'light', 'contrast'] as const;
export type Theme = (typeof COLOUR_THEMES)[number];

export interface Settings {
  readonly language: Language | 'system';
  readonly theme: Theme | 'system';
  /** False keeps every maze in the plain look. */
  readonly places: boolean;
  readonly sound: boolean;
  readonly fog: boolean;
  /** The keys that the player has changed, by command or direction. Null leaves one without a key. */
  readonly keys: KeyBindings;
  /** The rules that levels are played under. */
  readonly rules: RuleSet;
  readonly monsters: boolean;
  readonly animate: boolean;
  readonly minimap: boolean;
  readonly trail: boolean;
  readonly ghost: boolean;
  /** Whether level 1 still has the card with the goal, the prices and the way to the tutorial. */
  readonly invite: boolean;
  /** Whether Little ones was begun and not left, so that the program starts in it. */
  readonly inLittleOnes: boolean;
  /** The one that was chosen last in Little ones. */
  readonly animal: AnimalId;
  /** The solvers that are ticked in the solver panel. */
  readonly solvers: readonly string[];
  /** How the New maze dialog was left. */
  readonly newMaze: Partial<MazeChoices>;
  /** In CSS pixels. The page reports it, and the host opens the next window so. */
  readonly windowWidth: number;
  readonly windowHeight: number;
}

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  theme: 'dark',
  places: true,
  sound: true,
  fog: false,
  keys: {},
  rules: 'adventure',
  monsters: true,
  animate: true,
  minimap: true,
  trail: true,
  ghost: true,
  invite: true,
  inLittleOnes: false,
  animal: 'rabbit',
  solvers: ['bfs', 'dfs', 'optimal'],
  newMaze: {},
  windowWidth: 1280,
  windowHeight: 800,
};
