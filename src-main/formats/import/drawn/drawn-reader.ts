import {
  type ForeignReader,
  MAX_DRAWN_BYTES,
  type ParsedMaze,
  type ReadOptions,
  type Source,
} from '#main/formats/reader';
import type { MazeTextLines } from './maze-lines';
import { ReadContext } from './read-context';
import { type TextFile, textFileOf } from './text-file';

const HEAD_BYTES = 256 * 1024;

/** Finds and reads one style of maze drawn in text. */
export interface TextParser<JsonGrid extends MazeTextLines = MazeTextLines> {
  find(file: TextFile): JsonGrid | undefined;
  read(block: JsonGrid, context: ReadContext): ParsedMaze;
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
