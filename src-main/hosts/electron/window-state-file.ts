import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { attempt } from '#shared/util/attempt';

/** Saving is delayed, because dragging a window reports its position many times a second. */
const SAVE_DELAY_MS = 500;

/** The sizes that the interface can have, as factors. */
export const ZOOMS: readonly number[] = [0.67, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

const pixels = z.int().min(-100_000).max(100_000);
const STATE = z.object({
  /** The bounds when neither maximised nor in full screen, including the frame. */
  bounds: z.object({ x: pixels, y: pixels, width: pixels, height: pixels }).optional().catch(undefined),
  maximised: z.boolean().catch(false),
  zoom: z.literal(ZOOMS).catch(1),
});

type WindowState = z.infer<typeof STATE>;

/** Saves the window's position and zoom in `window.json`. Failures are ignored, since the next window just opens centred. */
export class WindowStateFile {
  private readonly file: string;
  private current: WindowState;
  private timer?: NodeJS.Timeout;

  constructor(dataDir: string) {
    this.file = join(dataDir, 'window.json');
    this.current = attempt(() => STATE.parse(JSON.parse(readFileSync(this.file, 'utf8')))) ?? {
      maximised: false,
      zoom: 1,
    };
  }

  get state(): WindowState {
    return this.current;
  }

  /** Saves soon after each change, because the app gets no quit event when Windows shuts down. */
  change(changes: Partial<WindowState>): void {
    this.current = { ...this.current, ...changes };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.write(), SAVE_DELAY_MS).unref();
  }

  write(): void {
    clearTimeout(this.timer);
    attempt(() => writeFileSync(this.file, JSON.stringify(this.current)));
  }
}
