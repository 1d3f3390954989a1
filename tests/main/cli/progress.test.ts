import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withByteCount, withProgress, withStatus } from '#main/cli/io/progress';
import type { Observers } from '#main/engine/recording/observers';

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => vi.useRealTimers());

function shown(isTTY: boolean, millisecondsPerQuarter: number): string[] {
  const written: string[] = [];
  const work = ({ progress }: Observers) => {
    for (const fraction of [0.25, 0.5, 0.75]) {
      vi.advanceTimersByTime(millisecondsPerQuarter);
      progress?.(fraction);
    }
  };
  withProgress('Work', work, () => ({ isTTY, write: (text) => written.push(text) }));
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

test('long writing shows its size, and a large input that it is being read', () => {
  const written: string[] = [];
  const screen = () => ({ isTTY: true, write: (text: string) => written.push(text) });
  for (const _ of withByteCount(Array(3).fill(new Uint8Array(2 ** 20)), screen)) vi.advanceTimersByTime(300);
  expect(written.splice(0)).toEqual(['\rWriting: 2 MiB', '\rWriting: 3 MiB', `\r${' '.repeat(14)}\r`]);
  for (const size of [1000, 1e8]) withStatus('Read', size, () => written.push('work'), screen);
  expect(written).toEqual(['work', '\rRead…', 'work', '\r     \r']);
});
