import type { Settings } from '#shared/ipc/settings';
import { clamp } from '#shared/util/numbers';

export interface WindowSize {
  readonly width: number;
  readonly height: number;
}

export const SMALLEST_WINDOW: WindowSize = { width: 800, height: 600 };
const LARGEST_WINDOW: WindowSize = { width: 5120, height: 2880 };

/** The saved window size, clamped to the supported range. */
export function windowSize({ windowWidth, windowHeight }: Settings): WindowSize {
  const fit = (wanted: number, side: keyof WindowSize): number =>
    clamp(Math.round(wanted), SMALLEST_WINDOW[side], LARGEST_WINDOW[side]);
  return { width: fit(windowWidth, 'width'), height: fit(windowHeight, 'height') };
}
