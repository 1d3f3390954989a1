import { checkSeed } from '#main/engine/making/check-recipe';
import { brightnessOf, hexOf, rgbOf } from '#shared/drawing/colour';
import { type Bitmap, type Graphic, INK } from '#shared/drawing/graphics';
import { checkArtCount } from '#shared/print/art-files';
import {
  BOOK_LIMITS,
  type BookEntry,
  type BookOrder,
  type BookOutline,
  hasScenes,
  MAZES_PER_PAGE,
  type PrintPage,
} from '#shared/print/book';
import { PAPERS } from '#shared/print/export-options';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { clamp, isWithin } from '#shared/util/numbers';
import { pdfFile } from '../backends/pdf';
import { missingCharacters, tidy } from '../pages/typeface';
import type { BookMazes } from './book-mazes';
import { guidePage, titlePage } from './front-pages';
import { AGE_PRESETS, kindOfMaze } from './maze-specs';
import { Pagination } from './pagination';
import { type BookPiece, checkPuzzleOrder } from './puzzles/book-puzzles';
import { PuzzlePainter } from './puzzles/puzzle-painter';
import { priceLine, rulesPage } from './puzzles/rules-page';
import { SlotPainter } from './slot-painter';

/** Makes one page, and only the mazes on it. Pages count from 0, and a number past the end gives the last page. */
export function bookPage(order: BookOrder, page: number): PrintPage {
  return new Book(checkOrder(order)).pageNear(page);
}

/** The whole book as one vector PDF. */
export function makeBook(order: BookOrder, progress?: (fraction: number) => void): Uint8Array {
  const book = new Book(checkOrder(order));
  return pdfFile(book.pages(progress), book.order.title, book.order.author);
}

/** The pages of an order that `checkOrder` has returned. */
export class Book {
  readonly pageCount: number;
  private readonly pagination: Pagination;
  private readonly painter: SlotPainter;

  /** `known` may come from a book that differs only in its entries, so that no maze is made twice. */
  constructor(
    readonly order: BookOrder,
    known?: BookMazes,
  ) {
    this.pagination = Pagination.of(order, known);
    this.pageCount = this.pagination.pageCount;
    this.painter = new SlotPainter(order);
  }

  get mazes(): BookMazes {
    return this.pagination.bookMazes;
  }

  /** The mazes that are printed, in their order. */
  get entries(): readonly BookEntry[] {
    return this.pagination.entries;
  }

  get outline(): BookOutline {
    const { width, height } = this.pagination.binding.frameOf(0);
    const pages = Array.from({ length: this.pageCount }, (_, page) => this.pagination.contentsOf(page));
    return { width, height, pages };
  }

  *pages(progress?: (fraction: number) => void): Iterable<PrintPage> {
    for (let page = 0; page < this.pageCount; page++) {
      yield this.page(page);
      progress?.((page + 1) / this.pageCount);
    }
  }

  pageNear(page: number): PrintPage {
    return this.page(clamp(Math.floor(page) || 0, 0, this.pageCount - 1));
  }

  page(page: number): PrintPage {
    const { binding, pageCount } = this.pagination;
    const { width, height } = binding.frameOf(page);
    const items = page < binding.frontPages ? this.front(page) : this.mazesOn(page);
    return { width, height, items: this.order.bound ? items.filter(isOpaque).map(inGreyscale) : items, pageCount };
  }

  private front(page: number): Graphic[] {
    const { binding, mazes, kinds, bookMazes, entries, firstAnswerPage } = this.pagination;
    const frame = binding.frameOf(page);
    const scene = bookMazes.scenes?.titleScene;
    const pictures = this.painter.picturesOf(0, scene);
    const answersPage = this.order.answers ? firstAnswerPage + 1 : undefined;
    if (page < binding.frontPages - 1)
      return titlePage(
        this.order,
        frame,
        mazes,
        pictures,
        bookMazes.puzzles?.sample().maze ?? bookMazes.word ?? bookMazes.scenes?.titleMaze(),
      );
    if (bookMazes.puzzles) {
      const facts = { page, pageCount: this.pageCount, isAnswers: false, hasStairs: false };
      return [...binding.headerAndFooter(facts), ...rulesPage(frame, this.piecesOf(entries), answersPage)];
    }
    const own = entries.flatMap((entry) => bookMazes.ownOf(entry) ?? []);
    return guidePage(this.order, frame, {
      kinds: [...kinds, ...own.map(({ maze }) => kindOfMaze(maze))],
      mazes,
      healthPuzzles: own.filter(({ printAs }) => printAs === 'puzzle').length,
      pictures,
      answersPage,
    });
  }

  private mazesOn(page: number): Graphic[] {
    const { binding, bookMazes, entries, pageCount } = this.pagination;
    const { isAnswers, slots } = this.pagination.contentsOf(page);
    if (slots.length === 0) return [];
    const hasStairs = slots.some(({ position }) => bookMazes.get(entries[position]).maze.grid.build?.floors);
    const pieces = isAnswers || hasStairs ? [] : this.piecesOf(slots.map(({ position }) => entries[position]));
    return [
      ...binding.headerAndFooter({ page, pageCount, isAnswers, hasStairs }),
      ...(pieces.length > 0 ? priceLine(binding.frameOf(page), pieces) : []),
      ...slots.flatMap(({ position, box }) => {
        const entry = entries[position];
        const [number, maze] = [position + 1, bookMazes.get(entry)];
        const painter = bookMazes.puzzles && !bookMazes.ownOf(entry) ? new PuzzlePainter(this.order) : this.painter;
        return isAnswers ? painter.answer(box, number, maze) : painter.puzzle(box, entry.index, number, maze);
      }),
    ];
  }

  /** The pieces of the generated health puzzles among those entries. A maze of the user's own explains its own. */
  private piecesOf(entries: readonly BookEntry[]): BookPiece[] {
    const { bookMazes } = this.pagination;
    const indices = entries.flatMap((entry) => (bookMazes.ownOf(entry) ? [] : entry.index - bookMazes.own.length));
    return bookMazes.puzzles?.piecesIn(indices) ?? [];
  }
}

/** Throws if the order is invalid. Otherwise returns it with its texts tidied and its theme decided. */
export function checkOrder(order: BookOrder): BookOrder {
  const { count, paper, perPage, firstWidth, lastWidth, seed, age, include = [] } = order;
  const text = tidy(order.text ?? '') || undefined;
  const counts = { ...BOOK_LIMITS.count, ...((text || include.length > 0) && { min: 0 }) };
  if (!isWithin(count, counts.min, counts.max)) throw new UserError('book.badCount', { ...counts, value: count });
  if (include.length > BOOK_LIMITS.included) throw new UserError('book.manyIncluded', { limit: BOOK_LIMITS.included });
  if (!PAPERS.includes(paper)) throw new UserError('book.badPaper', { known: PAPERS.join(', '), value: paper });
  if (!MAZES_PER_PAGE.includes(perPage))
    throw new UserError('book.badPerPage', { known: MAZES_PER_PAGE.join(', '), value: perPage });
  for (const value of [firstWidth, lastWidth]) {
    if (value !== undefined && !isWithin(value, BOOK_LIMITS.side.min, BOOK_LIMITS.side.max))
      throw new UserError('book.badWidth', { ...BOOK_LIMITS.side, value });
  }
  if (order.entries?.length === 0) throw new UserError('book.noEntries');
  checkArtCount(order.art?.length ?? 0);
  if (order.puzzles) checkPuzzleOrder(order);
  checkSeed(seed);
  const usualTitle = t(order.puzzles ? 'puzzleBook.title' : 'printing.page.title');
  const title = checkWords(order.title, 'book.longTitle', 'book.missingCharacters') || usualTitle;
  const author = checkWords(order.author ?? '', 'book.longAuthor', 'book.missingInAuthor');
  const hasOwnPicture = order.startPicture ?? order.finishPicture;
  // With six on a page, pictures would leave little of the mazes.
  const usualTheme = age ? AGE_PRESETS[age].theme : hasScenes(order) ? 'mixed' : 'none';
  const theme = order.theme ?? (!hasOwnPicture && perPage < 6 ? usualTheme : 'none');
  return { ...order, title, author, text, theme };
}

function checkWords(
  given: string,
  tooLong: 'book.longTitle' | 'book.longAuthor',
  unprintable: 'book.missingCharacters' | 'book.missingInAuthor',
): string {
  const words = tidy(given);
  if ([...words].length > BOOK_LIMITS.titleLength) throw new UserError(tooLong, { limit: BOOK_LIMITS.titleLength });
  const characters = missingCharacters(words);
  if (characters) throw new UserError(unprintable, { characters });
  return words;
}

/** The thinnest line that print on demand accepts, in points. */
const THINNEST_LINE = 0.75;
/** The PDF stores each bitmap object once, so all pages must get the same grey copy. */
const greyCopies = new WeakMap<Bitmap, Bitmap>();

/** Print on demand allows no transparency. In a figure, only shadows and highlights have any. */
function isOpaque(item: Graphic): boolean {
  return item.kind !== 'path' || item.opacity === undefined;
}

/** Prepares a graphic for print on demand, which has only black ink and loses thin lines. */
function inGreyscale(item: Graphic): Graphic {
  if (item.kind === 'picture') return { ...item, bitmap: greyBitmap(item.bitmap) };
  if (item.kind === 'group') return { ...item, items: item.items.map(inGreyscale) };
  if (item.kind === 'text') return { ...item, colour: greyOf(item.colour) };
  const { fill, stroke, width = 1 } = item;
  return {
    ...item,
    ...(fill && { fill: greyOf(fill) }),
    ...(stroke && { stroke: greyOf(stroke), width: Math.max(width, THINNEST_LINE) }),
  };
}

function greyOf(colour: string): string {
  // Anything short of full black is printed as a screen of dots, which frays thin lines.
  if (colour === INK.black) return '#000000';
  const grey = brightnessOf(rgbOf(colour));
  return hexOf([grey, grey, grey]);
}

function greyBitmap(bitmap: Bitmap): Bitmap {
  const { width, height, channels, samples } = bitmap;
  if (channels === 1) return bitmap;
  const copy = greyCopies.get(bitmap) ?? {
    ...{ width, height, channels: 1 },
    samples: new Uint8Array(width * height).map((_, pixel) => Math.round(brightnessOf(samples, 3 * pixel))),
  };
  greyCopies.set(bitmap, copy);
  return copy;
}
