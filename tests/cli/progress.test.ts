import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withProgress } from '../../src-main/cli/io/progress';
import type { Observers } from '../../src-main/recording/observers';

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

function shown(isTTY: boolean, millisecondsPerQuarter: number): string[] {
  const written: string[] = [];
  const work = ({ progress }: Observers) => {
    for (const fraction of [0.25, 0.5, 0.75]) {
      vi.advanceTimersByTime(millisecondsPerQuarter);
      progress?.(fraction);
    }
  };
  withProgress('Work', work, { isTTY, write: (text) => written.push(text) });
  return written;
}

test('long work on a terminal shows its progress, then wipes it', () => {
  expect(shown(true, 300)).toEqual(['\rWork 50%', '\rWork 75%', '\r        \r']);
});

test('short work shows nothing', () => {
  expect(shown(true, 100)).toEqual([]);
});

test('nothing is shown off a terminal', () => {
  expect(shown(false, 5000)).toEqual([]);
});
