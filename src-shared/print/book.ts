import type { Bitmap, Graphic } from '../drawing/graphics';
import type { Dimensions } from '../grid/area';
import { GRID_KINDS } from '../grid/build';
import type { MazeData } from '../maze/maze';
import type { Language } from '../text/languages';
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
} as const;

export const AGES = ['3-5', '6-8', '9-12', 'teens', 'adults'] as const;
export type Age = (typeof AGES)[number];

/** Each story is named after its hero. */
export const STORIES = ['mouse', 'rocket', 'bee', 'rabbit', 'ship'] as const;
export type Story = (typeof STORIES)[number];
/** `mixed` takes the stories in turn. */
export const THEMES = ['none', ...STORIES, 'mixed'] as const;
export type BookTheme = (typeof THEMES)[number];

/** `mixed` takes the kinds in turn, with woven and many-floored squares among them. */
export const BOOK_GRIDS = [...GRID_KINDS, 'mixed'] as const;
export type BookGrid = (typeof BOOK_GRIDS)[number];

/** The default weave and number of floors for those mazes of a mixed book that have them. */
export const MIXED = { weave: 60, floors: 2 } as const;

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
  /** Each takes the place of the theme's drawing at that end. */
  readonly startPicture?: Bitmap;
  readonly finishPicture?: Bitmap;
  /** A word in whose shape the first maze is made. */
  readonly text?: string;
  readonly include?: readonly MazeData[];
  /** Applies to the included mazes that hold more than walls. By default it is chosen to suit each. */
  readonly printAs?: PrintAs;
  /** The language of the printed words. In the browser host, main's language may differ from the player's. */
  readonly language?: Language;
}

/** One page, as both the PDF and the preview draw it. Lengths are in points. */
export interface PrintPage extends Dimensions {
  readonly items: readonly Graphic[];
  /** The number of pages in the whole book. */
  readonly pageCount: number;
}
