import type { Recipe } from '#shared/maze/recipe';
import { type Age, type BookTheme, MIXED } from '#shared/print/book';

type FirstAndLast = readonly [first: number, last: number];

export interface AgePreset {
  /** The width of a cell in millimetres, with one maze on an A4 page. */
  readonly cells: FirstAndLast;
  /** The ratings that are aimed at. */
  readonly scores: FirstAndLast;
  /** These are used in turn. Every third maze has a shape, so their number must not be a multiple of three. */
  readonly kinds: readonly Pick<Recipe, 'grid' | 'weave' | 'floors'>[];
  readonly theme: BookTheme;
}

const SQUARE = {};
const HEX = { grid: 'hex' } as const;
const ROUND = { grid: 'polar' } as const;
const TRIANGLE = { grid: 'triangle' } as const;
const WOVEN = { weave: MIXED.weave };
const EVERY_KIND = [SQUARE, HEX, ROUND, WOVEN, TRIANGLE, { floors: MIXED.floors }, SQUARE];

export const AGE_PRESETS: Readonly<Record<Age, AgePreset>> = {
  '3-5': { cells: [30, 18], scores: [20, 38], kinds: [SQUARE, SQUARE, HEX, SQUARE, ROUND], theme: 'mixed' },
  '6-8': { cells: [17, 10], scores: [36, 54], kinds: [SQUARE, SQUARE, ROUND, HEX], theme: 'mixed' },
  '9-12': { cells: [10, 6.5], scores: [50, 66], kinds: [SQUARE, HEX, ROUND, WOVEN, TRIANGLE], theme: 'mixed' },
  teens: { cells: [7.5, 5], scores: [60, 78], kinds: EVERY_KIND, theme: 'none' },
  adults: { cells: [5.5, 3.3], scores: [68, 92], kinds: EVERY_KIND, theme: 'none' },
};
