import { GRID_KINDS } from '../grid/build';
import type { Language } from '../text/languages';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

export const MAZES_PER_PAGE = [1, 2, 4, 6] as const;
export type MazesPerPage = (typeof MAZES_PER_PAGE)[number];

export const BOOK_LIMITS = { count: { min: 1, max: 500 }, side: { min: 4, max: 100 }, titleLength: 80 } as const;

/** `mixed` takes the kinds in turn, with woven and many-floored squares among them. */
export const BOOK_GRIDS = [...GRID_KINDS, 'mixed'] as const;
export type BookGrid = (typeof BOOK_GRIDS)[number];

/** What the woven and the many-floored mazes of a mixed book have, unless the order says. */
export const MIXED = { weave: 60, floors: 2 } as const;

/** Everything that decides a puzzle book. */
export interface BookOrder {
  readonly title: string;
  readonly count: number;
  readonly paper: Paper;
  readonly perPage: MazesPerPage;
  /** The width in cells of the first maze and of the last. Heights follow from the room on the page. */
  readonly firstWidth: number;
  readonly lastWidth: number;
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

/** One page, as both the PDF and the preview draw it. */
export interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly items: readonly (SheetPath | SheetText)[];
  /** Of the whole book. */
  readonly pageCount: number;
}
