import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Outbox } from '#renderer/host/outbox';
import { UserError } from '#shared/text/user-error';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function rig() {
  const disk = { full: true, written: [], failures: [] };
  const call = async (_channel, request) => {
    if (request.name === 'gone') throw new UserError('store.gone');
    if (disk.full) throw new UserError('store.cannotSave.full');
    disk.written.push(request.name);
  };
  const outbox = new Outbox({ call } as never, (error) => disk.failures.push(error));
  return { disk, outbox, add: (name: string) => outbox.write('player.add', { name }) };
}

test('a full disk is said for as long as it lasts, and then all is written in order', async () => {
  const { disk, outbox, add } = rig();
  const writes = ['a', 'b', 'c'].map(add);
  await outbox.settled();
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect([outbox.saveError.value?.code, disk.written]).toEqual(['store.cannotSave.full', []]);
  disk.full = false;
  await vi.runAllTimersAsync();
  expect(await Promise.all(writes)).toEqual([true, true, true]);
  expect([outbox.saveError.value, disk.written, disk.failures]).toEqual([undefined, ['a', 'b', 'c'], []]);
});

test('a failure that time will not mend is told once, and holds nothing up', async () => {
  const { disk, outbox, add } = rig();
  disk.full = false;
  expect(await Promise.all(['gone', 'b'].map(add))).toEqual([false, true]);
  expect([outbox.saveError.value, disk.failures]).toMatchObject([undefined, [{ code: 'store.gone' }]]);
});

test('what would surprise if it came late is refused, and does not come', async () => {
  const { disk, outbox, add } = rig();
  void add('a');
  expect(await outbox.writeNow('player.add', { name: 'b' })).toBe(false);
  disk.full = false;
  await vi.runAllTimersAsync();
  expect([disk.written, disk.failures]).toMatchObject([['a'], [{ code: 'store.notNow' }]]);
});
