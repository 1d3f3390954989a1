import { makeMaze } from '#main/engine/making/make-maze';
import { makeShareCode, shareCodeOf } from '#main/formats/share-code/share-code';
import { solutionOf } from '#main/formats/solution';
import { LETTER_ROWS } from '#shared/maze/dot-letters';
import { Maze, type MazeData } from '#shared/maze/maze';
import { sizeForText, textMask } from '#shared/maze/text-mask';
import type { PrintAs } from '#shared/print/print-as';
import { UserError } from '#shared/text/user-error';
import { parOf } from '../pages/answer';
import { LEVELS } from '../pages/page-labels';
import { type Box, SMALLEST_CELL } from '../pages/page-layout';
import { answerOf, hasMoreThanWalls, printAsOf } from '../pages/print-as';
import { withoutMissing } from '../pages/typeface';
import type { Entry, PrintedMaze } from './entry';
import { cellIn, kindOfMaze, smallestCellOf } from './plans';
import { Puzzles } from './puzzles';
import { Slots } from './slots';
import type { SizedOrder } from './widths';

/** In points. A piece in a smaller cell cannot be made out. */
const SMALLEST_WITH_PIECES = 8;
/** A stroke of fewer cells holds no maze, only a corridor. */
const LEAST_STROKE = 2;
/** In points. What the cells of a word aim at, where no age says. */
const WORD_CELL = 11;
/** A word leaves much of a page empty, so its letters grow up to so many times as tall. */
const WORD_STRETCH = 1.5;

/** The mazes of a book in their order: the word, the included ones, and those that the book makes. */
export class Entries {
  readonly word?: Maze;
  /** The word and the included ones. */
  readonly own: readonly PrintedMaze[];
  readonly puzzles: Puzzles;
  private readonly known = new Map<number, Entry>();

  constructor(
    private readonly order: SizedOrder,
    slot: Box,
  ) {
    const box = new Slots(order).wallsIn(slot);
    const { text, include = [] } = order;
    this.word = text === undefined ? undefined : wordMaze(text, order, box);
    const included = include.map((data, at) => naming(data, at, () => fitting(Maze.from(data), order, slot)));
    this.own = [...(this.word ? [{ maze: this.word, printAs: 'walls' } as const] : []), ...included];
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
    return { maze, printAs: 'walls', level, code: makeShareCode(recipe), answer: () => solutionOf(maze) };
  }

  /** It is solved at once, so that no book holds a maze without a way out, even if it has no answers. */
  private ownAt(index: number): Entry {
    const { maze, printAs } = this.own[index];
    return naming(maze.data, index - Number(this.word !== undefined), () => {
      const par = printAs === 'puzzle' ? parOf(maze) : undefined;
      const route = par?.route ?? answerOf(maze, printAs);
      const code = this.order.codes === false ? undefined : shareCodeOf(maze);
      return { maze, printAs, par, code, name: withoutMissing(maze.data.name ?? ''), answer: () => route };
    });
  }
}

/** How many times larger than the least its cells come out in that box. */
export function legibilityIn(box: Box, { maze, printAs }: PrintedMaze): number {
  const { width, height } = maze.grid;
  const kind = kindOfMaze(maze);
  const least = Math.max(printAs === 'walls' ? 0 : SMALLEST_WITH_PIECES, smallestCellOf(kind));
  return cellIn(box, { ...kind, width, height }) / least;
}

function fitting(maze: Maze, order: SizedOrder, slot: Box): PrintedMaze {
  const { width, height } = maze.grid;
  const tooFine = new UserError('book.ownTooFine', { width, height });
  // The whole slot is tried first, since what follows takes a search through what may be a huge maze.
  if (legibilityIn(slot, { maze, printAs: 'walls' }) < 1) throw tooFine;
  const printed = { maze, printAs: printAsInBook(maze, order.printAs) };
  if (legibilityIn(new Slots(order).wallsOf(printed, slot), printed) < 1) throw tooFine;
  return printed;
}

/** Unless it is told to, a book leaves nothing out: a level with its scattered hazards is a health puzzle there. */
function printAsInBook(maze: Maze, chosen?: PrintAs): PrintAs {
  if (!hasMoreThanWalls(maze)) return 'walls';
  const printAs = printAsOf(maze, chosen);
  return printAs === 'walls' && !chosen ? 'puzzle' : printAs;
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

/** Its cells suit the age, as far as whole cells to a stroke allow. */
function wordMaze(word: string, { lastWidth, seed, age, generator = 'backtracker' }: SizedOrder, box: Box): Maze {
  const dots = sizeForText(word, LETTER_ROWS);
  const dot = Math.min(box.width / dots.width, box.height / dots.height);
  const most = Math.floor(dot / SMALLEST_CELL);
  if (most < LEAST_STROKE) throw new UserError('book.longWord', { word });
  const cell = age ? box.width / lastWidth : WORD_CELL;
  const across = Math.min(most, Math.max(LEAST_STROKE, Math.round(dot / cell)));
  const down = Math.max(across, Math.floor(across * Math.min(WORD_STRETCH, box.height / dots.height / dot)));
  return makeMaze({ width: across * dots.width, height: down * dots.height, mask: textMask(word), generator, seed });
}
