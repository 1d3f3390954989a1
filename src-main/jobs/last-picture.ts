import { createHash } from 'node:crypto';
import { importSource, loadSource, READERS } from '../convert/readers';
import type { Imported, ReadOptions, Source } from '../formats/reader';

/** Long enough for the user to think between two clicks. After that, the picture's memory is freed. */
const KEPT_MS = 600_000;

/** Caches the last picture, since analysing a photograph takes seconds and each click on an end reads it again. */
export class LastPicture {
  private kept: { key: string; source: Source } | undefined;
  private expiry: NodeJS.Timeout | undefined;

  get isKept(): boolean {
    return this.kept !== undefined;
  }

  async import(bytes: Uint8Array, options: ReadOptions): Promise<Imported> {
    const key = [createHash('sha256').update(bytes).digest('hex'), options.page].join();
    // Drop the old picture first, so that two are never in memory at once.
    if (this.kept?.key !== key) this.kept = undefined;
    const source = this.kept?.source ?? (await loadSource(bytes, options));
    if (READERS.get('picture').recognises(source)) {
      this.kept = { key, source };
      clearTimeout(this.expiry);
      this.expiry = setTimeout(() => {
        this.kept = undefined;
      }, KEPT_MS).unref();
    }
    return importSource(source, options);
  }
}
