import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const VARIABLE = 'MAZEWRIGHT_STARTED_FILE';

/** Lets `play` tell an Electron that never showed the game from one that failed later. A file works on every system. */
export class StartedSignal {
  private readonly folder = mkdtempSync(join(tmpdir(), 'mazewright-'));
  private readonly file = join(this.folder, 'started');

  /** Called in Electron. */
  static send(): void {
    const file = process.env[VARIABLE];
    if (file && existsSync(join(file, '..'))) writeFileSync(file, '');
  }

  get environment(): NodeJS.ProcessEnv {
    return { [VARIABLE]: this.file };
  }

  /** Tells whether it came, and tidies up. */
  collect(): boolean {
    const came = existsSync(this.file);
    rmSync(this.folder, { recursive: true, force: true });
    return came;
  }
}
