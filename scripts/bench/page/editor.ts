import type { Browser } from 'playwright-core';
import { GamePage } from '#tests/support/game-page';
import { Probes } from '#tests/support/probes';
import { awaitSize, framesToChange, mean, median, report, reportRatio } from './measures';

const SIDES = [50, 1000];
const STROKES = 9;
const CELL = 26;

const FRAMES_TO_SHOW = framesToChange('mousedown', 'event.x - 20, event.y - 20, 40, 40');

/** From the end of a stroke to its verdict. */
const TIME_TO_VERDICT = `window.measured = new Promise((resolve) => addEventListener('pointerup', ({ timeStamp }) => {
  const verdict = document.querySelector('[data-testid=verdict]');
  new MutationObserver(() => verdict.dataset.winnable === 'checking' || resolve(performance.now() - timeStamp)).observe(verdict, { attributes: true });
}, { once: true })); 0`;

/** Draws solid cells on a filled sheet, because they repaint both floor and walls. */
async function draw(browser: Browser, side: number): Promise<{ shown: number; frame: number; verdict: number }> {
  const game = await GamePage.open(browser);
  const { page } = game;
  const probes = await Probes.attach(page);
  const judged = (): Promise<void> => page.locator('[data-testid=verdict]:not([data-winnable=checking])').waitFor();
  await page.evaluate('probes.flush = true');
  await game.choose('Draw a maze…');
  for (const field of ['Width', 'Height']) await page.getByLabel(field).fill(String(side));
  await game.button('Start on a blank sheet').click();
  await awaitSize(game, side);
  await game.button('Fill with a maze').click();
  await page.getByText('as on paper').waitFor();
  await game.button('Solid').click();
  await page.mouse.move(400, 100);
  await page.mouse.wheel(0, (-100 * Math.log(CELL / (await game.view()).scale)) / Math.log(1.25));
  await game.view();
  const rounds = [];
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const y = 150 + 2 * CELL * stroke;
    await page.mouse.move(500, y);
    await probes.passFrames(3);
    await page.evaluate(FRAMES_TO_SHOW);
    await page.mouse.down();
    const shown = await page.evaluate<number>('measured');
    await probes.takeFrames();
    for (let cell = 1; cell <= 12; cell++) await page.mouse.move(500 + CELL * cell, y).then(() => probes.passFrames(1));
    const frame = mean(await probes.takeFrames());
    await page.evaluate(TIME_TO_VERDICT);
    await page.mouse.up();
    rounds.push({ shown, frame, verdict: await page.evaluate<number>('measured') });
    await game.press('ControlOrMeta+z');
    await judged();
  }
  await game.close();
  return {
    shown: Math.max(...rounds.map(({ shown }) => shown)),
    frame: median(rounds.map(({ frame }) => frame)),
    verdict: median(rounds.map(({ verdict }) => verdict)),
  };
}

export async function benchEditor(browser: Browser, cBacktrackerMs: number | undefined): Promise<void> {
  const small = await draw(browser, SIDES[0]);
  const large = await draw(browser, SIDES[1]);
  report('Press to stroke in the editor at 1000 x 1000', `frame ${large.shown} at worst`, large.shown === 1);
  reportRatio('Frame of a stroke at 1000 x 1000', large.frame, 'at 50 x 50', small.frame, 1.25);
  reportRatio('End of a stroke to its verdict at 50 x 50', small.verdict, 'C', cBacktrackerMs, 5);
  report('  the same at 1000 x 1000', `${large.verdict.toFixed(0)} ms`);
}
