import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { t } from '#shared/text/translate';
import { attempt } from '#shared/util/attempt';
import { exitLikeChild, type ProcessExit, runChild } from './child.mjs';
import type { ElectronPackage } from './electron-package.mjs';

const MINUTE_MS = 60_000;
/** A firewall may stall the download instead of refusing it. */
const LIMIT_MINUTES = 10;
/** The delay after one, two and more failures in a row, so that a blocked download does not slow every start. */
const RETRY_DELAYS_MS = [0, 60 * MINUTE_MS, 24 * 60 * MINUTE_MS];
const POLL_MS = 250;
const REPORT_EVERY_MB = 10;

/** Runs the installer and prints the cause of a network error. The installer itself prints only "fetch failed". */
const RUN_INSTALLER = `
  require('node:diagnostics_channel').subscribe('undici:request:error', ({ error }) =>
    console.error('Error: ' + (error.message || error.code)));
  require(process.argv[1]);`;

const FAILURE_RECORD = z.object({ failures: z.int().positive(), at: z.number(), cause: z.string() });
type FailureRecord = z.infer<typeof FAILURE_RECORD>;

function causeOf({ errors, signal, status }: ProcessExit): string {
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
  private readonly failurePath: string;

  constructor(
    private readonly electron: ElectronPackage,
    runtimeDir: string,
    private readonly log: (line: string) => void,
  ) {
    this.failurePath = join(runtimeDir, `electron-${electron.version()}-failed.json`);
  }

  /** Resolves to the binary, or to why this or the last attempt failed. */
  async run(now: number = Date.now()): Promise<{ binary: string } | { cause: string }> {
    const lastFailure = attempt(() => FAILURE_RECORD.parse(JSON.parse(readFileSync(this.failurePath, 'utf8'))));
    // A failure dated in the future means that the clock was wrong, so it is ignored.
    if (
      lastFailure &&
      now >= lastFailure.at &&
      now - lastFailure.at < RETRY_DELAYS_MS[Math.min(lastFailure.failures, RETRY_DELAYS_MS.length) - 1]
    )
      return lastFailure;

    this.log(t('host.download.starting'));
    const cause = await this.install().then(causeOf, (error: Error) => error.message);
    const binary = this.electron.binary();
    this.saveLastFailure(
      binary === undefined ? { failures: (lastFailure?.failures ?? 0) + 1, at: now, cause } : undefined,
    );
    return binary === undefined ? { cause } : { binary };
  }

  /** The installer shows progress only on a terminal and after half a minute, so its temporary folder is watched. */
  private async install(): Promise<ProcessExit> {
    const folder = mkdtempSync(join(tmpdir(), 'mazewright-download-'));
    let reported = 0;
    const watch = setInterval(() => {
      const megabytes = Math.floor(megabytesIn(folder));
      if (megabytes < reported + REPORT_EVERY_MB) return;
      reported = megabytes;
      this.log(t('host.download.progress', { megabytes }));
    }, POLL_MS);
    const exit = await runChild(process.execPath, ['--eval', RUN_INSTALLER, this.electron.installer()], {
      env: { ...process.env, TMPDIR: folder, TEMP: folder, TMP: folder },
      stdio: ['ignore', 2, 'pipe'],
      timeout: LIMIT_MINUTES * MINUTE_MS,
    });
    clearInterval(watch);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    return exit.interrupted ? exitLikeChild({ ...exit, status: exit.status || 1 }) : exit;
  }

  private saveLastFailure(lastFailure: FailureRecord | undefined): void {
    try {
      rmSync(this.failurePath, { force: true });
      if (lastFailure === undefined) return;
      mkdirSync(dirname(this.failurePath), { recursive: true });
      writeFileSync(this.failurePath, JSON.stringify(lastFailure));
    } catch {
      // If the failure cannot be recorded, the next start just tries the download again.
    }
  }
}
