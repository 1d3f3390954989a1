import type { Graphic } from '#shared/drawing/graphics';
import type { BookOrder, PrintPage } from '#shared/print/book';
import { clamp } from '#shared/util/numbers';
import { pdfFile } from '../backends/pdf';
import { checkOrder } from './check-order';
import { guidePage, titlePage } from './front-pages';
import { inGreyscale } from './greyscale';
import { kindOfMaze } from './maze-specs';
import { Pagination } from './pagination';
import { SlotPainter } from './slot-painter';

/** Makes one page, and only the mazes on it. Pages count from 0, and a number past the end gives the last page. */
export function bookPage(order: BookOrder, page: number): PrintPage {
  const book = new Book(checkOrder(order));
  return book.page(clamp(Math.floor(page) || 0, 0, book.pageCount - 1));
}

/** The whole book as one vector PDF. */
export function makeBook(order: BookOrder, progress?: (fraction: number) => void): Uint8Array {
  const book = new Book(checkOrder(order));
  return pdfFile(book.pages(progress), book.order.title, book.order.author);
}

class Book {
  readonly pageCount: number;
  private readonly pagination: Pagination;
  private readonly painter: SlotPainter;

  constructor(readonly order: BookOrder) {
    this.pagination = Pagination.of(order);
    this.pageCount = this.pagination.pageCount;
    this.painter = new SlotPainter(order);
  }

  *pages(progress?: (fraction: number) => void): Iterable<PrintPage> {
    for (let page = 0; page < this.pageCount; page++) {
      yield this.page(page);
      progress?.((page + 1) / this.pageCount);
    }
  }

  page(page: number): PrintPage {
    const { binding, pageCount } = this.pagination;
    const { width, height } = binding.frameOf(page);
    const items = page < binding.frontPages ? this.front(page) : this.mazesOn(page);
    return { width, height, items: this.order.bound ? items.map(inGreyscale) : items, pageCount };
  }

  private front(page: number): Graphic[] {
    const { binding, mazes, kinds, bookMazes, firstAnswerPage } = this.pagination;
    const frame = binding.frameOf(page);
    const pictures = this.painter.picturesOf(0);
    if (page === 0) return titlePage(this.order, frame, mazes, pictures, bookMazes.word);
    return guidePage(this.order, frame, {
      kinds: [...kinds, ...bookMazes.own.map(({ maze }) => kindOfMaze(maze))],
      mazes,
      healthPuzzles: bookMazes.own.filter(({ printAs }) => printAs === 'puzzle').length,
      pictures,
      answersPage: this.order.answers ? firstAnswerPage + 1 : undefined,
    });
  }

  private mazesOn(page: number): Graphic[] {
    const { binding, bookMazes, pageCount } = this.pagination;
    const { isAnswers, slots } = this.pagination.contentsOf(page);
    if (slots.length === 0) return [];
    const hasStairs = slots.some(({ index }) => bookMazes.get(index).maze.grid.build?.floors);
    return [
      ...binding.headerAndFooter({ page, pageCount, isAnswers, hasStairs }),
      ...slots.flatMap(({ index, box }) =>
        this.painter[isAnswers ? 'answer' : 'puzzle'](box, index, bookMazes.get(index)),
      ),
    ];
  }
}
