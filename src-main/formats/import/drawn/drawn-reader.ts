import { printable } from '#main/formats/printable';
import {
  type ForeignReader,
  MAX_DRAWN_BYTES,
  type ParsedMaze,
  type ReadOptions,
  type Source,
} from '#main/formats/reader';
import { checkSize } from '#shared/maze/maze';
import type { Remark } from '#shared/text/remark';
import type { TextKey, TextValues } from '#shared/text/translate';
import { type ErrorCode, UserError } from '#shared/text/user-error';
import { checkTileCount } from '../resolve/tiles';
import { type MazeTextLines, type TextFile, type TextLine, textFileOf } from './text-file';

const HEAD_BYTES = 256 * 1024;

/** Finds and reads one style of maze drawn in text. */
export interface TextParser<Block extends MazeTextLines = MazeTextLines> {
  find(file: TextFile): Block | undefined;
  read(block: Block, context: ReadContext): ParsedMaze;
}

/** Wraps a `TextParser` with what all styles share: decoding, the size limit and a remark on skipped lines. */
export class DrawnReader implements ForeignReader {
  readonly maxBytes: number = MAX_DRAWN_BYTES;

  constructor(
    readonly id: string,
    readonly summary: string,
    private readonly parser: TextParser,
  ) {}

  recognises(source: Source): boolean {
    // The start of an oversized file is enough to detect its format, so that the error can name the limit.
    const head =
      source.utf8.length <= this.maxBytes ? source : { ...source, utf8: source.utf8.subarray(0, HEAD_BYTES) };
    return this.parser.find(textFileOf(head))?.isMain === true;
  }

  read(source: Source, options: ReadOptions): ParsedMaze {
    const context = new ReadContext(options);
    const file = textFileOf(source);
    const block = this.parser.find(file);
    if (!block) throw context.error('drawn.notFound', { format: this.id });
    if (file.codePage) context.note('drawn.codePage', { encoding: file.codePage });
    const parsed = this.parser.read(block, context);
    const skipped = [...block.above, ...block.below];
    if (skipped.length > 0) context.note('drawn.skipped', { count: skipped.length, line: skipped[0].number });
    return context.withRemarks(parsed);
  }
}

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
