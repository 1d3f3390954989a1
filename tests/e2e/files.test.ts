import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SMALL_MAZE } from '../support/samples';
import { Scratch } from '../support/scratch';
import { drop, expectText, expectVitals, fileOf, LOOP, useGames } from './setting';

const open = useGames();

test('Save in mid-game writes the untouched maze, and Open reads another', async () => {
  const game = await open(LOOP);
  await game.walk('EEEE');
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.press('Control+s')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject(JSON.parse(fileOf(LOOP)));

  await game.button('Menu').click();
  const item = game.page.getByRole('menuitem', { name: 'Open…' });
  const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), item.click()]);
  await chooser.setFiles(new Scratch().write('small.maze', SMALL_MAZE));
  await expectText(game, 'size', '3 × 2');
  await expectVitals(game, 0, 100);
});

test('a bad file gets a message that names the cause, and the game goes on', async () => {
  const game = await open(LOOP);
  const changed = (changes: object) => JSON.stringify({ ...JSON.parse(SMALL_MAZE), ...changes });
  await game.walk('EE');
  for (const [content, cause] of [
    [SMALL_MAZE.slice(0, 90), /is truncated/],
    [changed({ version: 4 }), /newer/],
    [changed({ width: 5001 }), /5000/],
    [changed({ traps: [[2, 1]] }), /on the exit/],
    ['<b>not a maze</b>', /bad\.maze/],
  ] as const) {
    await drop(game, 'bad.maze', content);
    await expectText(game, 'notice', cause);
  }
  await game.press('Escape');
  await expectText(game, 'notice', '');
  await game.walk('E');
  await expectVitals(game, 3, 90);
});

test('a maze’s name stays text', async () => {
  const game = await open(LOOP);
  const name = '<img src=x> $t(close) {{level}}';
  await drop(game, 'named.maze', JSON.stringify({ ...JSON.parse(SMALL_MAZE), name }));
  await expect.poll(() => game.page.locator('.maze-name').textContent()).toBe(name);
});

test('a maze is played from standard input', async () => {
  const game = await open(undefined, { file: '-', input: SMALL_MAZE });
  await game.walk('ESE');
  expect(await game.outcome()).toBe('won');
  await expectVitals(game, 3, 65);
});
