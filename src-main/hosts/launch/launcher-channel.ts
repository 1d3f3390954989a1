import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const STARTED = 'MAZEWRIGHT_STARTED_FILE';
const STOP = 'MAZEWRIGHT_STOP_FILE';
const POLL_MS = 250;

/** Returns whether it made the file. */
function touch(file: string): boolean {
  try {
    writeFileSync(file, '', { flag: 'wx' });
    return true;
  } catch {
    // A full disk must not stop the game. At worst, a later crash looks like a failed start, or a stop is forced.
    return false;
  }
}

/**
 * Passes "started" and "please stop" between `play` and the Electron process that it launched. It uses files because,
 * on Windows, Ctrl+C does not reach a windowed program and a signal would kill it before it saves.
 */
export class LauncherChannel {
  private readonly started = join(tmpdir(), `mazewright-started-${randomUUID()}`);
  private readonly stop = join(tmpdir(), `mazewright-stop-${randomUUID()}`);
  private stopRequestFailed = false;

  /** Called in Electron, so that `play` can distinguish a failed start from a later crash. */
  static sayStarted(): void {
    const file = process.env[STARTED];
    if (file) touch(file);
  }

  /** Called in Electron. Deleting the file acknowledges the request, though the player may still cancel quitting. */
  static whenAskedToStop(callback: () => void): void {
    const file = process.env[STOP];
    if (!file) return;
    setInterval(() => {
      if (!existsSync(file)) return;
      rmSync(file, { force: true });
      callback();
    }, POLL_MS).unref();
  }

  get environment(): NodeJS.ProcessEnv {
    return { [STARTED]: this.started, [STOP]: this.stop };
  }

  askToStop(): void {
    this.stopRequestFailed = !existsSync(this.stop) && !touch(this.stop);
  }

  wasAcknowledged(): boolean {
    return !this.stopRequestFailed && !existsSync(this.stop);
  }

  /** Deletes the files, and returns whether the game was shown. */
  close(): boolean {
    const shown = existsSync(this.started);
    for (const file of [this.started, this.stop]) if (existsSync(file)) rmSync(file, { force: true });
    return shown;
  }
}
