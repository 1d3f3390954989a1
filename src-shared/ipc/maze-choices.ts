import type { MonsterDensity } from '../game/levels';
import type { RuleSet } from '../game/rules';
import type { GridKind } from '../grid/build';
import type { Difficulty } from '../maze/analysis';
import type { ExitPlace, OptionValues } from '../maze/recipe';

export const SIZE_NAMES = ['tiny', 'small', 'medium', 'large'] as const;
export type SizeName = (typeof SIZE_NAMES)[number];

/** What the New maze dialog remembers between launches. */
export interface MazeChoices {
  readonly grid: GridKind;
  /** While the size has a name, the numbers follow the grid and the outline. */
  readonly size: SizeName | 'exact';
  readonly width: number;
  readonly height: number;
  /** Replaces the width and the height on a round grid. */
  readonly radius: number;
  /** Counts only on squares. */
  readonly weave: number;
  readonly floors: number;
  readonly generator: string;
  readonly options: OptionValues;
  /** Empty for a rectangle. */
  readonly mask: string;
  readonly loops: number;
  readonly exit: ExitPlace;
  readonly aim: Difficulty | 'any';
  /** Whether aiming may choose the loops and the exit, where those are at their defaults. */
  readonly aimFreely: boolean;
  readonly density: MonsterDensity;
  /** The rules chosen here, and the player's usual rules at that time. If the usual rules change later, they apply. */
  readonly rules: { readonly chosen: RuleSet; readonly usual: RuleSet } | null;
}
