import type { Browser } from 'playwright-core';
import { GamePage } from '../../../tests/support/game-page';
import { Probes } from '../../../tests/support/probes';
import { awaitSize, median, report, switchAnimationOff } from './measures';

const ROUNDS = 7;

/** From the key event to the end of the first frame that shows the maze. */
const TIME_TO_PLAYABLE = `window.measured = new Promise((resolve) => addEventListener('keydown', async ({ timeStamp }) => {
  while (!document.querySelector('[data-testid=size]').textContent.startsWith('1000')) await probes.nextFrame();
  setTimeout(() => resolve(performance.now() - timeStamp));
}, { once: true })); 0`;

/** How many frames pass between the key event and the first picture that differs. */
const FRAMES_TO_MOVE = `window.measured = new Promise((resolve) => addEventListener('keydown', async () => {
  const look = () => document.querySelector('.maze').getContext('2d').getImageData(0, 0, 300, 300).data.join();
  const before = look();
  let frames = 0;
  do { await probes.nextFrame(); frames++; } while (look() === before && frames < 30);
  resolve(frames);
}, { once: true })); 0`;

export async function benchResponse(browser: Browser, cBacktrackerMs: number | undefined): Promise<void> {
  const game = await GamePage.open(browser);
  const probes = await Probes.attach(game.page);
  const measure = async (script: string, key: string): Promise<number> => {
    await game.page.evaluate(script);
    await game.page.keyboard.press(key);
    return game.page.evaluate('measured');
  };
  await switchAnimationOff(game);
  const times: number[] = [];
  await probes.takeLongestTask();
  for (let round = 0; round < ROUNDS; round++) {
    await game.press('F2');
    await awaitSize(game, 30);
    times.push(await measure(TIME_TO_PLAYABLE, 'F9'));
  }
  const ratio = cBacktrackerMs && median(times) / cBacktrackerMs;
  const figure = `${median(times).toFixed(0)} ms${ratio ? `, ${ratio.toFixed(1)}x C (at most 25x)` : ''}`;
  report('F9 key to playable', figure, ratio ? ratio <= 25 : undefined);

  const frames: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await game.page.waitForTimeout(700);
    await game.press('h');
    await game.page.keyboard.down('Shift');
    frames.push(await measure(FRAMES_TO_MOVE, round % 2 ? 'ArrowUp' : 'ArrowDown'));
    await game.page.keyboard.up('Shift');
  }
  report(
    'Key press to moving at F9, while a solver runs',
    `frame ${Math.max(...frames)} at worst`,
    Math.max(...frames) === 1,
  );
  report('Longest task of the page meanwhile', `${(await probes.takeLongestTask()).toFixed(0)} ms`);
  await game.close();
}
