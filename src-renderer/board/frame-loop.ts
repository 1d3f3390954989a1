/** Does one frame's work, in the order of `add`. Returns whether it needs another frame. */
export type Tick = (now: number, elapsed: number) => boolean;

const USUAL_FRAME_MS = 16;
const MAX_FRAME_MS = 100;

/** Draws only on demand: any number of requests become one frame, and with none the page is idle. */
export class FrameLoop {
  isSuspended = false;
  private readonly ticks: Tick[] = [];
  private requested = false;
  private previous: number | undefined;

  add(tick: Tick): void {
    this.ticks.push(tick);
  }

  request(): void {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame(() => this.runFrame());
  }

  private runFrame(): void {
    const now = performance.now();
    const elapsed = this.previous === undefined ? USUAL_FRAME_MS : Math.min(now - this.previous, MAX_FRAME_MS);
    let again = false;
    try {
      // Requests made meanwhile are served by this very frame, since drawing comes last.
      if (!this.isSuspended) for (const tick of this.ticks) again = tick(now, elapsed) || again;
    } finally {
      this.requested = false;
    }
    this.previous = again ? now : undefined;
    if (again) this.request();
  }
}
