import { expect, test } from 'vitest';
import { Scratch } from '../support/scratch';
import { expectText, fileOf, LOOP, useGames } from './setting';

const open = useGames();

test('the trail paints a hidden picture, and a wrong turn is wiped', async () => {
  const revealing = JSON.stringify({ ...JSON.parse(fileOf(LOOP)), depiction: { kind: 'reveal' } });
  const game = await open(undefined, { file: new Scratch().write('reveal.maze', revealing) });
  await game.dropScenery();
  await game.walk('E');
  await expect.poll(() => game.count('mark-picture', [1, 0])).toBeGreaterThan(0);
  await game.walk('WSEE');
  await expectText(game, 'steps', 5);
  await expect.poll(() => game.count('mark-picture', [1, 1])).toBeGreaterThan(0);
  expect(await game.count('mark-picture', [1, 0])).toBe(0);
});
