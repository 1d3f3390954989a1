import { globSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { corridor } from '../support/picture';
import { Scratch } from '../support/scratch';
import { expectCount, expectText, expectVitals, LOOP, useGames } from './setting';

const open = useGames();

function sql(dataDir: string, statements: string): void {
  new Sqlite(`${dataDir}/mazewright.db`).exec(statements).close();
}

test('while the disk refuses, that is said, and the win and the setting are written once it does not', async () => {
  const dataDir = new Scratch().folder;
  const game = await open(LOOP, { dataDir });
  const tables = ['sessions', 'settings'];
  const refuse = (table: string) =>
    `CREATE TRIGGER no_${table} BEFORE INSERT ON ${table} BEGIN SELECT raise(FAIL, ''); END;`;
  sql(dataDir, tables.map(refuse).join(''));
  await game.press('t');
  await game.walk('SEEEEEN');
  await game.page.getByText('This win is not saved yet').waitFor();
  await game.choose('Quit');
  await expectText(game, 'notice', /will be lost/);
  await game.press('F2');
  await expectText(game, 'size', '30 × 30');
  await expectText(game, 'unsaved', /cannot save/);
  sql(dataDir, tables.map((table) => `DROP TRIGGER no_${table};`).join(''));
  await expectCount(game, 'unsaved', 0);
  await game.quit();

  const next = await open(undefined, { dataDir });
  await next.showScoreTables();
  await expect.poll(() => next.page.locator('tbody tr').count()).toBe(1);
  await next.press('Control+,');
  expect(await next.page.getByLabel('Trail').isChecked()).toBe(false);
});

test('a death resumes with its Undo, and a resumed game leaves the settings alone', async () => {
  const game = await open(corridor('SMMMM E'));
  await game.walk('EEEE');
  expect(await game.outcome()).toBe('dead');
  await game.press('F1');
  await expectText(game, 'size', '18 × 17');
  await game.press('F10', 'c');
  await game.page.getByText('No game is in progress').waitFor();
  await game.page.reload();
  expect(await game.outcome()).toBe('dead');
  await game.button('Undo a step').first().dblclick();
  await expectVitals(game, 3, 25);
  expect(await game.isTicked('Monsters')).toBe(true);
  await game.press('F1');
  await expectText(game, 'size', '18 × 17');
  expect(await game.isTicked('Monsters')).toBe(false);
});

test('Y during the daily is the same game, which Continue calls by its date; any backup can be restored', async () => {
  const dataDir = new Scratch().folder;
  const game = await open(undefined, { dataDir, context: { reducedMotion: 'reduce' } });
  await game.press('y');
  await expect.poll(() => game.page.locator('.maze-name').innerText()).toMatch(/^Daily/);
  const name = await game.page.locator('.maze-name').innerText();
  await game.press('Shift+ArrowDown', 'Shift+ArrowRight', 'y', 'p', 'y', 'k');
  await expectText(game, 'notice', /in the library/);
  await game.press('c');
  await expect
    .poll(() =>
      game.page.getByLabel('Name').evaluateAll((boxes) => boxes.map((box) => box.getAttribute('placeholder'))),
    )
    .toEqual([name]);
  await expect.poll(() => globSync(`${dataDir}/backups/*.db`)).not.toEqual([]);
  await game.press('Escape', 'F2');
  await expectText(game, 'size', '30 × 30');
  await game.press('Shift+ArrowDown');
  for (const [row, size] of [
    ['Made while you played', /^(?!30)/],
    ['From before a backup was restored', /^30/],
  ] as const) {
    await game.choose('Backups…');
    await game.page.locator('.entries li', { hasText: row }).getByRole('button').first().click();
    await Promise.all([game.page.waitForEvent('load'), game.button('Restore it').click()]);
    await expectCount(game, 'paused', 1);
    await expectText(game, 'size', size);
  }
});
