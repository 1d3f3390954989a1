import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import type { PrintAs } from '#shared/print/print-as';
import type { Par } from '../pages/answer';

/** A maze, and the rules under which the book prints it. */
export interface PrintedMaze {
  readonly maze: Maze;
  readonly printAs: PrintAs;
}

/** One maze of a book, with all that is printed about it. */
export interface Entry extends PrintedMaze {
  readonly name?: string;
  readonly level?: number;
  readonly code?: string;
  /** Present for a health puzzle. */
  readonly par?: Par;
  answer(): Route;
}
