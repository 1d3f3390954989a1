import { t } from '../../../src-shared/text/translate';
import type { Observers } from '../../recording/observers';

/** Work that ends sooner shows nothing. */
const QUIET_MS = 500;
const REDRAW_MS = 100;

export interface Screen {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** Does the work. If it is long and the screen is a terminal, a line shows how far it has come, and is then wiped. */
export function withProgress<Result>(
  task: string,
  work: (observers: Observers) => Result,
  screen: Screen = process.stderr,
): Result {
  if (!screen.isTTY) return work({});
  let due = performance.now() + QUIET_MS;
  let shown = '';
  const progress = (fraction: number): void => {
    const now = performance.now();
    if (now < due) return;
    due = now + REDRAW_MS;
    shown = t('terminal.progress', { task, percent: Math.floor(100 * fraction) }).padEnd(shown.length);
    screen.write(`\r${shown}`);
  };
  try {
    return work({ progress });
  } finally {
    if (shown) screen.write(`\r${' '.repeat(shown.length)}\r`);
  }
}
