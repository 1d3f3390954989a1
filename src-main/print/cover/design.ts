import type { Graphic } from '#shared/drawing/graphics';
import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import type { PrintPage } from '#shared/print/book';
import type { PrintAs } from '#shared/print/export-options';
import type { EndPictures } from '../book/end-pictures';
import type { CoverWrap } from './wrap';

/** One of the book's mazes. */
export interface CoverMaze {
  readonly maze: Maze;
  readonly printAs: PrintAs;
  readonly pictures?: EndPictures;
  answer(): Route;
}

/** What a cover can show of its book. */
export interface CoverContent {
  readonly title: string;
  readonly author?: string;
  /** How many mazes there are, and for whom if the book names an age. */
  readonly count: string;
  readonly readers?: string;
  /** The lines on the back. */
  readonly facts: readonly string[];
  /** A few from all through the book, with the best for a large picture first. A short book repeats some. */
  readonly mazes: readonly CoverMaze[];
  readonly pages: readonly PrintPage[];
}

/** The colours of the text on the back and the spine, and of the marks before its lines. */
export interface CoverInks {
  readonly text: string;
  readonly accent: string;
}

export interface CoverDesign {
  readonly inks: CoverInks;
  /** The ground of the whole wrap, and all that is on the front. */
  draw(wrap: CoverWrap, content: CoverContent): Graphic[];
}
