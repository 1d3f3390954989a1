import type { Route } from '../../../src-shared/grid/route';
import type { Maze } from '../../../src-shared/maze/maze';
import type { Par } from '../print/answer';

/** One maze of a book, with all that is printed about it. */
export interface Entry {
  readonly maze: Maze;
  readonly name?: string;
  readonly level?: number;
  readonly code?: string;
  /** Present if the maze is played with health and prices. */
  readonly par?: Par;
  answer(): Route;
}
