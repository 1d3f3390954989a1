import { MAX_SEED_LENGTH } from '../../../src-shared/maze/limits';
import type { BookOrder, Sheet } from '../../../src-shared/print/book';
import { BOOK_LIMITS, MAZES_PER_PAGE, PAPERS } from '../../../src-shared/print/book';
import { t } from '../../../src-shared/text/translate';
import { UserError } from '../../../src-shared/text/user-error';
import { checkRecipe } from '../../engine/making/check-recipe';
import { makeShareCode } from '../share-code/share-code';
import { solutionOf } from '../solution';
import { drawPdf } from './draw-pdf';
import { Figure } from './figure';
import type { SheetItem } from './ink';
import { answersLine, caption, footer, heading, LEVELS, nameLine } from './page-labels';
import {
  ANSWER_ARRANGEMENTS,
  type Box,
  mazeBox,
  PAPER_SIZES,
  PUZZLE_ARRANGEMENTS,
  SMALLEST_CELL,
  slotsOf,
} from './page-layout';
import { cellIn, kindsOf, planIn, smallestCellOf } from './plans';
import { Puzzles } from './puzzles';
import { missingCharacters, tidy } from './typeface';

/** Nobody draws on an answer, so its crossings and stairs may be this much smaller. */
const ANSWER_SHARE = 0.8;

/** Pages count from 0. One past the end gives the last. Only the mazes on that page are made. */
export function bookPage(order: BookOrder, page: number): Sheet {
  const book = new Book(checkOrder(order));
  return book.sheet(Math.max(0, Math.min(book.pageCount - 1, Math.floor(page) || 0)));
}

/** The whole book as one vector PDF. */
export function makeBook(order: BookOrder, progress?: (fraction: number) => void): Uint8Array {
  const book = new Book(checkOrder(order));
  return drawPdf(book.sheets(progress), book.order.title);
}

class Book {
  readonly pageCount: number;
  private readonly puzzlePages: number;
  private readonly puzzleSlots: readonly Box[];
  private readonly answerSlots: readonly Box[];
  private readonly puzzles: Puzzles;

  constructor(readonly order: BookOrder) {
    const { paper, perPage, count, lastWidth, answers } = order;
    this.puzzleSlots = slotsOf(paper, PUZZLE_ARRANGEMENTS[perPage]);
    const dense = slotsOf(paper, ANSWER_ARRANGEMENTS[perPage]);
    const holdsAnswers = kindsOf(order).every((kind) => {
      const plan = planIn(mazeBox(this.puzzleSlots[0]), lastWidth, kind);
      return !(kind.weave ?? kind.floors) || cellIn(mazeBox(dense[0]), plan) >= ANSWER_SHARE * smallestCellOf(kind);
    });
    this.answerSlots = dense[0].width >= lastWidth * SMALLEST_CELL && holdsAnswers ? dense : this.puzzleSlots;
    this.puzzlePages = Math.ceil(count / perPage);
    this.pageCount = this.puzzlePages + (answers ? Math.ceil(count / this.answerSlots.length) : 0);
    this.puzzles = new Puzzles(order, mazeBox(this.puzzleSlots[0]));
  }

  *sheets(progress?: (fraction: number) => void): Iterable<Sheet> {
    for (let page = 0; page < this.pageCount; page++) {
      yield this.sheet(page);
      progress?.((page + 1) / this.pageCount);
    }
  }

  sheet(page: number): Sheet {
    const { paper, title, count } = this.order;
    const { pageCount } = this;
    const isAnswers = page >= this.puzzlePages;
    const slots = isAnswers ? this.answerSlots : this.puzzleSlots;
    const first = (isAnswers ? page - this.puzzlePages : page) * slots.length;
    const shown = slots.slice(0, count - first);
    const hasStairs = shown.some((_, at) => this.puzzles.get(first + at).recipe.floors);
    const items = [
      heading(paper, title),
      ...(isAnswers ? answersLine(paper) : nameLine(paper)),
      ...shown.flatMap((slot, at) => (isAnswers ? this.answer(first + at, slot) : this.puzzle(first + at, slot))),
      ...footer(paper, t('printing.page.number', { page: page + 1, pageCount }), hasStairs),
    ];
    return { ...PAPER_SIZES[paper], items, pageCount };
  }

  private puzzle(index: number, slot: Box): SheetItem[] {
    const { maze, recipe } = this.puzzles.get(index);
    const level = Math.min(LEVELS, 1 + Math.floor(LEVELS * this.puzzles.rank(index)));
    return [...caption(slot, index + 1, level, makeShareCode(recipe)), ...new Figure(maze, mazeBox(slot)).draw()];
  }

  private answer(index: number, slot: Box): SheetItem[] {
    const { maze } = this.puzzles.get(index);
    return [...caption(slot, index + 1), ...new Figure(maze, mazeBox(slot)).draw(solutionOf(maze))];
  }
}

/** Refuses a book that cannot be made or used. The title comes back as it will be printed. */
function checkOrder(order: BookOrder): BookOrder {
  const { count, paper, perPage, firstWidth, lastWidth, seed } = order;
  if (!isWithin(count, BOOK_LIMITS.count)) throw new UserError('book.badCount', { ...BOOK_LIMITS.count, value: count });
  if (!PAPERS.includes(paper)) throw new UserError('book.badPaper', { known: PAPERS.join(', '), value: paper });
  if (!MAZES_PER_PAGE.includes(perPage))
    throw new UserError('book.badPerPage', { known: MAZES_PER_PAGE.join(', '), value: perPage });
  for (const value of [firstWidth, lastWidth]) {
    if (!isWithin(value, BOOK_LIMITS.side)) throw new UserError('book.badWidth', { ...BOOK_LIMITS.side, value });
  }
  if (lastWidth < firstWidth) throw new UserError('book.shrinking', { firstWidth, lastWidth });
  checkKinds(order);
  if (seed.length === 0 || seed.length > MAX_SEED_LENGTH)
    throw new UserError('recipe.badSeed', { limit: MAX_SEED_LENGTH });
  const title = tidy(order.title) || t('printing.page.title');
  if ([...title].length > BOOK_LIMITS.titleLength)
    throw new UserError('book.longTitle', { limit: BOOK_LIMITS.titleLength });
  const characters = missingCharacters(title);
  if (characters) throw new UserError('book.missingCharacters', { characters });
  return { ...order, title };
}

function checkKinds(order: BookOrder): void {
  const { paper, perPage, firstWidth, lastWidth, generator = 'backtracker' } = order;
  const box = mazeBox(slotsOf(paper, PUZZLE_ARRANGEMENTS[perPage])[0]);
  const kinds = kindsOf(order);
  for (const kind of kinds) checkRecipe({ ...kind, generator, seed: 'any', width: 5, height: 5 });
  const limit = Math.floor(box.width / Math.max(...kinds.map(smallestCellOf)));
  if (lastWidth > limit) throw new UserError('book.tooFine', { perPage, limit, value: lastWidth });
  for (const kind of kinds) {
    if (kind.floors && cellIn(box, planIn(box, firstWidth, kind)) < smallestCellOf(kind))
      throw new UserError('book.tooManyFloors', { perPage, floors: kind.floors });
  }
}

function isWithin(value: number, { min, max }: { min: number; max: number }): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
