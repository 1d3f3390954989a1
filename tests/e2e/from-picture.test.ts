import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { axeFaults, drop, expectText, LOOP, useGames } from './setting';

const open = useGames();

/** 60 x 60 pixels. */
function greyPng(shadeAt: (x: number, y: number) => number): Uint8Array {
  const data = new Uint8Array(3600).map((_, at) => shadeAt(at % 60, Math.floor(at / 60)));
  return encode({ width: 60, height: 60, channels: 1, data });
}

test('a dropped photograph is offered as a maze, and a figure’s maze keeps its edge for printing', async () => {
  const game = await open(LOOP);
  const { page } = game;
  await drop(
    game,
    'photo.png',
    greyPng((x, y) => 128 + 120 * Math.sin(x / 9) * Math.cos(y / 11)),
  );
  await game.button('Make a maze from it').click();
  await page.getByRole('radio', { name: 'Shade', checked: true }).waitFor();
  await game.pick('shape');
  await page.getByRole('alert').getByText('no plain background').waitFor();
  expect(await game.button('Play').isDisabled()).toBe(true);

  await drop(game, 'notes.txt', 'no picture');
  await page.getByText('"notes.txt" is not a picture').waitFor();
  // A light oval on a dark ground, twice as wide as it is high.
  await drop(
    game,
    'oval.png',
    greyPng((x, y) => (Math.hypot(x - 29.5, 2 * (y - 29.5)) < 24 ? 240 : 20)),
  );
  await page.getByText(/^26 × 1[34]$/).waitFor();
  expect(await axeFaults(game)).toEqual([]);
  await page.getByLabel('Size').press('ArrowRight');
  await game.button('Print or save').click();
  await expectText(game, 'size', /^27 × 1[45]/);
  await game.pick('svg');
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('dialog .primary').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('id="edge"');
});
