import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { sampleText } from './samples';

export const ROOT = resolve(import.meta.dirname, '../..');

/** East onto a trap, south onto a monster, east to the exit: three steps that leave 65 health. */
export const SMALL_MAZE = sampleText({ cells: ['628', '868'], recipe: undefined });
export const CORRIDOR = sampleText({ width: 4, cells: ['6628', '8868'], exits: [[3, 1]], recipe: undefined });

/** A folder that lasts for one test. Its name has a space in it, as many people's folders do. */
export class Scratch {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'mazewright test-')));

  constructor() {
    onTestFinished(() => rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 }));
  }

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
