import type { ListPage, MazeId } from '../game/ids';
import type { OwnMaze } from '../print/arrangement';
import type { BookRequest } from './exchange';

export type BookId = string;

/** A kept book as a page last read or wrote it. */
export interface BookVersion {
  readonly id: BookId;
  readonly revision: number;
}

export interface BookRow {
  readonly id: BookId;
  readonly title: string;
  readonly mazes: number;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

/** The channels for kept books. Like the library, they belong to all players. */
export interface BooksContract {
  /** Makes a new book without `basis`, or if that book has since been changed in another window or deleted. */
  'book.save': { request: { basis?: BookVersion; order: BookRequest }; reply: BookVersion };
  'book.load': { request: { book: BookId }; reply: { version: BookVersion; order: BookRequest } };
  /** The latest first. */
  'book.list': { request: { offset: number }; reply: ListPage<BookRow> };
  /** Copies an open maze or a stored one, for a book to hold. */
  'book.copyMaze': { request: { maze: MazeId }; reply: OwnMaze };
}
