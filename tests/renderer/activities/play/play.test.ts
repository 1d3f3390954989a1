import { expect, test } from 'vitest';
import { Arrow } from '#shared/game/steering';
import { startPage } from '#tests/support/page-rig';

test.each(['PUZZLE-1', 'PUZZLE-44', 'EXPEDITION-7'])('looking ahead makes no move in %s', async (code) => {
  const page = await startPage();
  await page.files.openCode(code);
  const play = page.director.game;
  const pressAll = (): void => {
    for (const arrow of [Arrow.Up, Arrow.Right, Arrow.Down, Arrow.Left]) {
      play.pressArrow(arrow, 'walk');
      play.tick(performance.now(), 200);
      play.releaseArrow(arrow);
    }
  };
  play.lookAhead(true);
  pressAll();
  expect(play.game.run.steps).toBe(0);
  play.lookAhead(false);
  pressAll();
  expect(play.game.run.steps).toBeGreaterThan(0);
});

test('the first Esc after a refused tool does not quit the hunt', async () => {
  const page = await startPage();
  await page.files.openCode('HUNT-7');
  const play = page.director.game;
  play.pressKey('Digit4');
  expect([play.aiming.value, play.cancel(), play.cancel()]).toEqual([undefined, true, false]);
});
