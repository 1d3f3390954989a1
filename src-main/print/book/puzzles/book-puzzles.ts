import { findPuzzles, type PuzzleSpec } from '#main/engine/puzzles/find-puzzle';
import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import { KEY } from '#shared/pieces/key';
import type { PieceKind } from '#shared/pieces/kind';
import { MONSTER } from '#shared/pieces/monster';
import { POTION } from '#shared/pieces/potion';
import { TRAP } from '#shared/pieces/trap';
import type { BookOrder, PuzzleGrade } from '#shared/print/book';
import { UserError } from '#shared/text/user-error';
import { type ParRoute, parAlong } from '../../answers';
import { DIFFICULTY_DOTS } from '../../pages/page-labels';

/* Never change these tables or the seeds below: kept books would get different puzzles. */

/** The par of a book's first puzzle and of its last. */
const PARS: Readonly<Record<PuzzleGrade, readonly [number, number]>> = {
  easy: [8, 14],
  medium: [15, 21],
  hard: [22, 28],
  mixed: [8, 28],
};
/** The board for each par. No piece moves, because a pencil could not follow it. */
const BOARDS: readonly PuzzleSpec[] = [
  { par: [8, 10], side: 5, health: 25, monsters: 1, keys: 1 },
  { par: [11, 12], side: 5, health: 25, monsters: 1, traps: 2, keys: 1 },
  { par: [13, 14], side: 6, health: 30, monsters: 1, traps: 2, keys: 1 },
  { par: [15, 17], side: 6, health: 30, monsters: 1, traps: 2, potions: 1, keys: 2 },
  { par: [18, 21], side: 7, health: 35, monsters: 2, traps: 2, potions: 1, keys: 2 },
  { par: [22, 25], side: 8, health: 35, monsters: 2, traps: 3, potions: 1, keys: 3 },
  { par: [26, 28], side: 9, health: 35, monsters: 3, traps: 3, potions: 2, keys: 3 },
];
/** It has only those pieces that every board has. */
const EXAMPLE: PuzzleSpec = { par: [7, 7], side: 4, health: 20, monsters: 1, keys: 1 };

export interface BookPiece {
  readonly name: 'monster' | 'trap' | 'potion' | 'key';
  readonly kind: PieceKind;
}

const PIECES: readonly BookPiece[] = [
  { name: 'monster', kind: MONSTER },
  { name: 'trap', kind: TRAP },
  { name: 'potion', kind: POTION },
  { name: 'key', kind: KEY },
];

export interface HealthPuzzle {
  readonly maze: Maze;
  readonly printAs: 'puzzle';
  readonly par: ParRoute;
  readonly level?: number;
  answer(): Route;
}

/** The health puzzles of a book. Each depends only on the order and its number, so one page can be made alone. */
export class BookPuzzles {
  constructor(
    private readonly grade: PuzzleGrade,
    private readonly order: Pick<BookOrder, 'count' | 'seed'>,
  ) {}

  /** The board and the par of a puzzle, without making it. */
  specOf(index: number): PuzzleSpec {
    const [first, last] = PARS[this.grade];
    const par = Math.round(first + ((last - first) * index) / Math.max(1, this.order.count - 1));
    return { ...(BOARDS.find((board) => par <= board.par[1]) as PuzzleSpec), par: [par, par] };
  }

  /** Even the smallest board can come out in over 10^15 ways, so two seeds never give the same puzzle. */
  get(index: number, reroll = 0): HealthPuzzle {
    const spec = this.specOf(index);
    const [least, most] = PARS.mixed;
    const level = 1 + Math.floor((DIFFICULTY_DOTS * (spec.par[0] - least)) / (most - least + 1));
    return { ...provenPuzzle(spec, `book:${index}/${reroll}:${this.order.seed}`), level };
  }

  /** One that is on no other page, for the title page. */
  sample(): HealthPuzzle {
    return provenPuzzle(this.specOf(this.order.count / 2), `title:${this.order.seed}`);
  }

  /** The kinds of pieces in the puzzles with those numbers. */
  piecesIn(indices: readonly number[]): BookPiece[] {
    return PIECES.filter(({ name }) => indices.some((index) => this.specOf(index)[`${name}s`]));
  }
}

/** The puzzle that the page of rules solves. With this seed, its route passes one wall of each kind. */
export function examplePuzzle(): HealthPuzzle {
  return provenPuzzle(EXAMPLE, 'example-6');
}

function provenPuzzle(spec: PuzzleSpec, seed: string): HealthPuzzle {
  const { maze, appraisal } = findPuzzles(spec, seed).next().value;
  const route = appraisal.proof.route as Route;
  return { maze, printAs: 'puzzle', par: parAlong(maze, route), answer: () => route };
}

/** Refuses the choices that only shape or decorate ordinary mazes, and names them by their flags. */
export function checkPuzzleOrder(order: BookOrder): void {
  const given = Object.entries({
    '--age': order.age,
    '--preset': order.preset,
    '--art': order.art?.at(0),
    '--theme': order.theme === 'none' ? undefined : order.theme,
    '--start-picture': order.startPicture,
    '--finish-picture': order.finishPicture,
    '--text': order.text?.trim() || undefined,
    '--first-width': order.firstWidth,
    '--last-width': order.lastWidth,
    '--grid': order.grid === 'square' ? undefined : order.grid,
    '--weave': order.weave || undefined,
    '--floors': order.floors === 1 ? undefined : order.floors,
    '--generator': order.generator,
  }).flatMap(([flag, value]) => (value === undefined ? [] : flag));
  if (given.length > 0) throw new UserError('book.notWithPuzzles', { flags: given.join(', ') });
  if (order.count === 0) throw new UserError('book.noPuzzles');
}
