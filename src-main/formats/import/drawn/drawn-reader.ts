import { type Draft, type DraftReader, MAX_DRAWN_BYTES, type ReadOptions, type Source } from '#main/formats/reader';
import type { Block } from './block';
import { type Page, pageOf } from './page';
import { Reading } from './reading';

const HEAD_BYTES = 256 * 1024;

/** Finds and reads one style of maze drawn in text. */
export interface Family<Found extends Block = Block> {
  find(page: Page): Found | undefined;
  read(block: Found, reading: Reading): Draft;
}

/** Wraps a `TextParser` with what all styles share: decoding, the size limit and a remark on skipped lines. */
export class DrawnReader implements DraftReader {
  readonly maxBytes: number = MAX_DRAWN_BYTES;

  constructor(
    readonly id: string,
    readonly summary: string,
    private readonly family: Family,
  ) {}

  recognises(source: Source): boolean {
    // The start of an oversized file is enough to detect its format, so that the error can name the limit.
    const head =
      source.utf8.length <= this.maxBytes ? source : { ...source, utf8: source.utf8.subarray(0, HEAD_BYTES) };
    return this.family.find(pageOf(head))?.dominant === true;
  }

  read(source: Source, options: ReadOptions): Draft {
    const reading = new Reading(options);
    const page = pageOf(source);
    const block = this.family.find(page);
    if (!block) throw reading.error('drawn.notFound', { format: this.id });
    if (page.codePage) reading.note('drawn.codePage', { encoding: page.codePage });
    const draft = this.family.read(block, reading);
    const skipped = [...block.above, ...block.below];
    if (skipped.length > 0) reading.note('drawn.skipped', { count: skipped.length, line: skipped[0].number });
    return reading.withRemarks(draft);
  }
}
