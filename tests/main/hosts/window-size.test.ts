import { expect, test } from 'vitest';
import { windowSize } from '#main/hosts/page/window-size';
import { DEFAULT_SETTINGS } from '#shared/ipc/settings';

test.each([
  [1000.4, 700, { width: 1000, height: 700 }],
  [0, 1e9, { width: 800, height: 2880 }],
])('a window of %d by %d opens as %j', (windowWidth, windowHeight, size) => {
  expect(windowSize({ ...DEFAULT_SETTINGS, windowWidth, windowHeight })).toEqual(size);
});
