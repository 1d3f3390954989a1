import { expect, test } from 'vitest';
import { BIN_DAYS } from '#shared/ipc/records';
import { Copy, EAST, fault } from '#tests/support/store-rig';

const KINDS = {
  game: {
    async make(copy: Copy) {
      return (await (await copy.startSmall({ name: 'Mine' })).walk([EAST]).save()).session;
    },
    list: (copy: Copy) => copy.sessions(),
  },
  maze: {
    async make(copy: Copy) {
      const { id } = await copy.open();
      await copy.ask('library.keep', { maze: id, name: 'Mine' });
      return id;
    },
    list: (copy: Copy) => copy.library(),
  },
  player: {
    async make(copy: Copy) {
      const id = await copy.playAs('Mine');
      await (await copy.startLevel(1, 'a')).win();
      return id;
    },
    list: (copy: Copy) => copy.scores({ level: 1 }),
  },
};

test.each(['game', 'maze', 'player'] as const)('a deleted %s comes back whole, even weeks later', async (kind) => {
  const first = new Copy();
  const id = await KINDS[kind].make(first);
  const before = await KINDS[kind].list(first);
  await first.ask('bin.put', { kind, id });
  expect([before.length, await KINDS[kind].list(first)]).toEqual([1, []]);
  const copy = first.restartLater(BIN_DAYS - 1);
  expect(await copy.ask('bin.list', { kind })).toMatchObject([{ id, name: 'Mine' }]);
  await copy.ask('bin.takeBack', { kind, id });
  expect([await KINDS[kind].list(copy), await copy.ask('bin.list', { kind })]).toEqual([before, []]);
});

test.each(['game', 'maze'] as const)('a deleted %s gives up its room in the end', async (kind) => {
  const first = new Copy();
  const id = await KINDS[kind].make(first);
  await first.ask('bin.put', { kind, id });
  const copy = first.restartLater(BIN_DAYS);
  await expect(copy.ask('bin.takeBack', { kind, id })).rejects.toMatchObject(fault('store.gone'));
  expect(copy.count('mazes')).toBe(0);
});

test('a removed player is kept for good', async () => {
  const copy = new Copy();
  await copy.ask('bin.put', { kind: 'player', id: await KINDS.player.make(copy) });
  expect(await copy.restartLater(1000).ask('bin.list', { kind: 'player' })).toHaveLength(1);
});
