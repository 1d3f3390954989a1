import type { Route } from '../../../src-shared/grid/route';
import { LETTER_ROWS } from '../../../src-shared/maze/dot-letters';
import { Maze, type MazeData } from '../../../src-shared/maze/maze';
import { sizeForText, textMask } from '../../../src-shared/maze/text-mask';
import { UserError } from '../../../src-shared/text/user-error';
import { makeMaze } from '../../engine/making/make-maze';
import { makeShareCode, shareCodeOf } from '../share-code/share-code';
import { solutionOf } from '../solution';
import { hasPrices, type Par, parOf } from './answer';
import { LEVELS } from './page-labels';
import { type Box, SMALLEST_CELL } from './page-layout';
import { cellIn, smallestCellOf } from './plans';
import { Puzzles } from './puzzles';
import { withoutMissing } from './typeface';
import type { SizedOrder } from './widths';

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

/** In points. A piece in a smaller cell cannot be made out. */
const SMALLEST_WITH_PIECES = 8;
/** A stroke of fewer cells holds no maze, only a corridor. */
const WORD_STROKE = { least: 2, usual: 3 } as const;

/** The mazes of a book in their order: the word, the included ones, and those that the book makes. */
export class Entries {
  readonly word?: Maze;
  /** The word and the included ones. */
  readonly own: readonly Maze[];
  private readonly puzzles: Puzzles;
  private readonly known = new Map<number, Entry>();

  constructor(
    private readonly order: SizedOrder,
    box: Box,
  ) {
    const { text, include = [] } = order;
    this.word = text === undefined ? undefined : wordMaze(text, order, box);
    const included = include.map((data, at) => naming(data, at, () => fitting(Maze.from(data), box)));
    this.own = [...(this.word ? [this.word] : []), ...included];
    this.puzzles = new Puzzles(order, box);
  }

  get(index: number): Entry {
    const entry =
      this.known.get(index) ?? (index < this.own.length ? this.ownAt(index) : this.madeAt(index - this.own.length));
    this.known.set(index, entry);
    return entry;
  }

  private madeAt(index: number): Entry {
    const { maze, recipe } = this.puzzles.get(index);
    const level = Math.min(LEVELS, 1 + Math.floor(LEVELS * this.puzzles.rank(index)));
    return { maze, level, code: makeShareCode(recipe), answer: () => solutionOf(maze) };
  }

  /** It is solved at once, so that no book holds a maze without a way out, even if it has no answers. */
  private ownAt(index: number): Entry {
    const maze = this.own[index];
    return naming(maze.data, index - Number(this.word !== undefined), () => {
      const par = hasPrices(maze) ? parOf(maze) : undefined;
      const route = par?.route ?? solutionOf(maze);
      const code = this.order.codes === false ? undefined : shareCodeOf(maze);
      return { maze, par, code, name: withoutMissing(maze.data.name ?? ''), answer: () => route };
    });
  }
}

/** How many times larger than the least its cells come out in that box. */
export function legibilityIn(box: Box, maze: Maze): number {
  const { width, height, build } = maze.grid;
  const kind = { grid: build?.kind, floors: build?.floors, weave: Number(build?.bridges?.flat().length ?? 0) };
  const share = cellIn(box, { ...kind, width, height });
  // Looking for pieces takes a pass over the cells, which a maze that is too large anyway need not wait for.
  const least = share >= SMALLEST_CELL && hasPrices(maze) ? SMALLEST_WITH_PIECES : 0;
  return share / Math.max(least, smallestCellOf(kind));
}

function fitting(maze: Maze, box: Box): Maze {
  const { width, height } = maze.grid;
  if (legibilityIn(box, maze) < 1) throw new UserError('book.ownTooFine', { width, height });
  return maze;
}

/** A refusal says which of the included mazes it is about. */
function naming<Value>({ name }: MazeData, at: number, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError('book.included', {
      which: name ? `${at + 1} (${withoutMissing(name)})` : at + 1,
      reason: error.message,
    });
  }
}

/** Its cells are as near to those of the book's first maze as whole cells to a stroke allow. */
function wordMaze(word: string, { firstWidth, seed, age, generator = 'backtracker' }: SizedOrder, box: Box): Maze {
  const dots = sizeForText(word, LETTER_ROWS);
  const dot = Math.min(box.width / dots.width, box.height / dots.height);
  const most = Math.floor(dot / SMALLEST_CELL);
  if (most < WORD_STROKE.least) throw new UserError('book.longWord', { word });
  const least = age === '3-5' || age === '6-8' ? WORD_STROKE.least : WORD_STROKE.usual;
  const stroke = Math.min(most, Math.max(least, Math.round((dot * firstWidth) / box.width)));
  return makeMaze({ ...sizeForText(word, stroke * LETTER_ROWS), mask: textMask(word), generator, seed });
}
