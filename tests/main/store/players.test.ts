import { expect, test } from 'vitest';
import { RunEvent } from '#shared/game/event-log';
import { Copy, EAST, fault } from '#tests/support/store-rig';

const namesIn = async (copy: Copy) => (await copy.players()).map(({ name }) => name);

test('there is a player from the start, who needs no name and cannot be removed', async () => {
  const copy = new Copy();
  expect(await copy.players()).toEqual([{ id: 1, name: '' }]);
  await expect(copy.ask('bin.put', { kind: 'player', id: 1 })).rejects.toMatchObject(fault('store.lastPlayer'));
  expect(await namesIn(copy)).toEqual(['']);
});

test('saved games and marks are their player’s, whoever another window has chosen meanwhile', async () => {
  const copy = new Copy();
  const [ann, bob] = [await copy.playAs('Ann'), await copy.playAs('Bob')];
  const game = (await copy.startSmall()).signal(RunEvent.Hint).walk([EAST]);
  await copy.ask('session.save', { ...game.takeUpdate(), player: ann });
  const owns = async (player: number) => [
    (await copy.ask('session.list', { player, offset: 0 })).rows.length,
    (await copy.ask('session.load', { player, job: 1 }))?.session,
    await copy.ask('player.hadHelp', { player, maze: game.maze.id }),
  ];
  expect([await owns(ann), await owns(bob)]).toEqual([
    [1, game.session, true],
    [0, undefined, false],
  ]);
  expect((await (await copy.startSmall()).win()).row).toMatchObject({ player: 'Bob', control: 'manual' });
  expect((await game.win()).row).toMatchObject({ player: 'Ann', control: 'assisted' });
});

test('a new name takes everything along, and no two players share one', async () => {
  const copy = new Copy();
  const ann = await copy.playAs('Ann');
  await (await copy.startLevel(1, 'a')).win();
  const bob = await copy.playAs('Bob');
  await copy.ask('player.rename', { player: ann, name: 'Анна' });
  expect(await copy.scores({ level: 1 })).toMatchObject([{ player: 'Анна' }]);
  await expect(copy.ask('player.rename', { player: bob, name: ' АННА ' })).rejects.toMatchObject(
    fault('store.nameTaken'),
  );
  expect(await copy.playAs('анна')).toBe(ann);
  expect(await namesIn(copy.restart())).toEqual(['Анна', 'Bob', '']);
});

test('removing the one who plays falls back on the one before, and frees the name', async () => {
  const copy = new Copy();
  await copy.playAs('Ann');
  const bob = await copy.playAs('Bob');
  await copy.ask('bin.put', { kind: 'player', id: bob });
  expect(await namesIn(copy)).toEqual(['Ann', '']);
  expect(await copy.playAs('Bob')).not.toBe(bob);
  await expect(copy.ask('bin.takeBack', { kind: 'player', id: bob })).rejects.toMatchObject(fault('store.nameTaken'));
});

test('a player whom another window has removed comes back with their win', async () => {
  const copy = new Copy();
  const bob = await copy.playAs('Bob');
  const game = await (await copy.startSmall()).walk([EAST]).save();
  await new Copy(copy.folder).ask('bin.put', { kind: 'player', id: bob });
  await game.win();
  expect(await copy.scores({ maze: game.maze.id })).toMatchObject([{ player: 'Bob' }]);
});
