import type { Emoji } from '#shared/drawing/emoji';
import type stories from '#shared/text/en/stories';

/** One page of a book of pictures: the figure that the maze fills, and a story with a picture at each end. */
export interface StockScene {
  readonly story: keyof typeof stories;
  readonly figure: Emoji;
  readonly start: Emoji;
  readonly finish: Emoji;
  /** The figure is a disc. It gets a round maze, with the finish in its middle. */
  readonly isRound?: boolean;
  /** The figure needs fine cells. Coarse ones would leave much of it empty, or make it a single corridor. */
  readonly isSlender?: boolean;
}
