import type { BookOrder } from '#shared/print/book';
import { UserError } from '#shared/text/user-error';
import {
  ANSWER_ARRANGEMENTS,
  type Arrangement,
  type Box,
  inset,
  mazeBox,
  PUZZLE_ARRANGEMENTS,
  SMALLEST_CELL,
  slotsOf,
} from '../pages/page-layout';
import { type Binding, bindingsFor, FEWEST_BOUND_PAGES } from './bindings';
import { Entries, legibilityIn } from './entries';
import { cellIn, type Kind, kindsOf, smallestCellOf } from './plans';
import { Slots } from './slots';
import { type SizedOrder, sized } from './widths';

/** Nobody draws on an answer, so its cells may be this much smaller. */
const ANSWER_SHARE = 0.8;
/** In points, about what the moves take under the answer to a puzzle. */
const MOVES_ROOM = 45;

/** What a page holds: for each maze its place in the book, and its room on the page. */
export interface Contents {
  readonly isAnswers: boolean;
  readonly slots: readonly { readonly index: number; readonly box: Box }[];
}

interface AnswerPage {
  readonly arrangement: Arrangement;
  readonly mazes: number[];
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
  private readonly answerPages: readonly AnswerPage[];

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
    this.answerPages = order.answers ? this.arrangeAnswers() : [];
    this.firstAnswerPage = binding.frontPages + Math.ceil(this.mazes / order.perPage);
    this.pageCount = binding.filledUp(this.firstAnswerPage + this.answerPages.length);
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
    const { perPage } = this.order;
    const frame = this.binding.frameOf(page);
    if (page < this.firstAnswerPage) {
      const first = (page - this.binding.frontPages) * perPage;
      const boxes = slotsOf(frame, PUZZLE_ARRANGEMENTS[perPage]).slice(0, this.mazes - first);
      return { isAnswers: false, slots: boxes.map((box, at) => ({ index: first + at, box })) };
    }
    const answers = this.answerPages.at(page - this.firstAnswerPage);
    if (!answers) return { isAnswers: true, slots: [] };
    const boxes = slotsOf(frame, answers.arrangement);
    return { isAnswers: true, slots: answers.mazes.map((index, at) => ({ index, box: boxes[at] })) };
  }

  /** Answers share pages. One that would then be too fine gets as much room as its maze had, and the others close up. */
  private arrangeAnswers(): AnswerPage[] {
    const [dense, roomy] = [ANSWER_ARRANGEMENTS[this.order.perPage], PUZZLE_ARRANGEMENTS[this.order.perPage]];
    const [denseSlot] = slotsOf(this.binding.frameOf(0), dense);
    const pages: AnswerPage[] = [];
    for (let index = 0; index < this.mazes; index++) {
      const arrangement = this.holdsAnswer(mazeBox(denseSlot), index) ? dense : roomy;
      const last = pages.findLast((page) => page.arrangement === arrangement);
      if (last && last.mazes.length < arrangement[0] * arrangement[1]) last.mazes.push(index);
      else pages.push({ arrangement, mazes: [index] });
    }
    return pages;
  }

  private holdsAnswer(box: Box, index: number): boolean {
    const { own, puzzles } = this.entries;
    if (index < own.length) {
      const room = own[index].printAs === 'puzzle' ? inset(box, 0, MOVES_ROOM) : box;
      return legibilityIn(room, own[index]) >= ANSWER_SHARE;
    }
    const plan = puzzles.planOf(index - own.length);
    // A bound book has heavier walls and a grey solution, which need more room to be told apart.
    return cellIn(box, plan) >= Math.max(ANSWER_SHARE * smallestCellOf(plan), this.order.bound ? SMALLEST_CELL : 0);
  }

  /** The pages of a book with so many mazes, if none of its answers is too fine to share a page. */
  private fewestPagesFor(mazes: number): number {
    const { perPage, answers } = this.order;
    const [columns, rows] = ANSWER_ARRANGEMENTS[perPage];
    const answerPages = answers ? Math.ceil(mazes / (columns * rows)) : 0;
    return this.binding.filledUp(this.binding.frontPages + Math.ceil(mazes / perPage) + answerPages);
  }

  private checkThickness(): void {
    if (this.pageCount >= FEWEST_BOUND_PAGES) return;
    let more = 1;
    while (this.fewestPagesFor(this.mazes + more) < FEWEST_BOUND_PAGES) more++;
    throw new UserError('book.tooThin', {
      pages: this.pageCount,
      limit: FEWEST_BOUND_PAGES,
      mazes: this.order.count + more,
    });
  }
}
