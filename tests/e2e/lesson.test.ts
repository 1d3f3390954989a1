import { expect, test } from 'vitest';
import { SOLVERS } from '#main/engine/solvers/registry';
import type { GamePage } from '../support/game-page';
import { LOOP, useGames } from './setting';

const open = useGames();
const STILL = { context: { reducedMotion: 'reduce', viewport: { width: 800, height: 600 } } } as const;

async function race(game: GamePage, solvers: readonly string[]): Promise<void> {
  await game.press('v');
  for (const { id } of SOLVERS.entries)
    await game.page.locator(`[data-solver="${id}"] input`).setChecked(solvers.includes(id));
  await game.button('Race them').click();
}

async function pictureAt(game: GamePage, step: number | 'end'): Promise<string> {
  const position = game.page.getByLabel('Position');
  await (step === 'end' ? position.press('End') : position.fill(String(step)));
  await game.view();
  return game.page.locator('.maze').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

/** Gives the texts that were written on any canvas since it was last asked. */
async function watchWriting({ page }: GamePage): Promise<() => Promise<string[]>> {
  const texts = await page.evaluateHandle(() => {
    const written: string[] = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      written.push(text);
      fillText.call(this, text, ...rest);
    };
    return written;
  });
  return () => texts.evaluate((written) => written.splice(0));
}

test('a race splits into captioned panes and joins again, and A* writes its numbers in step', async () => {
  const game = await open(LOOP, STILL);
  const written = await watchWriting(game);
  const split = game.page.getByLabel('A pane for each solver');
  await race(game, ['bfs', 'a-star']);
  // Only at the end does the order of the colours not depend on how far it had played by itself.
  const joined = await pictureAt(game, 'end');
  await pictureAt(game, 1);
  expect((await written()).filter((text) => text.includes('+'))).toEqual([]);

  await split.click();
  const first = await pictureAt(game, 1);
  const texts = await written();
  expect(texts).toEqual(expect.arrayContaining(['Breadth-first', 'A*', 'Visited 3']));
  expect(new Set(texts.filter((text) => text.includes('+')))).toEqual(new Set(['0+5', '1+4', '1+6']));
  await pictureAt(game, 'end');
  expect(await written()).toEqual(expect.arrayContaining(['5+0', 'Visited 7 · Route 5 · Damage 35']));
  // Each pane has its own route.
  for (const token of ['route-1', 'route-3']) expect(await game.count(token), token).toBeGreaterThan(600);
  expect((await pictureAt(game, 1)) === first).toBe(true);

  await pictureAt(game, 'end');
  await split.click();
  expect((await pictureAt(game, 'end')) === joined).toBe(true);
  await split.click();
  await game.press('Escape');
  await game.walk('EEEEE');
  expect(await game.outcome()).toBe('won');
});

test('Wilson’s walk shows its arrows, and those of an erased loop, the same both ways', async () => {
  const game = await open(LOOP, STILL);
  await game.press('n');
  await game.unfold();
  await game.page.getByLabel('Generator').selectOption('wilson');
  await game.page.getByLabel('Seed').fill('1');
  for (const side of ['Width', 'Height']) await game.page.getByLabel(side).fill('8');
  await game.button('Watch step by step').click();
  await pictureAt(game, 20);
  const erased = await game.count('danger');
  expect(erased).toBeGreaterThan(50);
  await pictureAt(game, 'end');
  expect(await game.count('danger')).toBe(0);
  await pictureAt(game, 20);
  expect(await game.count('danger')).toBe(erased);
});
