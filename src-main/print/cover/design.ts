import type { Graphic } from '#shared/drawing/graphics';
import type { PrintPage } from '#shared/print/book';
import type { EndPictures } from '../book/end-pictures';
import type { BookMaze } from '../book/slot-painter';
import type { CoverWrap } from './wrap';

export interface CoverMaze extends BookMaze {
  readonly pictures?: EndPictures;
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
  /** A few of the easier ones, with those that make the best pictures first. */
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
