import { createHash } from 'node:crypto';
import { importFile } from '../formats/import/readers';
import type { Imported, ReadOptions } from '../formats/reader';

const KEPT_MS = 120_000;

/** Reading a photograph takes seconds, which no click on an end should cost again. */
export class LastPicture {
  private kept: { key: string; again: Imported['again'] } | undefined;
  private expiry: NodeJS.Timeout | undefined;

  async import(bytes: Uint8Array, options: ReadOptions): Promise<Imported> {
    const key = [createHash('sha256').update(bytes).digest('hex'), options.format, options.invert].join();
    if (this.kept?.key !== key || options.hazards) this.kept = undefined;
    const imported = this.kept?.again?.(options) ?? (await importFile(bytes, options));
    this.kept = { key, again: imported.again };
    clearTimeout(this.expiry);
    this.expiry = setTimeout(() => {
      this.kept = undefined;
    }, KEPT_MS).unref();
    return imported;
  }
}
