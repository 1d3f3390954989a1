import { createHash } from 'node:crypto';
import { importSource, sourceOf } from '../formats/import/readers';
import type { Imported, ReadOptions, Source } from '../formats/reader';

const KEPT_MS = 120_000;

/** Reading a photograph takes seconds, which no click on an end should cost again. */
export class LastPicture {
  private kept: { key: string; source: Source } | undefined;
  private expiry: NodeJS.Timeout | undefined;

  async import(bytes: Uint8Array, options: ReadOptions): Promise<Imported> {
    const key = [createHash('sha256').update(bytes).digest('hex'), options.page].join();
    if (this.kept?.key !== key) this.kept = undefined;
    this.kept ??= { key, source: await sourceOf(bytes, options) };
    clearTimeout(this.expiry);
    this.expiry = setTimeout(() => {
      this.kept = undefined;
    }, KEPT_MS).unref();
    return importSource(this.kept.source, options);
  }
}
