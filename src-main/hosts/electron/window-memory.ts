import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

/** Dragging a window reports its place many times a second. */
const SETTLES_MS = 500;

/** The sizes that the interface can have, as factors. */
export const ZOOMS: readonly number[] = [0.67, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

const pixels = z.int().min(-100_000).max(100_000);
const STATE = z.object({
  /** With the frame, while neither maximised nor in full screen. */
  bounds: z.object({ x: pixels, y: pixels, width: pixels, height: pixels }).optional().catch(undefined),
  maximised: z.boolean().catch(false),
  zoom: z.literal(ZOOMS).catch(1),
});

export type WindowState = z.infer<typeof STATE>;

/** How the player left the window, in a file of its own. Losing it costs nothing, so no failure is reported. */
export class WindowMemory {
  private readonly file: string;
  private current: WindowState;
  private timer?: NodeJS.Timeout;

  constructor(dataDir: string) {
    this.file = join(dataDir, 'window.json');
    this.current = this.read();
  }

  get state(): WindowState {
    return this.current;
  }

  /** Written soon, and not only at the end: when Windows shuts down, the app hears of no end. */
  change(changes: Partial<WindowState>): void {
    this.current = { ...this.current, ...changes };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.write(), SETTLES_MS).unref();
  }

  write(): void {
    clearTimeout(this.timer);
    try {
      writeFileSync(this.file, JSON.stringify(this.current));
    } catch {
      // The next window opens in the middle of the screen.
    }
  }

  private read(): WindowState {
    try {
      return STATE.parse(JSON.parse(readFileSync(this.file, 'utf8')));
    } catch {
      return { maximised: false, zoom: 1 };
    }
  }
}
