import { GRID_KINDS } from '../grid/build';
import type { MazeData } from '../maze/maze';
import type { Language } from '../text/languages';
import type { PrintAs } from './print-as';

export const PAPERS = ['a4', 'letter', 'a5', '6x9', '8x10', '8.5x8.5'] as const;
export type Paper = (typeof PAPERS)[number];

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

/** Each is named after who sets out. */
export const STORIES = ['mouse', 'rocket', 'bee', 'rabbit', 'ship'] as const;
export type Story = (typeof STORIES)[number];
/** `mixed` takes the stories in turn. */
export const THEMES = ['none', ...STORIES, 'mixed'] as const;
export type Theme = (typeof THEMES)[number];

/** Opaque pixels, row by row: three bytes each, or one if it is grey. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly channels: 1 | 3;
  readonly samples: Uint8Array;
}

/** `mixed` takes the kinds in turn, with woven and many-floored squares among them. */
export const BOOK_GRIDS = [...GRID_KINDS, 'mixed'] as const;
export type BookGrid = (typeof BOOK_GRIDS)[number];

/** What the woven and the many-floored mazes of a mixed book have, unless the order says. */
export const MIXED = { weave: 60, floors: 2 } as const;

/** Everything that decides a puzzle book. */
export interface BookOrder {
  readonly title: string;
  /** For the title page of a bound book. */
  readonly author?: string;
  /** Of the mazes that the book makes itself. The word and the included ones come before them. */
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
  /** As in a recipe. In a mixed book, the last two go only to the mazes whose turn it is. */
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
  readonly theme?: Theme;
  /** Each takes the place of the theme's drawing at that end. */
  readonly startPicture?: Bitmap;
  readonly finishPicture?: Bitmap;
  /** A word in whose shape the first maze is made. */
  readonly text?: string;
  readonly include?: readonly MazeData[];
  /** Of the included mazes that hold more than walls. By default, what suits each. */
  readonly printAs?: PrintAs;
  /** Of the words on the page. In the browser host, main's language need not be the player's. */
  readonly language?: Language;
}

/** Lengths are in points from the page's top-left corner, and colours are `#rrggbb`. */
export interface SheetPath {
  readonly kind: 'path';
  /** As in SVG. Strokes have round ends and joins. */
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  /** The lengths of a dash and of the gap after it. */
  readonly dash?: readonly [number, number];
}

export interface SheetText {
  readonly kind: 'text';
  readonly text: string;
  /** Of the anchor, on the baseline. */
  readonly x: number;
  readonly y: number;
  readonly anchor: 'start' | 'middle' | 'end';
  readonly size: number;
  readonly bold?: boolean;
  readonly colour: string;
}

export interface SheetPicture {
  readonly kind: 'picture';
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly bitmap: Bitmap;
}

export type SheetItem = SheetPath | SheetText | SheetPicture;

/** One page, as both the PDF and the preview draw it. */
export interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly items: readonly SheetItem[];
  /** Of the whole book. */
  readonly pageCount: number;
}
