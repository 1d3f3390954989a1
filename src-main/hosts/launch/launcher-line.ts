import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const STARTED = 'MAZEWRIGHT_STARTED_FILE';
const STOP = 'MAZEWRIGHT_STOP_FILE';
const LOOK_EVERY_MS = 250;

/** Returns whether it made the file. */
function touch(file: string): boolean {
  try {
    writeFileSync(file, '', { flag: 'wx' });
    return true;
  } catch {
    // A full disk must not stop the game. At worst a later crash is taken for one at the start, or a stop is forced.
    return false;
  }
}

/**
 * What `play` and the Electron that it started tell each other. Files work on every system: on Windows, Ctrl+C does
 * not reach a windowed program, and a signal would end it without its last save.
 */
export class LauncherLine {
  private readonly started = join(tmpdir(), `mazewright-started-${randomUUID()}`);
  private readonly stop = join(tmpdir(), `mazewright-stop-${randomUUID()}`);
  private isUndelivered = false;

  /** Called in Electron, so that `play` can tell one that never showed the game from one that failed later. */
  static sayStarted(): void {
    const file = process.env[STARTED];
    if (file) touch(file);
  }

  /** Called in Electron, which removes the file to show that it has heard. The player may yet choose to stay. */
  static whenAskedToStop(callback: () => void): void {
    const file = process.env[STOP];
    if (!file) return;
    setInterval(() => {
      if (!existsSync(file)) return;
      rmSync(file, { force: true });
      callback();
    }, LOOK_EVERY_MS).unref();
  }

  get environment(): NodeJS.ProcessEnv {
    return { [STARTED]: this.started, [STOP]: this.stop };
  }

  askToStop(): void {
    this.isUndelivered = !existsSync(this.stop) && !touch(this.stop);
  }

  wasHeard(): boolean {
    return !this.isUndelivered && !existsSync(this.stop);
  }

  /** Tidies up, and tells whether the game was shown. */
  close(): boolean {
    const shown = existsSync(this.started);
    for (const file of [this.started, this.stop]) if (existsSync(file)) rmSync(file, { force: true });
    return shown;
  }
}
