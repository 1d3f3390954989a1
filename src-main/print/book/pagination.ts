import type { Box } from '#shared/grid/geometry';
import type { BookEntry, BookOrder, PageContents } from '#shared/print/book';
import { UserError } from '#shared/text/user-error';
import {
  ANSWER_ARRANGEMENTS,
  inset,
  mazeBox,
  PUZZLE_ARRANGEMENTS,
  type SlotArrangement,
  SMALLEST_CELL,
  slotsOf,
} from '../pages/page-layout';
import { type BookBinding, bindingsFor, FEWEST_BOUND_PAGES } from './bindings';
import { BookMazes, legibilityIn } from './book-mazes';
import { cellSizeFor, type GridSpec, kindsOf, type SizedOrder, sized, smallestCellOf } from './maze-specs';
import { SlotPainter } from './slot-painter';

/** Nobody draws on an answer, so its cells need only this share of the smallest size. */
const ANSWER_SHARE = 0.8;
/** In points, about what the moves take under the answer to a puzzle. */
const MOVES_ROOM = 45;
/** In points, the smallest cell in the answer to a generated health puzzle. */
const SMALLEST_PUZZLE_ANSWER = 7;

interface AnswerPage {
  readonly arrangement: SlotArrangement;
  readonly mazes: number[];
}

export class Pagination {
  readonly bookMazes: BookMazes;
  readonly kinds: readonly GridSpec[];
  readonly entries: readonly BookEntry[];
  readonly mazes: number;
  readonly pageCount: number;
  /** From 0. */
  readonly firstAnswerPage: number;
  private readonly order: SizedOrder;
  private readonly answerPages: readonly AnswerPage[];

  private constructor(
    order: BookOrder,
    readonly binding: BookBinding,
    known?: BookMazes,
  ) {
    const arrangement = PUZZLE_ARRANGEMENTS[order.perPage];
    const [slot] = slotsOf(binding.frameOf(0), arrangement);
    const box = new SlotPainter(order).wallsIn(slot);
    this.order = sized(order, box);
    this.kinds = order.count > 0 ? kindsOf(order, box) : [];
    this.bookMazes = known ?? new BookMazes(this.order, slot);
    const unchanged = { length: order.count + this.bookMazes.own.length };
    this.entries = order.entries ?? Array.from(unchanged, (_, index) => ({ index }));
    this.mazes = this.entries.length;
    this.answerPages = order.answers ? this.arrangeAnswers() : [];
    this.firstAnswerPage = binding.frontPages + Math.ceil(this.mazes / order.perPage);
    this.pageCount = binding.paddedCount(this.firstAnswerPage + this.answerPages.length);
  }

  static of(order: BookOrder, known = order.entries && Pagination.mazesOf(order)): Pagination {
    const pages = Pagination.withMargins(order, known);
    if (order.bound) pages.checkThickness();
    return pages;
  }

  /** Mazes are sized for the unchanged book. Otherwise removing one could narrow the margins, and so change the rest. */
  static mazesOf(order: BookOrder): BookMazes {
    return Pagination.withMargins({ ...order, entries: undefined }).bookMazes;
  }

  /** The margins and the number of pages depend on each other, so this tries the margins from the narrowest up. */
  private static withMargins(order: BookOrder, known?: BookMazes): Pagination {
    const [thinnest, ...thicker] = bindingsFor(order);
    let pages = new Pagination(order, thinnest, known);
    for (const binding of thicker)
      if (pages.pageCount > pages.binding.mostPages) pages = new Pagination(order, binding, known);
    return pages;
  }

  /** The front pages have no slots, and nor has the blank page that makes the count even. */
  contentsOf(page: number): PageContents {
    const { perPage } = this.order;
    const frame = this.binding.frameOf(page);
    if (page < this.binding.frontPages) return { isAnswers: false, slots: [] };
    if (page < this.firstAnswerPage) {
      const first = (page - this.binding.frontPages) * perPage;
      const boxes = slotsOf(frame, PUZZLE_ARRANGEMENTS[perPage]).slice(0, this.mazes - first);
      return { isAnswers: false, slots: boxes.map((box, at) => ({ position: first + at, box })) };
    }
    const answers = this.answerPages.at(page - this.firstAnswerPage);
    if (!answers) return { isAnswers: true, slots: [] };
    const boxes = slotsOf(frame, answers.arrangement);
    return { isAnswers: true, slots: answers.mazes.map((position, at) => ({ position, box: boxes[at] })) };
  }

  /** Packs the answers densely. One whose cells would be too small goes on a separate page, at the size of its maze. */
  private arrangeAnswers(): AnswerPage[] {
    const [dense, roomy] = [ANSWER_ARRANGEMENTS[this.order.perPage], PUZZLE_ARRANGEMENTS[this.order.perPage]];
    const [denseSlot] = slotsOf(this.binding.frameOf(0), dense);
    const pages: AnswerPage[] = [];
    for (const [position, entry] of this.entries.entries()) {
      const arrangement = this.holdsAnswer(mazeBox(denseSlot), entry) ? dense : roomy;
      const last = pages.findLast((page) => page.arrangement === arrangement);
      if (last && last.mazes.length < arrangement[0] * arrangement[1]) last.mazes.push(position);
      else pages.push({ arrangement, mazes: [position] });
    }
    return pages;
  }

  private holdsAnswer(box: Box, entry: BookEntry): boolean {
    const { own, puzzles } = this.bookMazes;
    const printed = this.bookMazes.ownOf(entry);
    if (printed) {
      const room = printed.printAs === 'puzzle' ? inset(box, 0, MOVES_ROOM) : box;
      return legibilityIn(room, printed) >= ANSWER_SHARE;
    }
    if (puzzles) {
      const { side } = puzzles.specOf(entry.index - own.length);
      return Math.min(box.width, box.height - MOVES_ROOM) >= side * SMALLEST_PUZZLE_ANSWER;
    }
    const spec = this.bookMazes.specOf(entry.index - own.length);
    // A bound book has heavier walls and a grey solution, which need more room to be told apart.
    return (
      cellSizeFor(box, spec) >= Math.max(ANSWER_SHARE * smallestCellOf(spec), this.order.bound ? SMALLEST_CELL : 0)
    );
  }

  /** The number of pages for that many mazes, if all answers can be packed densely. */
  private fewestPagesFor(mazes: number): number {
    const { perPage, answers } = this.order;
    const [columns, rows] = ANSWER_ARRANGEMENTS[perPage];
    const answerPages = answers ? Math.ceil(mazes / (columns * rows)) : 0;
    return this.binding.paddedCount(this.binding.frontPages + Math.ceil(mazes / perPage) + answerPages);
  }

  private checkThickness(): void {
    if (this.pageCount >= FEWEST_BOUND_PAGES) return;
    let more = 1;
    while (this.fewestPagesFor(this.mazes + more) < FEWEST_BOUND_PAGES) more++;
    const mazes = this.order.count + more;
    throw new UserError('book.tooThin', { pages: this.pageCount, limit: FEWEST_BOUND_PAGES, mazes });
  }
}
