import type { BigIntStats } from 'node:fs';

/* Records the files that this process has read, so that the console can refuse to overwrite an input. */

const namesByIdentity = new Map<string, string>();

/** Pipes and devices are not recorded, because only a regular file can be overwritten. */
export function recordFileRead(stats: BigIntStats, name: string): void {
  if (stats.isFile()) namesByIdentity.set(identityOf(stats), name);
}

export function hasReadFiles(): boolean {
  return namesByIdentity.size > 0;
}

/** The name under which that file was read, if it was. */
export function nameReadUnder(stats: BigIntStats): string | undefined {
  return namesByIdentity.get(identityOf(stats));
}

/** The same for all links to a file, and all spellings of its path. */
function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}
