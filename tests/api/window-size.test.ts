import { expect, test } from 'vitest';
import { windowSize } from '../../src-main/api/window-size';
import { DEFAULT_SETTINGS } from '../../src-shared/ipc/settings';

test.each([
  [1000.4, 700, undefined, { width: 1000, height: 700 }],
  [0, 1e9, undefined, { width: 800, height: 2880 }],
  [3000, 2000, { width: 1366, height: 500 }, { width: 1366, height: 600 }],
])('a window of %d by %d with room %j opens as %j', (windowWidth, windowHeight, room, size) => {
  expect(windowSize({ ...DEFAULT_SETTINGS, windowWidth, windowHeight }, room)).toEqual(size);
});
