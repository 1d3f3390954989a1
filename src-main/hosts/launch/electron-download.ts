import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { t } from '#shared/text/translate';
import { type Ending, endLike, runChild } from './child.mjs';
import type { ElectronPackage } from './electron-package.mjs';

const MINUTE_MS = 60_000;
/** A firewall may stall the download instead of refusing it. */
const LIMIT_MINUTES = 10;
/** The delay after one, two and more failures in a row, so that a blocked download does not slow every start. */
const PAUSES_MS = [0, 60 * MINUTE_MS, 24 * 60 * MINUTE_MS];
const LOOK_EVERY_MS = 250;
const REPORT_EVERY_MB = 10;

/** Runs the installer and prints the cause of a network error. The installer itself prints only "fetch failed". */
const RUN_INSTALLER = `
  require('node:diagnostics_channel').subscribe('undici:request:error', ({ error }) =>
    console.error('Error: ' + (error.message || error.code)));
  require(process.argv[1]);`;

const NOTE = z.object({ failures: z.int().positive(), at: z.number(), cause: z.string() });
type Note = z.infer<typeof NOTE>;

function causeOf({ errors, signal, status }: Ending): string {
  if (signal === 'SIGTERM') return t('host.download.tooSlow', { minutes: LIMIT_MINUTES });
  return /^\w*Error\b[^:\n]*: (.+)/m.exec(errors)?.[1] ?? signal ?? t('host.exitStatus', { status });
}

function megabytesIn(folder: string): number {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1e6;
  } catch {
    // The installer has just moved its file away.
    return 0;
  }
}

/** Gets Electron's binary through the package's own installer. */
export class ElectronDownload {
  private readonly notePath: string;

  constructor(
    private readonly electron: ElectronPackage,
    runtimeDir: string,
    private readonly say: (line: string) => void,
  ) {
    this.notePath = join(runtimeDir, `electron-${electron.version()}-failed.json`);
  }

  /** Resolves to the binary, or to why this or the last attempt failed. */
  async run(now: number = Date.now()): Promise<{ binary: string } | { cause: string }> {
    const note = this.readNote();
    // A failure dated in the future means that the clock was wrong, so it is ignored.
    if (note && now >= note.at && now - note.at < PAUSES_MS[Math.min(note.failures, PAUSES_MS.length) - 1]) return note;

    this.say(t('host.download.starting'));
    const cause = await this.install().then(causeOf, (error: Error) => error.message);
    const binary = this.electron.binary();
    this.keepNote(binary === undefined ? { failures: (note?.failures ?? 0) + 1, at: now, cause } : undefined);
    return binary === undefined ? { cause } : { binary };
  }

  /** The installer shows progress only on a terminal and after half a minute, so its temporary folder is watched. */
  private async install(): Promise<Ending> {
    const folder = mkdtempSync(join(tmpdir(), 'mazewright-download-'));
    let reported = 0;
    const watch = setInterval(() => {
      const megabytes = Math.floor(megabytesIn(folder));
      if (megabytes < reported + REPORT_EVERY_MB) return;
      reported = megabytes;
      this.say(t('host.download.progress', { megabytes }));
    }, LOOK_EVERY_MS);
    const ending = await runChild(process.execPath, ['--eval', RUN_INSTALLER, this.electron.installer()], {
      env: { ...process.env, TMPDIR: folder, TEMP: folder, TMP: folder },
      stdio: ['ignore', 2, 'pipe'],
      timeout: LIMIT_MINUTES * MINUTE_MS,
    });
    clearInterval(watch);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    return ending.interrupted ? endLike({ ...ending, status: ending.status || 1 }) : ending;
  }

  private readNote(): Note | undefined {
    try {
      return NOTE.parse(JSON.parse(readFileSync(this.notePath, 'utf8')));
    } catch {
      return undefined;
    }
  }

  private keepNote(note: Note | undefined): void {
    try {
      rmSync(this.notePath, { force: true });
      if (note === undefined) return;
      mkdirSync(dirname(this.notePath), { recursive: true });
      writeFileSync(this.notePath, JSON.stringify(note));
    } catch {
      // If the failure cannot be recorded, the next start just tries the download again.
    }
  }
}
