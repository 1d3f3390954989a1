import { readFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import type { Download } from 'playwright-core';
import { expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { makeMaze } from '#main/engine/making/make-maze';
import { t } from '#shared/text/translate';
import type { GamePage } from '../support/game-page';
import { recipeOf } from '../support/grids';
import { Scratch } from '../support/scratch';
import { drop, expectText, expectVitals, fileOf, LOOP, useGames } from './setting';

const open = useGames({ still: true });

/** Three by two cells once thinned; the way from S to E is 3 cells, or 6 tiles. */
const TILES = ['#######', '#S    #', '### # #', '#   #E#', '#######'].join('\r\n');

async function downloaded(game: GamePage, button: string): Promise<Buffer> {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.button(button).click()]);
  return readFileSync(await download.path());
}

test('a dropped tile maze comes thinned in a preview, where its ends are placed by clicks', async () => {
  const game = await open(LOOP);
  await drop(game, 'tiles.txt', TILES);
  await expectText(game, 'size', '3 × 2');
  await game.page.getByLabel('thin walls').click();
  await expectText(game, 'size', '7 × 5');
  await game.click(0, 0);
  await expectText(game, 'notice', /0, ?0/);
  await game.click(1, 3);
  await expect.poll(() => game.page.getByLabel('Start, as').inputValue()).toBe('1, 3');
  await game.click(5, 1);
  await expect.poll(() => game.page.getByLabel('Exit, as').inputValue()).toBe('5, 1');
  await game.button('Classic').click();
  await game.press('Home');
  expect(await game.outcome()).toBe('won');
  await expectText(game, 'steps', 6);
});

test('characters are named after a refusal, and named anew in the preview', async () => {
  const game = await open(LOOP, { context: { viewport: { width: 800, height: 600 } } });
  await drop(game, 'pool.txt', '#######\n#S ~ E#\n# #~# #\n#     #\n#######');
  await expectText(game, 'notice', /“Wall” "#" “Floor” " ~"/);
  await game.button('Open as…').click();
  await game.page.getByText('Characters in the file').click();
  await game.page.getByLabel('Wall', { exact: true }).fill('#');
  await game.page.getByRole('dialog').getByRole('button', { name: 'Open', exact: true }).click();
  await expectText(game, 'import-facts', /3 × 2/);
  await expect.poll(() => game.page.locator('.remarks').textContent()).toContain('~');
  await game.page.getByText('Characters in the file').click();
  await game.page.getByLabel('Wall', { exact: true }).fill('#~');
  await game.button('Read again').click();
  await expect.poll(() => game.page.locator('.remarks').textContent()).not.toContain('~');
  await game.button('Classic').click();
  await game.press('Home');
  expect(await game.outcome()).toBe('won');
  await expectText(game, 'steps', 8);
});

test('pasted text opens too, and leaving the preview goes back to the game', async () => {
  const game = await open(LOOP, { context: { permissions: ['clipboard-read', 'clipboard-write'] } });
  await game.walk('EE');
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), TILES);
  await game.press('Control+v');
  await expectText(game, 'size', '3 × 2');
  await game.press('Escape');
  await game.walk('E');
  await expectVitals(game, 3, 90);
});

test('a foreign file on the command line starts at once, a cell for each tile', async () => {
  const game = await open(undefined, { file: new Scratch().write('tiles.txt', TILES) });
  await expectText(game, 'size', '7 × 5');
  await game.walk('EEEESS');
  expect(await game.outcome()).toBe('won');
});

test('an exported picture has the size asked for, and opens again as the same maze', async () => {
  const game = await open(LOOP);
  await game.press('Control+e');
  await game.unfold();
  await game.page.getByLabel('Print as').selectOption('walls');
  await expect.poll(() => game.page.locator('.caution').innerText()).toMatch(/monsters|hazards/);
  for (const [label, value] of Object.entries({ 'Cell size': '30', 'Wall width': '2', Margin: '0' })) {
    await game.page.getByLabel(label).fill(value);
  }
  await game.page.getByLabel('With the solution', { exact: true }).click();
  await game.button('Go ahead').click();
  await game.page.getByRole('img', { name: 'Preview' }).waitFor();
  const png = await downloaded(game, 'Save');
  expect(decode(png)).toMatchObject({ width: 6 * 30 + 2, height: 2 * 30 + 2 });

  await drop(game, 'picture.png', png);
  await expectText(game, 'import-facts', /6 × 2/);
  await game.button('Classic').click();
  await game.walk('SEEEEEN');
  expect(await game.outcome()).toBe('won');
});

test('a PDF is previewed as its page, and the name of an answer says what it is', async () => {
  const game = await open(LOOP);
  const exported = async (withSolution: boolean): Promise<string> => {
    await game.press('Control+e');
    await game.unfold();
    await game.pick('pdf');
    if (withSolution) {
      const box = game.page.getByLabel('With the solution', { exact: true });
      // This one is about the hidden trap. The run is then assisted, so the solution needs no second question.
      await game.button('Go ahead').click();
      await box.click();
      await expect.poll(() => box.isChecked()).toBe(true);
    }
    await expect.poll(() => game.page.locator('.sheet text').allTextContents()).toContain('Finish');
    const [download] = await Promise.all([game.page.waitForEvent('download'), game.button('Save').click()]);
    await game.page.getByRole('dialog').waitFor({ state: 'hidden' });
    return download.suggestedFilename();
  };
  const puzzle = await exported(false);
  expect(await exported(true)).toBe(puzzle.replace(/\.pdf$/, '-answer.pdf'));
});

test('a Tiled map takes the width of its corridors, and comes with its tile set', async () => {
  const game = await open(LOOP);
  const downloads: Download[] = [];
  game.page.on('download', (download) => downloads.push(download));
  await game.press('Control+e');
  await game.unfold();
  await game.page.getByLabel('Format').selectOption({ label: 'Tiled map' });
  await game.page.getByLabel('Corridor width').fill('3');
  await expect.poll(() => game.page.locator('.caution').textContent()).toContain('mazewright-tiles.png');
  await game.button('Save').click();
  await expect.poll(() => downloads.length).toBe(2);
  const [map, tiles] = ['.tmj', '.png'].map((end) => downloads.find((file) => file.suggestedFilename().endsWith(end)));
  const { width, tilesets } = JSON.parse(readFileSync(await map.path(), 'utf8'));
  expect([width, tilesets[0].image]).toEqual([6 * 4 + 1, tiles.suggestedFilename()]);
  expect(decode(readFileSync(await tiles.path())).width).toBe(tilesets[0].imagewidth);
});

test('a matrix in which 0 is wall is previewed inverted, and can be turned back', async () => {
  const game = await open(LOOP);
  await drop(game, 'zero.txt', '0100000\n0111110\n0000010\n0111110\n0100000');
  await expectText(game, 'size', '3 × 2');
  const swap = game.page.getByLabel(t('preview.invert'));
  expect(await swap.isChecked()).toBe(true);
  await swap.click();
  // Its border is then open all round, so nothing shows its ends.
  await expectText(game, 'prompt', 'Click the start');
  expect(await swap.isChecked()).toBe(false);
});

test('a teacher gets a book of thirty, with a preview that shows the title as text', async () => {
  const game = await open(LOOP);
  const title = 'Лабіринти <b>& "5-А"';
  await game.press('Control+p');
  await game.page.getByLabel('Title').fill(title);
  await expect.poll(() => game.page.locator('.sheet text').allTextContents()).toContain(title);
  const pages = Number((await game.text('page')).split(' ').at(-1));
  expect(pages).toBeGreaterThan(30);
  await game.button('Previous page').click();
  await expectText(game, 'page', `Page ${pages} of ${pages}`);
  const release = await game.holdBack('export.book');
  const pdf = downloaded(game, 'Save the PDF');
  await game.page.locator('.progress').waitFor();
  await game.press('Control+,');
  await release();
  expect((await pdf).subarray(0, 5).toString()).toBe('%PDF-');
  await expectText(game, 'notice', /^Saved/);
  expect(await game.page.getByRole('dialog', { name: 'Settings' }).count(), 'a later dialog stays').toBe(1);
});

test('a book takes a word, a picture and a maze from the library, and a long one can be cancelled', async () => {
  const game = await open(LOOP);
  const { page } = game;
  const words = () => page.locator('.sheet text').allTextContents();
  await game.press('k');
  await expectText(game, 'notice', /library/);
  await game.press('Control+p');
  await page.locator('label:has(:focus)', { hasText: '6–8' }).waitFor();
  await page.getByLabel('Pictures', { exact: true }).selectOption('');
  await page.getByLabel('Paper').selectOption('6x9');
  await page.getByLabel('A bound book').check();
  await page.getByText('Your own word').click();
  await page.getByLabel('A word as').fill('Ann');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), game.button('Start picture…').click()]);
  const red = encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(255, 0, 0) });
  await chooser.setFiles({ name: 'red.png', mimeType: 'image/png', buffer: Buffer.from(red) });
  const shade = (canvas: HTMLCanvasElement) => [...canvas.getContext('2d').getImageData(0, 0, 1, 1).data];
  await expect.poll(() => page.locator('.sheet canvas').evaluate(shade)).toEqual([76, 76, 76, 255]);
  await page.locator('.book-library input').click();
  await game.button(t('assist.goAhead')).click();
  await expect.poll(words).toContainEqual(expect.stringContaining('32 mazes'));
  expect((await downloaded(game, 'Save the PDF')).toString('latin1')).toContain('/MediaBox [0 0 432 648]');

  await expectText(game, 'notice', /Saved as/);
  expect(await game.button('Cover').isVisible(), 'the dialog of a bound book stays for its cover').toBe(true);
  await page.getByText('Adults', { exact: true }).click();
  await page.getByLabel('Mazes', { exact: true }).fill('500');
  await game.button('Save the PDF').click();
  await page.locator('.progress button').click();
  await page.locator('.progress').waitFor({ state: 'detached' });
  expect(await page.getByRole('dialog').count(), 'nothing was saved, so the dialog stays').toBe(1);
});

test('a book waits for its picture, and an error goes with the input that caused it', async () => {
  const game = await open(LOOP);
  const { page } = game;
  const alerts = () => page.getByRole('alert').filter({ hasText: /\S/ }).allTextContents();
  const choosePicture = async (buffer: Buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), game.button('Start picture…').click()]);
    await chooser.setFiles({ name: 'dog.png', mimeType: 'image/png', buffer });
  };
  await game.press('Control+p');
  await page.getByLabel('Mazes', { exact: true }).fill('2');
  await page.getByLabel('A bound book').check();
  await expect.poll(alerts).toEqual([expect.stringContaining('at least 24 pages')]);
  await game.button('Save the PDF').click();
  await page.getByText('Your own word').click();
  await choosePicture(Buffer.from('no picture'));
  await expect.poll(alerts).toContainEqual(expect.stringContaining('"dog.png" cannot be read'));

  const releasePage = await game.holdBack('export.bookPage');
  await page.getByLabel('A bound book').uncheck();
  const releasePicture = await game.holdBack('export.bookPicture');
  await choosePicture(Buffer.from(encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(255, 0, 0) })));
  await expect.poll(() => page.locator('body').innerText()).not.toMatch(/24 pages|cannot be read/);
  await releasePage();
  const pdf = downloaded(game, 'Save the PDF');
  await page.locator('.progress').waitFor();
  await releasePicture();
  expect((await pdf).toString('latin1')).toContain('/Subtype /Image');
});

test('Export offers paper or health, asks before it shows hidden traps, and says what a format drops', async () => {
  const game = await open(LOOP);
  const { page } = game;
  const words = async () => (await page.locator('.sheet text').allTextContents()).join(' ');
  const caution = () => page.locator('.form-end .caution').innerText();
  const cells = ['002', '002', '888'];
  const maze = { format: 'mazewright', version: 2, width: 3, height: 3, start: [0, 0], exits: [[2, 2]], cells };
  await drop(game, 'trap.maze', JSON.stringify({ ...maze, traps: [[1, 1]], keys: [[2, 0]], health: 30 }));
  await expectText(game, 'size', '3 × 3');
  await game.press('Control+e');
  await game.unfold();
  await page.getByLabel('Format').selectOption('pdf');
  await expect.poll(words).toContain('You have 30 health');
  expect([await words(), await caution()]).toEqual([
    expect.not.stringContaining('Trap'),
    t('printing.drops.hiddenTraps'),
  ]);
  await game.button(t('assist.goAhead')).click();
  await expect.poll(words).toContain('Trap −10');
  expect([await page.getByLabel('Print as').inputValue(), await caution()]).toEqual(['puzzle', '']);
  await page.getByLabel('Print as').selectOption('maze');
  await expect.poll(caution).toBe(t('printing.drops.health'));
  expect(await words()).toMatch(/^(?!.*health).*Fetch every key first/);

  const release = await game.holdBack('export.preview');
  await page.getByLabel('Format').selectOption('ascii');
  const save = page.locator('.form-end button[type=submit]');
  await expect.poll(() => save.isDisabled()).toBe(true);
  await release();
  await expect.poll(caution).toContain('leaves out pieces such as keys');
  expect(await save.isDisabled()).toBe(false);
});

test('the preview follows the last change, outlives a refused file, and lets typing be', async () => {
  const game = await open(LOOP);
  const box = (end: string) => game.page.getByLabel(`${end}, as`);
  await drop(game, 'tiles.txt', TILES.replace('#   #E#', '# # #E#'));
  await expectText(game, 'import-facts', /3 × 2 · Tile text/);
  await drop(game, 'letter.txt', 'Dear reader, this is no maze.');
  await expectText(game, 'notice', /letter\.txt/);

  let release = await game.holdBack('import.reread');
  await game.page.getByLabel('thin walls').click();
  await game.page.getByText('Few', { exact: true }).click();
  await release();
  await expectText(game, 'size', '7 × 5');
  expect(await game.page.getByLabel('Few').isChecked()).toBe(true);

  release = await game.holdBack('import.reread');
  await box('Start').fill('5, 3');
  await game.press('Tab', 'Backspace', '1', ',');
  await release();
  await game.page.getByText('The start is on the exit').waitFor();
  await game.press('3', 'Enter');
  await game.page.getByText('There is no way from the start').waitFor();
  expect([await box('Start').inputValue(), await box('Exit').inputValue()]).toEqual(['5, 3', '1, 3']);

  await game.choose('Share…');
  await game.page.getByRole('dialog').waitFor();
  expect(await game.page.getByText('This maze').count()).toBe(0);
});

test('a pasted share code opens, and an opened file offers the other rules', async () => {
  const game = await open(LOOP, { context: { permissions: ['clipboard-read', 'clipboard-write'] } });
  for (const [code, handle, shown] of [
    ['8PEWP-BPCQ1-WYA8', 'notice', /code/],
    [' 8pewp-bpcq1-wya9\n', 'size', /30 × 30/],
    ['Try this: 2NAKC-AT3M6-90CB-GT6HP-DV8T-61QCV-ER75-NDB2V-65NK!', 'size', /21 × 19/],
  ] as const) {
    await game.page.evaluate((text) => navigator.clipboard.writeText(text), code);
    await game.press('Control+v');
    await expectText(game, handle, shown);
  }
  await drop(game, 'loop.maze', fileOf(LOOP));
  await game.button('Play it as Classic').click();
  await game.walk('EEEEE');
  await expect.poll(() => game.page.getByRole('region', { name: 'Result' }).innerText()).toContain('Classic');
});

test('hexagons on two floors are offered the formats that hold them, and a book of their kind', async () => {
  const file = new Scratch().write(
    'hex.maze',
    Buffer.concat([...WRITERS.get('maze').write(makeMaze(recipeOf('hex floors', 5, 4)))]).toString(),
  );
  const game = await open(undefined, { file });
  await game.press('Control+e');
  await game.unfold();
  const formats = game.page.getByLabel('Format').locator('option');
  await game.page.getByRole('img', { name: 'Preview' }).waitFor();
  const offered = await formats.evaluateAll((options) => options.map((option) => option.getAttribute('value')));
  expect(offered).toEqual(['maze', 'svg', 'png', 'pdf', 'html', 'graph', 'message', 'outline']);
  expect(decode(await downloaded(game, 'Save')).channels).toBe(4);
  await game.page.getByRole('dialog').waitFor({ state: 'hidden' });

  await game.press('Control+p');
  await game.page.getByText('Sizes, grids and labels').click();
  await game.page.getByLabel('Grid').selectOption('square');
  await game.page.getByLabel('Crossings').fill('50');
  await game.page.getByLabel('Grid').selectOption('hex');
  await game.page.getByLabel('Floors').fill('3');
  await expect.poll(() => game.page.locator('.sheet text').allTextContents()).toContain('Floor 3');
});

test('a picture shows with its route, takes both ends by clicks, and is saved with the route', async () => {
  const game = await open(LOOP);
  await drop(game, 'round.svg', Buffer.concat([...WRITERS.get('svg').write(makeMaze(recipeOf('polar', 9, 9)))]));
  const [picture, line] = ['canvas', 'polyline'].map((part) => game.page.locator(`.picture-pane ${part}`));
  const box = await picture.boundingBox();
  // In the outermost ring, at the left and at the right.
  const clicks = [0.1, 0.9].map((share) => ({ x: box.x + share * box.width, y: box.y + box.height / 2 + 20 }));
  for (const [at, { x, y }] of clicks.entries()) {
    const before = await line.getAttribute('points');
    await game.page.mouse.click(x, y);
    await expect.poll(() => line.getAttribute('points'), { timeout: 30_000 }).not.toBe(before);
    await expectText(game, 'prompt', 'Here is the way');
    const end = await line.evaluate((route: SVGPolylineElement, at) => {
      const { x, y } = [...route.points].at(-at).matrixTransform(route.getScreenCTM());
      return { x, y };
    }, at);
    expect(Math.hypot(end.x - x, end.y - y)).toBeLessThan(15);
  }
  const saved = decode(await downloaded(game, 'Save with the route'));
  expect(Buffer.from(saved.data).includes('e6199bff', 0, 'hex')).toBe(true);
  await game.page.getByText('As it was read').click();
  await picture.waitFor({ state: 'detached' });
});
