import type { Reach } from '#shared/game/fog';
import type { Prices } from '#shared/game/step';
import type { Cell } from '#shared/grid/grid';
import type { MazeLayout } from '#shared/maze/maze';

/** All that a relic can change on a floor. */
export interface Laws extends Omit<Prices, 'move'> {
  /** How many moves it lights. */
  readonly torch: number;
  /** In the dark, one move in so many costs a point of health. */
  readonly movesPerToll: number;
  readonly sightInLight: Reach;
  readonly sightInDark: Reach;
  /** Cells that are uncovered from the start. */
  readonly known: readonly Cell[];
}

export interface Relic {
  readonly id: string;
  /** These two are English. Other languages have them in their `registries.ts`. */
  readonly title: string;
  readonly summary: string;
  /** An SVG path, to be stroked in a square of 24. */
  readonly emblem: string;
  /** In gems. */
  readonly price: number;
  /** What it changes of the laws as they stand with the relics before it. */
  amend(laws: Laws, floor: MazeLayout): Partial<Laws>;
}
