import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import type { GamePage } from '../support/game-page';
import { expectText, expectVitals, LOOP, useGames } from './setting';

const open = useGames({ webgl: true });
const SAVE = 'Save as an animated GIF';
const context = { viewport: { width: 800, height: 600 } };

async function savedGif(game: GamePage): Promise<{ name: string; gif: GifReader }> {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.button(SAVE).click()]);
  return { name: download.suggestedFilename(), gif: new GifReader(readFileSync(await download.path())) };
}

function pictureAfter(gif: GifReader, frames: number): Uint8Array {
  const pixels = new Uint8Array(4 * gif.width * gif.height);
  for (let frame = 0; frame < frames; frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
  return pixels;
}

/** How many pixels have about that colour. */
function countOf(pixels: ArrayLike<number>, channels: number, colour: ArrayLike<number>): number {
  let count = 0;
  for (let at = 0; at < pixels.length; at += channels)
    if ([0, 1, 2].every((channel) => Math.abs(pixels[at + channel] - colour[channel]) <= 8)) count++;
  return count;
}

/** Stops a filming at its next breath, until the function that this returns is called. */
async function holdFilming({ page }: GamePage): Promise<() => Promise<void>> {
  const release = await page.evaluateHandle(() => {
    const { postMessage } = MessagePort.prototype;
    const held: MessagePort[] = [];
    MessagePort.prototype.postMessage = function () {
      held.push(this);
    };
    return () => {
      MessagePort.prototype.postMessage = postMessage;
      for (const port of held) port.postMessage(null);
    };
  });
  return () => release.evaluate((go) => go());
}

test.each(['canvas', 'webgl'])(
  'with %s, a race is saved as the board shows it, and stays where it was',
  async (renderer) => {
    const game = await open(LOOP, { context, query: `&renderer=${renderer}` });
    expect(await game.page.locator('.maze').getAttribute('data-renderer')).toBe(renderer);
    await game.press('v');
    await game.button('Race them').click();
    await expectText(game, 'position', /^(\d+) \/ \1$/);
    const { x, y, scale } = await game.view();
    const shown = decode(
      await game.page.screenshot({ clip: { x: x + 2 * scale, y, width: scale, height: 2 * scale } }),
    );
    await game.page.getByLabel('Position').fill('2');
    const { name, gif } = await savedGif(game);
    await expectText(game, 'notice', /Race of solvers\.gif/);
    await expectText(game, 'position', /^2 \//);

    const frames = gif.numFrames();
    expect([name, gif.loopCount(), frames > 4]).toEqual(['Race of solvers.gif', 0, true]);
    expect(gif.frameInfo(frames - 1).delay).toBeGreaterThanOrEqual(250);
    // The glow round an end reaches past the maze.
    expect(gif.height).toBeGreaterThan(2 * scale);
    expect(gif.height).toBeLessThan(4 * scale);
    const [x0, y0] = [0.2, 0.3].map((share) => Math.floor(share * scale));
    const searched = shown.data.subarray((y0 * shown.width + x0) * shown.channels);
    const atEnd = countOf(pictureAfter(gif, frames), 4, searched);
    expect(atEnd).toBeGreaterThanOrEqual(countOf(shown.data, shown.channels, searched));
    expect(countOf(pictureAfter(gif, 1), 4, searched)).toBeLessThan(atEnd / 2);
  },
);

test('the film of a mouse has what its program drew, and the maze in its middle', async () => {
  const mouse = [process.execPath, '-e', "console.log('turnRight\\nmoveForward\\nsetColor 2 0 r\\nmoveForward')"];
  const game = await open(LOOP, { context, mouse });
  await expectText(game, 'position', /^(\d+) \/ \1$/);
  const { scale } = await game.view();
  const [x, y] = await game.pixelOf(2, 1);
  const { data: red } = decode(await game.page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
  const { gif } = await savedGif(game);
  const last = pictureAfter(gif, gif.numFrames());
  expect(countOf(pictureAfter(gif, 1), 4, red)).toBeLessThan(scale);
  expect(countOf(last, 4, red)).toBeGreaterThan(scale ** 2 / 2);
  // The colour ends a tenth of a cell before the maze's middle, though only the exit glows past an edge.
  const row = last.subarray(4 * gif.width * Math.round((gif.height + scale) / 2));
  const isRed = (_: unknown, column: number) => countOf(row.subarray(4 * column, 4 * column + 4), 4, red) > 0;
  const edge = Array.from({ length: gif.width }).findLastIndex(isRed) + 1;
  expect(Math.abs(edge - gif.width / 2 + scale / 10)).toBeLessThan(3);
});

test('Cancel and leaving the viewer save nothing, and give the board back', async () => {
  const game = await open(LOOP, { context });
  const saved: string[] = [];
  game.page.on('download', (download) => saved.push(download.suggestedFilename()));
  await game.walk('EEEEE');
  await game.button('Watch the replay').click();
  await game.page.getByLabel('Position').fill('0');
  await game.button('Step forward').click();
  const position = await game.text('position');

  for (const way of ['Cancel', 'Back to the game']) {
    const release = await holdFilming(game);
    await game.button(SAVE).click();
    await game.page.getByRole('progressbar', { name: 'Making the GIF' }).waitFor();
    await game.button(way).click();
    await release();
    await game.page.locator('.surface:not([inert])').waitFor();
    await game.page.getByRole('progressbar').waitFor({ state: 'detached' });
    if (way === 'Cancel') expect(await game.text('position')).toBe(position);
  }
  await game.press('r');
  await game.walk('S');
  await expectVitals(game, 1, 100);
  expect(saved).toEqual([]);
});
