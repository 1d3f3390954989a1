import type { Maze } from '../../../src-shared/maze/maze';
import type { BookOrder } from '../../../src-shared/print/book';
import { UserError } from '../../../src-shared/text/user-error';
import { hasPrices } from '../print/answer';
import {
  ANSWER_ARRANGEMENTS,
  type Arrangement,
  type Box,
  inset,
  mazeBox,
  PUZZLE_ARRANGEMENTS,
  SMALLEST_CELL,
  slotsOf,
} from '../print/page-layout';
import { type Binding, bindingsFor, FEWEST_BOUND_PAGES } from './bindings';
import { Entries, legibilityIn } from './entries';
import { cellIn, type Kind, kindsOf, planIn, smallestCellOf } from './plans';
import { Slots } from './slots';
import { type SizedOrder, sized } from './widths';

/** Nobody draws on an answer, so its crossings and stairs may be this much smaller. */
const ANSWER_SHARE = 0.8;
/** In points, about what the moves take under the answer to a puzzle. */
const MOVES_ROOM = 45;

/** What a page holds. `first` is the place in the book of the maze in its first slot. */
export interface Contents {
  readonly isAnswers: boolean;
  readonly first: number;
  readonly slots: readonly Box[];
}

/** Which maze goes where. */
export class Pagination {
  readonly entries: Entries;
  readonly kinds: readonly Kind[];
  readonly mazes: number;
  readonly pageCount: number;
  /** From 0. */
  readonly firstAnswerPage: number;
  private readonly order: SizedOrder;
  private readonly answers: Arrangement;

  private constructor(
    order: BookOrder,
    readonly binding: Binding,
  ) {
    const puzzles = PUZZLE_ARRANGEMENTS[order.perPage];
    const [slot] = slotsOf(binding.frameOf(0), puzzles);
    const box = new Slots(order).wallsIn(slot);
    this.order = sized(order, box);
    this.kinds = order.count > 0 ? kindsOf(order, box) : [];
    this.entries = new Entries(this.order, slot);
    this.mazes = order.count + this.entries.own.length;
    const dense = ANSWER_ARRANGEMENTS[order.perPage];
    this.answers = this.holdsAnswers(slotsOf(binding.frameOf(0), dense)[0], box) ? dense : puzzles;
    this.firstAnswerPage = binding.frontPages + Math.ceil(this.mazes / order.perPage);
    this.pageCount = this.pagesFor(this.mazes);
  }

  /** The margins follow from the number of pages, and that from the margins, so the narrowest that will do are found by trial. */
  static of(order: BookOrder): Pagination {
    const [thinnest, ...thicker] = bindingsFor(order);
    let pages = new Pagination(order, thinnest);
    for (const binding of thicker)
      if (pages.pageCount > pages.binding.mostPages) pages = new Pagination(order, binding);
    if (order.bound) pages.checkThickness();
    return pages;
  }

  /** For any page after the front ones. The page that makes the count even has no slots. */
  contentsOf(page: number): Contents {
    const isAnswers = page >= this.firstAnswerPage;
    const slots = slotsOf(
      this.binding.frameOf(page),
      isAnswers ? this.answers : PUZZLE_ARRANGEMENTS[this.order.perPage],
    );
    const first = (page - (isAnswers ? this.firstAnswerPage : this.binding.frontPages)) * slots.length;
    const left = isAnswers && !this.order.answers ? 0 : Math.max(0, this.mazes - first);
    return { isAnswers, first, slots: slots.slice(0, left) };
  }

  private pagesFor(mazes: number): number {
    const { perPage, answers } = this.order;
    const answerPages = answers ? Math.ceil(mazes / (this.answers[0] * this.answers[1])) : 0;
    return this.binding.filledUp(this.binding.frontPages + Math.ceil(mazes / perPage) + answerPages);
  }

  private holdsAnswers(slot: Box, puzzleBox: Box): boolean {
    const { lastWidth } = this.order;
    const box = mazeBox(slot);
    const holds = (kind: Kind): boolean =>
      slot.width >= lastWidth * SMALLEST_CELL &&
      (!(kind.weave ?? kind.floors) ||
        cellIn(box, planIn(puzzleBox, lastWidth, kind)) >= ANSWER_SHARE * smallestCellOf(kind));
    const isLegible = (maze: Maze): boolean =>
      legibilityIn(hasPrices(maze) ? inset(box, 0, MOVES_ROOM) : box, maze) >= ANSWER_SHARE;
    return this.kinds.every(holds) && this.entries.own.every((maze) => maze === this.entries.word || isLegible(maze));
  }

  private checkThickness(): void {
    if (this.pageCount >= FEWEST_BOUND_PAGES) return;
    let more = 1;
    while (this.pagesFor(this.mazes + more) < FEWEST_BOUND_PAGES) more++;
    throw new UserError('book.tooThin', {
      pages: this.pageCount,
      limit: FEWEST_BOUND_PAGES,
      mazes: this.order.count + more,
    });
  }
}
