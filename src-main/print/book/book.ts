import type { BookOrder, Sheet, SheetItem } from '#shared/print/book';
import { clamp } from '#shared/util/numbers';
import { drawPdf } from '../pages/draw-pdf';
import { checkOrder } from './check-order';
import { guidePage, titlePage } from './front-pages';
import { Pagination } from './pagination';
import { kindOfMaze } from './plans';
import { forPress } from './press';
import { Slots } from './slots';

/** Pages count from 0. One past the end gives the last. Only the mazes on that page are made. */
export function bookPage(order: BookOrder, page: number): Sheet {
  const book = new Book(checkOrder(order));
  return book.sheet(clamp(Math.floor(page) || 0, 0, book.pageCount - 1));
}

/** The whole book as one vector PDF. */
export function makeBook(order: BookOrder, progress?: (fraction: number) => void): Uint8Array {
  const book = new Book(checkOrder(order));
  return drawPdf(book.sheets(progress), book.order.title, book.order.author);
}

class Book {
  readonly pageCount: number;
  private readonly pages: Pagination;
  private readonly slots: Slots;

  constructor(readonly order: BookOrder) {
    this.pages = Pagination.of(order);
    this.pageCount = this.pages.pageCount;
    this.slots = new Slots(order);
  }

  *sheets(progress?: (fraction: number) => void): Iterable<Sheet> {
    for (let page = 0; page < this.pageCount; page++) {
      yield this.sheet(page);
      progress?.((page + 1) / this.pageCount);
    }
  }

  sheet(page: number): Sheet {
    const { binding, pageCount } = this.pages;
    const { width, height } = binding.frameOf(page);
    const items = page < binding.frontPages ? this.front(page) : this.mazesOn(page);
    return { width, height, items: this.order.bound ? items.map(forPress) : items, pageCount };
  }

  private front(page: number): SheetItem[] {
    const { binding, mazes, kinds, entries, firstAnswerPage } = this.pages;
    const frame = binding.frameOf(page);
    const cast = this.slots.castOf(0);
    if (page === 0) return titlePage(this.order, frame, mazes, cast, entries.word);
    return guidePage(this.order, frame, {
      kinds: [...kinds, ...entries.own.map(({ maze }) => kindOfMaze(maze))],
      mazes,
      healthPuzzles: entries.own.filter(({ printAs }) => printAs === 'puzzle').length,
      cast,
      answersPage: this.order.answers ? firstAnswerPage + 1 : undefined,
    });
  }

  private mazesOn(page: number): SheetItem[] {
    const { binding, entries, pageCount } = this.pages;
    const { isAnswers, slots } = this.pages.contentsOf(page);
    if (slots.length === 0) return [];
    const hasStairs = slots.some(({ index }) => entries.get(index).maze.grid.build?.floors);
    return [
      ...binding.surround({ page, pageCount, isAnswers, hasStairs }),
      ...slots.flatMap(({ index, box }) => this.slots[isAnswers ? 'answer' : 'puzzle'](box, index, entries.get(index))),
    ];
  }
}
