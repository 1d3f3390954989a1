import type { Draft, DraftReader, ReadOptions, Source } from '../../reader';
import { MAX_DRAWN_BYTES } from '../../reader';
import type { Block } from './block';
import { type Page, pageOf } from './page';
import { Reading } from './reading';

/** A way of drawing mazes in text. */
export interface Family {
  find(page: Page): Block | undefined;
  read(block: Block, reading: Reading): Draft;
}

/** Does what all families share: decoding, the size limit, and telling what was skipped. */
export class DrawnReader implements DraftReader {
  readonly maxBytes: number = MAX_DRAWN_BYTES;

  constructor(
    readonly id: string,
    readonly summary: string,
    private readonly family: Family,
    /** A reader that only settles an ambiguity waits to be named. */
    private readonly detection: 'byContent' | 'byName' = 'byContent',
  ) {}

  recognises(source: Source): boolean {
    if (this.detection === 'byName') return false;
    return this.family.find(pageOf(this.withinLimit(source)))?.dominant === true;
  }

  read(source: Source, options: ReadOptions): Draft {
    const reading = new Reading(options);
    if (source.utf8.length > this.maxBytes) throw reading.error('file.tooBig', { limit: this.maxBytes / 2 ** 20 });
    const page = pageOf(source);
    const block = this.family.find(page);
    if (!block) throw reading.error('drawn.notFound', { format: this.id });
    if (page.codePage) reading.note('drawn.codePage', { encoding: page.codePage });
    const draft = this.family.read(block, reading);
    const skipped = [...block.above, ...block.below].filter((line) => line !== block.sizeLine);
    if (skipped.length > 0) reading.note('drawn.skipped', { count: skipped.length, line: skipped[0].number });
    return { ...draft, remarks: reading.remarks };
  }

  /** The head of an oversized file is enough to tell its family, and so to name the limit. */
  private withinLimit(source: Source): Source {
    if (source.utf8.length <= this.maxBytes) return source;
    return { bytes: source.bytes, utf8: source.utf8.subarray(0, HEAD_BYTES) };
  }
}

const HEAD_BYTES = 256 * 1024;
