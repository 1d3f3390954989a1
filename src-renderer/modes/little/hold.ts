import { signal } from '@preact/signals';

/** The line for parents names this time. */
export const HOLD_MS = 3000;

/**
 * Tells a deliberate hold of one key, button or finger from a hand that lies on several. Once anything else has been
 * down, it counts only after everything was let go.
 */
export class Hold {
  readonly isRunning = signal(false);
  private readonly down = new Set<string | number>();
  private isSpoilt = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onDone: () => void) {}

  /** How many inputs are down. */
  get count(): number {
    return this.down.size;
  }

  /** `input` is any name that `release` is later given too. `counts` is set for one that may be held. */
  press(input: string | number, counts: boolean): void {
    if (this.down.has(input)) return;
    this.down.add(input);
    this.isSpoilt ||= !counts || this.down.size > 1;
    this.stop();
    if (this.isSpoilt) return;
    this.isRunning.value = true;
    this.timer = setTimeout(() => {
      this.stop();
      this.onDone();
    }, HOLD_MS);
  }

  release(input: string | number): void {
    if (!this.down.delete(input)) return;
    this.isSpoilt &&= this.down.size > 0;
    this.stop();
  }

  /** For when the releases will not be reported. */
  releaseAll(): void {
    for (const input of [...this.down]) this.release(input);
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.isRunning.value = false;
  }
}
