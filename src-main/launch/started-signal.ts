import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const VARIABLE = 'MAZEWRIGHT_STARTED_FILE';

/** Lets `play` tell an Electron that never showed the game from one that failed later. A file works on every system. */
export class StartedSignal {
  private readonly file = join(tmpdir(), `mazewright-started-${randomUUID()}`);

  /** Called in Electron. */
  static send(): void {
    const file = process.env[VARIABLE];
    try {
      if (file) writeFileSync(file, '', { flag: 'wx' });
    } catch {
      // A full disk must not stop the game. At worst a later crash is taken for one at the start.
    }
  }

  get environment(): NodeJS.ProcessEnv {
    return { [VARIABLE]: this.file };
  }

  /** Tells whether it came, and tidies up. */
  collect(): boolean {
    const came = existsSync(this.file);
    if (came) rmSync(this.file, { force: true });
    return came;
  }
}
