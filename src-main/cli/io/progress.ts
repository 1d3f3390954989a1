import type { Observers } from '#main/engine/recording/observers';
import { t } from '#shared/text/translate';
import { messages } from './standard-streams';

/** Work that ends sooner shows nothing. */
const QUIET_MS = 500;
const REDRAW_MS = 100;
const LONG_SIZE = 20_000_000;

interface Screen {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

type GetScreen = () => Screen | undefined;

/** One line on a terminal that is written over, and at last wiped. Off a terminal it shows nothing. */
class StatusLine {
  private due = Date.now() + QUIET_MS;
  private shown = '';

  /** Asks for the screen only when there is something to show. */
  constructor(private readonly screen: GetScreen = messages) {}

  show(text: string): void {
    const screen = this.screen();
    if (!screen?.isTTY) return;
    this.shown = text.padEnd(this.shown.length);
    screen.write(`\r${this.shown}`);
  }

  /** For a caller that reports more often than anyone can read. */
  update(text: () => string): void {
    const now = Date.now();
    if (now < this.due) return;
    this.due = now + REDRAW_MS;
    this.show(text());
  }

  wipe(): void {
    if (this.shown) this.screen()?.write(`\r${' '.repeat(this.shown.length)}\r`);
  }

  during<Result>(work: () => Result): Result {
    const wipe = (): void => this.wipe();
    let result: Result | undefined;
    try {
      result = work();
      return result;
    } finally {
      if (result instanceof Promise) result.then(wipe, wipe);
      else wipe();
    }
  }
}

/** Does the work. If it is long, a line shows how far it has come. */
export function withProgress<Result>(task: string, work: (observers: Observers) => Result, screen?: GetScreen): Result {
  const line = new StatusLine(screen);
  const progress = (fraction: number): void =>
    line.update(() => t('terminal.progress', { task, percent: Math.floor(100 * fraction) }));
  return line.during(() => work({ progress }));
}

/** For work that cannot tell how far it has come. `size` is its bytes or its cells, which tell whether it is long. */
export function withStatus<Result>(task: string, size: number, work: () => Result, screen?: GetScreen): Result {
  const line = new StatusLine(screen);
  if (size >= LONG_SIZE) line.show(`${task}…`);
  return line.during(work);
}

/** Passes the chunks on. If that takes long, a line shows how much has been written. */
export function* counted(chunks: Iterable<Uint8Array>, screen?: GetScreen): Iterable<Uint8Array> {
  const line = new StatusLine(screen);
  let bytes = 0;
  try {
    for (const chunk of chunks) {
      yield chunk;
      bytes += chunk.length;
      line.update(() => t('terminal.written', { size: Math.floor(bytes / 2 ** 20) }));
    }
  } finally {
    line.wipe();
  }
}
