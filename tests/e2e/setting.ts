import { resolve } from 'node:path';
import axe from 'axe-core';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { launchChromium } from '../support/chromium';
import { type GameOptions, GamePage } from '../support/game-page';
import { mazeFrom } from '../support/picture';
import { Scratch } from '../support/scratch';

/** Each test starts a host and its workers, which would otherwise compile the same megabytes every time. */
const COMPILE_CACHE = resolve(import.meta.dirname, '../../.artifacts/compile-cache');

export function fileOf(picture: string): string {
  return Buffer.concat([...WRITERS.get('maze').write(mazeFrom(picture))]).toString();
}

/**
 * One browser for the file, and a way to open games in it. A test fails if its page logs an error. `still` asks for
 * reduced motion, which suits a file that is not about motion: without a graphics card, every frame is costly.
 */
export function useGames({ webgl = false, still = false } = {}) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium({ webgl });
  });
  afterAll(() => browser.close());
  return async (picture?: string, options: GameOptions = {}): Promise<GamePage> => {
    const file = picture && new Scratch().write('test.maze', fileOf(picture));
    const context = { reducedMotion: still ? 'reduce' : 'no-preference', ...options.context } as const;
    const env = { NODE_COMPILE_CACHE: COMPILE_CACHE, ...options.env };
    const game = await GamePage.open(browser, { file, blur: false, ...options, context, env });
    onTestFinished(async () => {
      await game.close();
      expect(game.errors).toEqual([]);
    });
    return game;
  };
}

export async function expectText(game: GamePage, handle: string, text: string | number | RegExp): Promise<void> {
  const shown = expect.poll(() => game.text(handle), { message: handle });
  await (text instanceof RegExp ? shown.toMatch(text) : shown.toBe(String(text)));
}

export async function expectVitals(game: GamePage, steps: number, health: number): Promise<void> {
  await expectText(game, 'steps', steps);
  await expectText(game, 'health', health);
}

export async function axeFaults({ page }: GamePage, options: axe.RunOptions = {}): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(options)})`);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

/** Turns the autopilot on and up to its top speed, and waits for the win. */
export async function winByAutopilot(game: GamePage): Promise<void> {
  const isOver = async () => (await game.page.getByTestId('outcome').count()) > 0;
  await game.page.mouse.move(640, 400);
  await game.press('Home');
  // A short route can be over before its speed has been seen.
  await expect.poll(async () => (await game.text('speed')) !== '' || isOver()).toBe(true);
  await game.page.mouse.wheel(0, -1000);
  expect(await game.outcome()).toBe('won');
}

/** Drops a file on the window. */
export async function drop(game: GamePage, name: string, content: string | Uint8Array): Promise<void> {
  const dataTransfer = await game.page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    },
    [name, Buffer.from(content).toString('base64')] as const,
  );
  await game.page.dispatchEvent('.maze', 'drop', { dataTransfer });
}

/** East along the top meets a trap and a monster; the long way round below is safe. */
export const LOOP = `
  +-+-+-+-+-+-+
  |S   T   M E|
  + +-+-+.+-+ +
  |           |
  +-+-+-+-+-+-+`;

/** Five rows of twelve, and one way that winds through them all: 59 steps. */
export const SNAKE = [
  '+-+-+-+-+-+-+-+-+-+-+-+-+',
  '|S                      |',
  '+-+-+-+-+-+-+-+-+-+-+-+ +',
  '|                       |',
  '+ +-+-+-+-+-+-+-+-+-+-+-+',
  '|                       |',
  '+-+-+-+-+-+-+-+-+-+-+-+ +',
  '|                       |',
  '+ +-+-+-+-+-+-+-+-+-+-+-+',
  '|                      E|',
  '+-+-+-+-+-+-+-+-+-+-+-+-+',
].join('\n');

export async function expectCount(game: GamePage, handle: string, count: number): Promise<void> {
  await expect.poll(() => game.page.getByTestId(handle).count(), { message: handle }).toBe(count);
}
