import type { Bitmap, Graphic } from '../drawing/graphics';
import { GRADES } from '../game/puzzles';
import type { Dimensions } from '../grid/area';
import { GRID_KINDS } from '../grid/build';
import type { Box } from '../grid/geometry';
import type { MazeData } from '../maze/maze';
import type { Language } from '../text/languages';
import type { CoverOrder } from './cover';
import type { Paper, PrintAs } from './export-options';

export const MAZES_PER_PAGE = [1, 2, 4, 6] as const;
export type MazesPerPage = (typeof MAZES_PER_PAGE)[number];

export const BOOK_LIMITS = {
  count: { min: 1, max: 500 },
  side: { min: 4, max: 100 },
  titleLength: 80,
  included: 500,
  /** In pixels. A picture is printed at most an inch wide. */
  pictureSide: 400,
  /** How many pictures of the user's own a book takes, and the side in pixels at which each is kept. */
  art: { count: 100, side: 600 },
} as const;

export const AGES = ['3-5', '6-8', '9-12', 'teens', 'adults'] as const;
export type Age = (typeof AGES)[number];

/** With `pictures`, every maze has a figure and a story of its own. */
export const PRESETS = ['pictures'] as const;
export type BookPreset = (typeof PRESETS)[number];

/** Each story is named after its hero. */
export const STORIES = ['mouse', 'rocket', 'bee', 'rabbit', 'ship'] as const;
export type Story = (typeof STORIES)[number];
/** `mixed` takes the stories in turn. */
export const THEMES = ['none', ...STORIES, 'mixed'] as const;
export type BookTheme = (typeof THEMES)[number];

/** `mixed` takes the kinds in turn, with woven and many-floored squares among them. */
export const BOOK_GRIDS = [...GRID_KINDS, 'mixed'] as const;
export type BookGrid = (typeof BOOK_GRIDS)[number];

/** `mixed` runs from the easiest puzzles to the hardest. */
export const PUZZLE_GRADES = [...GRADES, 'mixed'] as const;
export type PuzzleGrade = (typeof PUZZLE_GRADES)[number];

/** The default weave and number of floors for those mazes of a mixed book that have them. */
export const MIXED = { weave: 60, floors: 2 } as const;

/** One maze of a book. Its size, story and pictures follow from `index`, so they stay with it wherever it is moved. */
export interface BookEntry {
  /** Its place in the unchanged book, from 0: the word, the included mazes, and then the generated ones. */
  readonly index: number;
  /** How often a generated maze, or the word, was exchanged for another of its kind. */
  readonly reroll?: number;
  /** A maze of the user's own that is printed instead. */
  readonly replacement?: MazeData;
}

/** Everything that decides a puzzle book. */
export interface BookOrder {
  readonly title: string;
  /** For the title page of a bound book. */
  readonly author?: string;
  /** The number of mazes that the book generates. The word and the included ones come before them. */
  readonly count: number;
  readonly paper: Paper;
  readonly perPage: MazesPerPage;
  /** An interior for print on demand, instead of loose worksheets. */
  readonly bound?: boolean;
  readonly cover?: CoverOrder;
  /** The book generates health puzzles of this grade instead of mazes. */
  readonly puzzles?: PuzzleGrade;
  /** Decides the difficulty, and the widths, grids and theme that the order leaves open. */
  readonly age?: Age;
  /** The width in cells of the first maze and of the last; by default to suit the page. Heights follow from the room. */
  readonly firstWidth?: number;
  readonly lastWidth?: number;
  readonly seed: string;
  /** As in a recipe. In a mixed book, `weave` and `floors` apply only to its woven and its many-floored mazes. */
  readonly grid?: BookGrid;
  readonly weave?: number;
  readonly floors?: number;
  /** A mix of generators if absent. */
  readonly generator?: string;
  /** Whether some of the mazes have shapes. */
  readonly shapes: boolean;
  readonly answers: boolean;
  /** These three are printed unless they are false. */
  readonly codes?: boolean;
  readonly dots?: boolean;
  readonly headings?: boolean;
  readonly theme?: BookTheme;
  readonly preset?: BookPreset;
  /**
   * The user's own pictures as small PNG files, for the figures and the ends. With a preset they come first and each
   * once. Without one they take turns through the whole book.
   */
  readonly art?: readonly Uint8Array[];
  /** Each takes the place of the theme's drawing at that end. */
  readonly startPicture?: Bitmap;
  readonly finishPicture?: Bitmap;
  /** A word in whose shape the first maze is made. */
  readonly text?: string;
  readonly include?: readonly MazeData[];
  /** The mazes that are printed, in their order. If absent, all are printed unchanged. */
  readonly entries?: readonly BookEntry[];
  /** Applies to the included mazes that hold more than walls. By default it is chosen to suit each. */
  readonly printAs?: PrintAs;
  /** The language of the printed words. In the browser host, main's language may differ from the player's. */
  readonly language?: Language;
}

/** The mazes on a page: for each its position in the book, from 0, and its room on the page. */
export interface PageContents {
  readonly isAnswers: boolean;
  readonly slots: readonly { readonly position: number; readonly box: Box }[];
}

/** What is on each page of a book. It is known without making any maze. */
export interface BookOutline extends Dimensions {
  readonly pages: readonly PageContents[];
}

/** Whether the generated mazes fill figures, be they ours or the user's. */
export function hasScenes({ preset, art = [] }: Pick<BookOrder, 'preset' | 'art'>): boolean {
  return preset !== undefined || art.length > 0;
}

/** One page, as both the PDF and the preview draw it. Lengths are in points. */
export interface PrintPage extends Dimensions {
  readonly items: readonly Graphic[];
  /** The number of pages in the whole book. */
  readonly pageCount: number;
}
