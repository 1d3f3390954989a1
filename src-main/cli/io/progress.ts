import type { Observers } from '#main/engine/recording/observers';
import { t } from '#shared/text/translate';
import { standardError } from './standard-streams';

const SHOW_AFTER_MS = 500;
const REDRAW_MS = 100;
const SLOW_FROM_SIZE = 20_000_000;

interface Terminal {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

type GetTerminal = () => Terminal | undefined;

/** A terminal line that is redrawn in place and cleared at the end. It shows nothing if stderr is not a terminal. */
class StatusLine {
  private nextRedrawAt = Date.now() + SHOW_AFTER_MS;
  private shown = '';

  /** Takes a function, because creating the stderr stream is slow and most runs show nothing. */
  constructor(private readonly terminal: GetTerminal = standardError) {}

  show(text: string): void {
    const terminal = this.terminal();
    if (!terminal?.isTTY) return;
    this.shown = text.padEnd(this.shown.length);
    terminal.write(`\r${this.shown}`);
  }

  /** Like `show`, but skips updates that come too soon after the start or the last redraw. */
  update(text: () => string): void {
    const now = Date.now();
    if (now < this.nextRedrawAt) return;
    this.nextRedrawAt = now + REDRAW_MS;
    this.show(text());
  }

  clear(): void {
    if (this.shown) this.terminal()?.write(`\r${' '.repeat(this.shown.length)}\r`);
  }

  during<Result>(work: () => Result): Result {
    const clear = (): void => this.clear();
    let result: Result | undefined;
    try {
      result = work();
      return result;
    } finally {
      if (result instanceof Promise) result.then(clear, clear);
      else clear();
    }
  }
}

/** Runs `work`, and shows its progress in percent if it takes long. */
export function withProgress<Result>(
  task: string,
  work: (observers: Observers) => Result,
  terminal?: GetTerminal,
): Result {
  const line = new StatusLine(terminal);
  const progress = (fraction: number): void =>
    line.update(() => t('terminal.progress', { task, percent: Math.floor(100 * fraction) }));
  return line.during(() => work({ progress }));
}

/** For work that reports no progress. Shows the task's name if `size`, in bytes or cells, suggests a long wait. */
export function withStatus<Result>(task: string, size: number, work: () => Result, terminal?: GetTerminal): Result {
  const line = new StatusLine(terminal);
  if (size >= SLOW_FROM_SIZE) line.show(`${task}…`);
  return line.during(work);
}

/** Yields the chunks unchanged, and shows the amount written if that takes long. */
export function* withByteCount(chunks: Iterable<Uint8Array>, terminal?: GetTerminal): Iterable<Uint8Array> {
  const line = new StatusLine(terminal);
  let bytes = 0;
  try {
    for (const chunk of chunks) {
      yield chunk;
      bytes += chunk.length;
      line.update(() => t('terminal.written', { size: Math.floor(bytes / 2 ** 20) }));
    }
  } finally {
    line.clear();
  }
}
