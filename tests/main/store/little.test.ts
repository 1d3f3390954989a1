import { expect, test } from 'vitest';
import { RunEvent } from '#shared/game/event-log';
import { walkOnward } from '#shared/modes/little/ways';
import { Copy, fault } from '#tests/support/store-rig';
import { SimulatedGame } from '../../../scripts/store/simulated-page';

const stickersOf = async (copy: Copy) =>
  (await copy.ask('progress.get', { rules: 'adventure', monsters: true })).stickers;

function finish(game: SimulatedGame): Promise<SimulatedGame> {
  while (game.run.status === 'playing') game.walk(walkOnward(game.run).moves);
  return game.save();
}

async function win(copy: Copy, game: SimulatedGame): Promise<void> {
  await copy.ask('little.submit', { session: (await finish(game)).session });
}

test('each win gives its player one sticker, and decides their next maze', async () => {
  const copy = new Copy();
  await win(copy, await copy.startLittle());
  await win(copy, await copy.startLittle());
  const third = await copy.startLittle();
  expect(third.terms).toMatchObject({ tier: 2, stickers: 2 });
  await win(copy, third.pace(2).signal(RunEvent.Hint).signal(RunEvent.Hint).signal(RunEvent.Hint));
  await copy.ask('little.submit', { session: third.session });
  await win(copy, new SimulatedGame(copy, third.maze, 'classic', third.terms).pace(200));

  const again = copy.restart();
  expect((await again.startLittle()).terms).toMatchObject({ tier: 1, stickers: 3 });
  await again.playAs('Ada');
  expect((await again.startLittle()).terms).toMatchObject({ tier: 0, stickers: 0 });
  expect([await stickersOf(again), again.count('scores')]).toEqual([0, 0]);
});

test('an unfinished maze comes again, and a win that was not judged gets its sticker at the next start', async () => {
  const copy = new Copy();
  const game = await (await copy.startLittle()).pace(2).save();
  expect((await copy.startLittle(true)).terms).toEqual(game.terms);
  await finish(game);
  expect(await stickersOf(copy.restart())).toBe(1);
});

test('no sticker is given for an unfinished maze, or for a win in another maze', async () => {
  const copy = new Copy();
  const game = await (await copy.startLittle()).pace(2).save();
  await expect(copy.ask('little.submit', { session: game.session })).rejects.toMatchObject(fault('store.notWon'));
  const other = new SimulatedGame(copy, await copy.open(), 'classic', game.terms);
  await expect(win(copy, other)).rejects.toMatchObject(fault('run.impossible'));
  expect(await stickersOf(copy)).toBe(0);
});
