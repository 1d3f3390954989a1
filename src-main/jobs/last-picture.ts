import { createHash } from 'node:crypto';
import { importSource, READERS, sourceOf } from '../convert/readers';
import type { Imported, ReadOptions, Source } from '../formats/reader';

/** Long enough to think between two clicks. After it, the memory of a photograph is given back. */
const KEPT_MS = 600_000;

/** Reading a photograph takes seconds, which no click on an end should cost again. */
export class LastPicture {
  private kept: { key: string; source: Source } | undefined;
  private expiry: NodeJS.Timeout | undefined;

  get isKept(): boolean {
    return this.kept !== undefined;
  }

  async import(bytes: Uint8Array, options: ReadOptions): Promise<Imported> {
    const key = [createHash('sha256').update(bytes).digest('hex'), options.page].join();
    // First, so that two photographs are never in memory at once.
    if (this.kept?.key !== key) this.kept = undefined;
    const source = this.kept?.source ?? (await sourceOf(bytes, options));
    if (READERS.get('picture').recognises(source)) this.keep(key, source);
    return importSource(source, options);
  }

  private keep(key: string, source: Source): void {
    this.kept = { key, source };
    clearTimeout(this.expiry);
    this.expiry = setTimeout(() => {
      this.kept = undefined;
    }, KEPT_MS).unref();
  }
}
