import type { Recipe } from '#shared/maze/recipe';
import { type Age, MIXED, type Theme } from '#shared/print/book';

type Range = readonly [first: number, last: number];

export interface Preset {
  /** The width of a cell in millimetres, with one maze on an A4 page. */
  readonly cells: Range;
  /** The ratings that are aimed at. */
  readonly scores: Range;
  /** Taken in turn. Their number is no multiple of three, so that the outlines do not always fall to the same one. */
  readonly kinds: readonly Pick<Recipe, 'grid' | 'weave' | 'floors'>[];
  readonly theme: Theme;
}

const SQUARE = {};
const HEX = { grid: 'hex' } as const;
const ROUND = { grid: 'polar' } as const;
const TRIANGLE = { grid: 'triangle' } as const;
const WOVEN = { weave: MIXED.weave };
const EVERY_KIND = [SQUARE, HEX, ROUND, WOVEN, TRIANGLE, { floors: MIXED.floors }, SQUARE];

export const PRESETS: Readonly<Record<Age, Preset>> = {
  '3-5': { cells: [30, 18], scores: [20, 38], kinds: [SQUARE, SQUARE, HEX, SQUARE, ROUND], theme: 'mixed' },
  '6-8': { cells: [17, 10], scores: [36, 54], kinds: [SQUARE, SQUARE, ROUND, HEX], theme: 'mixed' },
  '9-12': { cells: [10, 6.5], scores: [50, 66], kinds: [SQUARE, HEX, ROUND, WOVEN, TRIANGLE], theme: 'mixed' },
  teens: { cells: [7.5, 5], scores: [60, 78], kinds: EVERY_KIND, theme: 'none' },
  adults: { cells: [5.5, 3.3], scores: [68, 92], kinds: EVERY_KIND, theme: 'none' },
};
