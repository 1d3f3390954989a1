import { expect, test } from 'vitest';
import { Scratch } from '../support/scratch';
import { expectText, fileOf, SNAKE, useGames } from './setting';

const open = useGames();

test('the trail paints a hidden picture, and a wrong turn is wiped', async () => {
  const revealing = JSON.stringify({ ...JSON.parse(fileOf(SNAKE)), depiction: { kind: 'reveal' } });
  const game = await open(undefined, { file: new Scratch().write('reveal.maze', revealing) });
  await game.dropScenery();
  // The player's glow changes the colours near it, so the cell that is counted lies far from both ends of the walk.
  await game.walk('E'.repeat(8));
  await expect.poll(() => game.count('mark-picture', [4, 0])).toBeGreaterThan(0);
  await game.walk('W'.repeat(8));
  await expectText(game, 'steps', 16);
  await expect.poll(() => game.count('mark-picture', [4, 0])).toBe(0);
});
