import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../..');

/** An empty folder that lasts until the running test ends. Its name has a space in it, as many people's folders do. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'mazewright test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A scratch folder, and ways to fill it. */
export class Scratch {
  readonly folder = scratchFolder();

  path(name: string): string {
    return join(this.folder, name);
  }

  write(name: string, text: string, mode?: number): string {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text, { mode });
    return this.path(name);
  }

  /** Stands in for another program. */
  program(name: string, script: string): string {
    return this.write(name, `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}\n`, 0o755);
  }
}

/** The stand-ins are shell scripts, and the signals those of POSIX. */
export const POSIX = process.platform !== 'win32';
