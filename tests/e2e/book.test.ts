import { expect, test } from 'vitest';
import { t } from '#shared/text/translate';
import { axeFaults, fileOf, LOOP, useGames } from './setting';

const open = useGames();

test('single mazes are changed among all pages, and the book is kept as it was left', async () => {
  const game = await open(LOOP, { context: { viewport: { width: 800, height: 600 } } });
  const { page } = game;
  const maze = (number: number) => page.getByRole('button', { name: `Maze ${number}`, exact: true });
  /** The share code or the name on each of the first pages, once they are all drawn for the book as it is now. */
  const labels = async (count: number) => {
    const drawn = page.locator(`.page-grid li:nth-child(-n + ${count}) [data-stale=false]`);
    await expect.poll(() => drawn.count()).toBe(count);
    const words = await drawn.locator('text').allTextContents();
    return words.filter((_, at) => /^Maze \d+$/.test(words[at - 1]));
  };
  await game.press('Control+p');
  await page.getByLabel('Pictures', { exact: true }).selectOption('mixed');
  await page.getByLabel('Mazes', { exact: true }).fill('60');
  await game.button('All pages').click();
  const [a, b, c, d] = await labels(4);
  expect(await page.locator('.page-grid .sheet').count(), 'only those in sight are drawn').toBeLessThan(20);
  expect(await axeFaults(game)).toEqual([]);

  await game.press('ArrowRight', 'r');
  const rerolled = (await labels(4))[1];
  expect(rerolled).not.toBe(b);
  await game.press('Shift+ArrowLeft');
  expect(await labels(4)).toEqual([rerolled, a, c, d]);
  await maze(4).dragTo(maze(2));
  await game.press('Delete');
  expect(await labels(3)).toEqual([rerolled, a, c]);
  await game.press('Control+z');
  expect(await labels(4)).toEqual([rerolled, d, a, c]);

  await game.button('Replace…').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), game.button('A file…').click()]);
  const buffer = Buffer.from(JSON.stringify({ ...JSON.parse(fileOf(LOOP)), name: 'Mine <b>', start: [1, 0] }));
  await chooser.setFiles({ name: 'mine.maze', mimeType: 'text/plain', buffer });
  await expect.poll(() => labels(4)).toEqual([rerolled, 'Mine <b>', a, c]);

  // Its answer would help the player, so a refusal leaves it out.
  await game.button('Replace…').click();
  await game.button('The maze in play').click();
  await game.button(t('assist.goAhead')).waitFor();
  await game.press('Escape');
  await expect.poll(() => labels(4)).toEqual([rerolled, 'Mine <b>', a, c]);

  await game.button('New book').click();
  await game.button('My books').click();
  await expect.poll(() => game.text('books')).toContain('60 mazes');
  await game.button(/^Open$/).click();
  await game.button('All pages').click();
  expect(await labels(4)).toEqual([rerolled, 'Mine <b>', a, c]);

  // Two front pages, 60 mazes and 15 pages of answers are padded to 78.
  await game.button(t('booklet.settings')).click();
  await page.getByLabel(t('booklet.bound')).check();
  await game.button('Cover').click();
  await page.getByText('Cream', { exact: true }).click();
  await expect.poll(() => game.text('cover-size')).toContain('16.981 × 11.943 in');
  const [download] = await Promise.all([page.waitForEvent('download'), game.button('Save cover').click()]);
  expect(download.suggestedFilename()).toMatch(/-cover\.pdf$/);
});

test('a book begins with pictures, and takes several files of your own', async () => {
  const game = await open(LOOP, { context: { viewport: { width: 800, height: 600 } } });
  const { page } = game;
  const story = async () => (await page.locator('.sheet text').allTextContents()).find((text) => text.endsWith('!'));
  const choose = async (files: Record<string, string>) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), game.button('Pictures as mazes…').click()]);
    await chooser.setFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: 'image/png', buffer: Buffer.from(text) })),
    );
  };
  const disc =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4" fill="red"/></svg>';
  await game.press('Control+p');
  await expect.poll(story).toBeDefined();
  expect(await page.getByLabel('Pictures', { exact: true }).inputValue()).toBe('pictures');
  await page.getByText('Your own word').click();
  await choose({ 'a.svg': disc, 'b.PNG': 'no picture' });
  await page.getByRole('alert').filter({ hasText: 'b.PNG' }).waitFor();
  await choose({ 'a.svg': disc, 'b.SVG': disc.replace('red', 'blue'), 'notes.txt': 'x' });
  await expect.poll(story).toBe(t('printing.stories.own'));
  await game.button('Remove (2)').click();
  await expect.poll(story).not.toBe(t('printing.stories.own'));
});
