import { expect, test } from 'vitest';
import { at, textOfBoard } from '../support/boards';
import { Scratch } from '../support/scratch';
import { SimulatedPad } from '../support/simulated-pad';
import { expectVitals, useGames } from './setting';

const open = useGames();

/** The boulder fits on the plate. The hunter waits behind the gate. */
const BOARD = {
  ...{ version: 3, width: 8, height: 1, cells: ['66666668'], start: [0, 0], exits: [[7, 0]] },
  ...{ boulders: at(1), plates: at(2), gates: [at(4, 5)], monsters: at(4), hunters: at(5) },
};

test('the mouse, a held key and a pad look ahead without moving, and a click then does what was shown', async () => {
  const game = await open(undefined, { file: new Scratch().write('a.maze', textOfBoard(BOARD)) });
  const { page } = game;
  const expectTip = (text: string) =>
    expect.poll(() => page.locator('.tip:visible').allTextContents()).toEqual(text ? [text] : []);
  const lure = 'The hunter is lured · The gates open';
  await game.dropScenery();
  await page.keyboard.down('q');
  await expectTip('Wait');
  await game.walk('E');
  await expectTip(lure);
  await page.keyboard.up('q');
  await expectTip('');

  const pad = await SimulatedPad.plugInto(page);
  await pad.settle();
  await pad.hold('B');
  await pad.hold('B+Right');
  await expectTip(lure);
  await pad.hold('');
  await expectTip('');

  await game.hover(1, 0);
  await expectTip(lure);
  await expectVitals(game, 0, 100);
  await game.click(1, 0);
  await expectVitals(game, 1, 100);
  await expect.poll(() => game.count('monster', [4, 0])).toBe(0);
  await expect.poll(() => game.count('hunter', [5, 0])).toBe(0);
  await game.press('u');
  await expect.poll(() => game.count('monster', [4, 0])).toBeGreaterThan(100);
  expect(await game.count('hunter', [5, 0])).toBeGreaterThan(100);
});
