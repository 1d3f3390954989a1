import type { Browser } from 'playwright-core';
import { GamePage } from '#tests/support/game-page';
import { Probes } from '#tests/support/probes';
import { awaitSize, framesToChange, median, report, reportRatio, switchAnimationOff } from './measures';

const ROUNDS = 7;

/** From the key event to the end of the first frame that shows the maze. */
const TIME_TO_PLAYABLE = `window.measured = new Promise((resolve) => addEventListener('keydown', async ({ timeStamp }) => {
  while (!document.querySelector('[data-testid=size]').textContent.startsWith('1000')) await probes.nextFrame();
  setTimeout(() => resolve(performance.now() - timeStamp));
}, { once: true })); 0`;

const FRAMES_TO_MOVE = framesToChange('keydown', '0, 0, 300, 300');

/** From the key event to the first picture that differs. */
const TIME_TO_CHANGE = `window.measured = new Promise((resolve) => addEventListener('keydown', async ({ timeStamp }) => {
  const look = () => new Int32Array(document.querySelector('.maze').getContext('2d').getImageData(0, 0, 300, 300).data.buffer);
  const before = look();
  do await probes.nextFrame(); while (look().every((pixel, at) => pixel === before[at]));
  resolve(performance.now() - timeStamp);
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
  const hints: number[] = [];
  await probes.takeLongestTask();
  for (let round = 0; round < ROUNDS; round++) {
    await game.press('F2');
    await awaitSize(game, 30);
    times.push(await measure(TIME_TO_PLAYABLE, 'F9'));
    // Wait for the camera to stop.
    await game.page.waitForTimeout(1500);
    hints.push(await measure(TIME_TO_CHANGE, 'h'));
  }
  reportRatio('F9 key to playable', median(times), 'C', cBacktrackerMs, 25);

  report('Hint key to hint at F9', `${median(hints).toFixed(0)} ms`);
  await probes.takeFrames();
  for (let x = 1; x <= 20; x++) await game.hover(x, 2);
  report('Frame with a new hover preview at F9', `${Math.max(...(await probes.takeFrames())).toFixed(1)} ms at worst`);
  await game.page.mouse.move(640, 30);

  const frames: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await game.page.waitForTimeout(700);
    await game.press('h');
    await game.page.keyboard.down('Shift');
    frames.push(await measure(FRAMES_TO_MOVE, round % 2 ? 'ArrowUp' : 'ArrowDown'));
    await game.page.keyboard.up('Shift');
  }
  const worst = Math.max(...frames);
  report('Key press to moving at F9, while a solver runs', `frame ${worst} at worst`, worst === 1);
  report('Longest task of the page meanwhile', `${(await probes.takeLongestTask()).toFixed(0)} ms`);
  await game.close();
}
