import type { SightRange } from '#shared/game/fog';
import type { Cell } from '#shared/grid/grid';
import type { MazeLayout, Prices } from '#shared/pieces/position';

/** The prices and limits on a floor that a relic can change. */
export interface Laws extends Omit<Prices, 'move'> {
  /** How many moves the torch lights. */
  readonly torch: number;
  /** In the dark, one move in so many costs a point of health. */
  readonly movesPerToll: number;
  readonly sightInLight: SightRange;
  readonly sightInDark: SightRange;
  /** Cells that are uncovered from the start. */
  readonly known: readonly Cell[];
}

/** What a camp sells. */
export interface Ware {
  readonly id: string;
  /** These two are English. Other languages have them in their `registries.ts`. */
  readonly title: string;
  readonly summary: string;
  /** An SVG path, to be stroked in a square of 24. */
  readonly emblem: string;
  /** In gems. */
  readonly price: number;
}

export interface Relic extends Ware {
  /** Returns the laws that it changes. `laws` already includes the relics that were bought before it. */
  amend(laws: Laws, floor: MazeLayout): Partial<Laws>;
}
