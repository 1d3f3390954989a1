import { printable } from '#main/formats/printable';
import type { ParsedMaze, ReadOptions } from '#main/formats/reader';
import { checkSize } from '#shared/maze/maze';
import type { Remark } from '#shared/text/remark';
import type { TextKey, TextValues } from '#shared/text/translate';
import { type ErrorCode, UserError } from '#shared/text/user-error';
import { checkTileCount } from '../resolve/tiles';
import type { TextLine } from './text-file';

/** The options of one read, with helpers that check sizes, build errors and collect remarks for the user. */
export class ReadContext {
  private readonly noted = new Map<TextKey, Remark>();

  constructor(readonly options: ReadOptions) {}

  withRemarks(parsed: ParsedMaze): ParsedMaze {
    return { ...parsed, remarks: [...this.noted.values(), ...(parsed.remarks ?? [])] };
  }

  /** Only the first remark of a kind is kept. */
  note(key: TextKey, values?: TextValues): void {
    if (!this.noted.has(key)) this.noted.set(key, values ? { key, values } : { key });
  }

  error(code: ErrorCode, values: TextValues = {}): UserError {
    return new UserError(code, { name: this.options.name, ...values });
  }

  /** `index` counts UTF-16 units from 0, whereas the message counts characters from 1. */
  errorAt(code: ErrorCode, { number, text }: TextLine, index: number, values: TextValues = {}): UserError {
    const pairs = text.slice(0, index).match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0;
    const shown = String.fromCodePoint(text.codePointAt(index) ?? 32);
    return this.error(code, { line: number, column: index - pairs + 1, found: printable(shown), ...values });
  }

  checkSize(width: number, height: number): void {
    checkSize(width, height, this.options.maxSide);
    this.checkTiles(width, height);
  }

  checkTiles(width: number, height: number): void {
    checkTileCount(width, height, this.options.maxSide);
    if (width < 1 || height < 1) throw new UserError('maze.tooSmall', { width, height, limit: 1 });
  }
}
