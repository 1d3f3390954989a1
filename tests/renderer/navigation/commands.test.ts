import { expect, test } from 'vitest';
import { COMMANDS } from '#tests/support/page-modes';
import { startPage } from '#tests/support/page-rig';

test('no two commands share an id, a label or a default key', () => {
  const keys = COMMANDS.flatMap(({ shortcut }) =>
    shortcut ? [shortcut.code, shortcut.mod, shortcut.shift].join() : [],
  );
  for (const list of [keys, COMMANDS.map(({ id }) => id), COMMANDS.map(({ label }) => label())])
    expect(list).toEqual([...new Set(list)]);
});

const ASKED = 'edit save export keep restart pause hint solvers autopilot monsters fog analysis heatMap making';
const draw = (page) => page.editing.draw('square', { width: 4, height: 4, floors: 1 }, 'wall');

test.each([
  ['a level', async () => {}, ASKED],
  ['a puzzle', (page) => page.files.openCode('PUZZLE-1'), 'edit save export keep restart hint'],
  ['an expedition', (page) => page.commands.run('expedition'), ''],
  ['a hunt', (page) => page.commands.run('hunt'), ''],
  ['the editor', draw, 'edit save export keep'],
  [
    'a trial',
    (page) => draw(page).then(() => page.commands.run('edit')),
    'edit save export keep restart hint solvers autopilot analysis heatMap',
  ],
])('the commands that apply in %s', async (_, enter, applying) => {
  const page = await startPage();
  await enter(page);
  expect(page.enabled(ASKED)).toBe(applying);
});

test('a command that does not apply does nothing', async () => {
  const page = await startPage();
  await page.commands.run('expedition');
  const { game } = page.director;
  await page.commands.run('restart');
  await page.commands.run('monsters');
  expect(page.director.game).toBe(game);
  expect(page.preferences.get('monsters')).toBe(true);
});

test('a switch changes the setting and the game in play, and its tick follows', async () => {
  const { commands, director, preferences } = await startPage();
  await commands.run('monsters');
  expect([commands.isChecked('monsters'), preferences.get('monsters'), director.game.game.run.monsters]).toEqual([
    false,
    false,
    false,
  ]);
});
