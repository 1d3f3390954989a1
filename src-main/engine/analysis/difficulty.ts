import { DIFFICULTIES, type Difficulty, type Rating } from '../../../src-shared/maze/analysis';

/* The formula is explained in docs/making.md. It uses only arithmetic that is exact on every machine. */

export const BANDS: Readonly<Record<Difficulty, { readonly min: number; readonly max: number }>> = {
  easy: { min: 0, max: 33 },
  medium: { min: 34, max: 66 },
  hard: { min: 67, max: 100 },
};

/** How much likelier a wrong turn is tried first, for each cell by which it ends nearer to the exit than the right one. */
const LURE = 0.23;
/** Steps per cell that score 100. */
const FULL_EFFORT = 1.5;
const LEAK_WEIGHT = 0.02;

/** All that lies behind a wrong turn: the cells whose shortest way out leads back through it. */
export interface Branch {
  readonly cells: number;
  /** Ends of passages that are on no shortest way out. They let a walker move on without turning back. */
  readonly leaks: number;
}

/** The steps that a wrong turn is expected to waste. `advantage` runs from -2 to 2 cells. */
export function wastedSteps({ cells, leaks }: Branch, advantage: number): number {
  const chance = 0.5 + LURE * advantage;
  return (chance * 2 * cells) / Math.sqrt(1 + LEAK_WEIGHT * leaks);
}

export function rate(effort: number, cells: number): Rating {
  const score = Math.min(100, Math.round((100 * effort) / (FULL_EFFORT * cells)));
  return { score, band: DIFFICULTIES.find((band) => score <= BANDS[band].max) ?? 'hard' };
}
