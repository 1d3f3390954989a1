import { UserError } from '../../../src-shared/text/user-error';
import type { BitReader, BitWriter } from './bits';

/* An id travels as a hash, so it needs no number of its own. A test keeps the hashes within each list apart. */

export const GENERATOR_NAME_BITS = 16;
export const NAME_BITS = 10;

/** The top bits of FNV-1a. */
export function hashOf(id: string, width: number): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
  return hash >>> (32 - width);
}

export function writeName(out: BitWriter, id: string, width = NAME_BITS): void {
  out.fixed(hashOf(id, width), width);
}

export function readNamed<Entry extends { readonly id: string }>(
  source: BitReader,
  entries: readonly Entry[],
  width = NAME_BITS,
): Entry {
  const hash = source.fixed(width);
  return known(entries.find(({ id }) => hashOf(id, width) === hash));
}

/** What a sound code names but this program lacks must come from a later one. */
export function known<Entry>(entry: Entry | undefined): Entry {
  if (entry === undefined) throw new UserError('code.newer');
  return entry;
}
