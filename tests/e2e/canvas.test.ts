import { expect, onTestFinished, test } from 'vitest';
import { makeFloor } from '#main/engine/expedition/expedition';
import { lettersOf } from '#shared/grid/square/cardinals';
import { launchChromium } from '../support/chromium';
import { expeditionOver, walk } from '../support/expeditions';
import { GamePage } from '../support/game-page';
import { expectText, LOOP, useGames } from './setting';

const open = useGames({ webgl: true });

/** Counts from now on what WebGL makes, less what it deletes. */
async function watchGraphicsCard({ page }: GamePage): Promise<() => Promise<Record<string, number>>> {
  const live = await page.evaluateHandle(() => {
    const counts = { Texture: 0, Buffer: 0 };
    for (const kind of ['Texture', 'Buffer'] as const) {
      for (const verb of ['create', 'delete'] as const) {
        const original = WebGL2RenderingContext.prototype[`${verb}${kind}`];
        WebGL2RenderingContext.prototype[`${verb}${kind}`] = function (...args) {
          counts[kind] += verb === 'create' ? 1 : -1;
          return original.apply(this, args);
        };
      }
    }
    return counts;
  });
  return () => live.jsonValue();
}

test('zooming, racing and changing level leave nothing behind on the graphics card', async () => {
  const context = { viewport: { width: 800, height: 600 }, reducedMotion: 'reduce' } as const;
  const game = await open(LOOP, { query: '&renderer=webgl', context });
  const live = await watchGraphicsCard(game);
  const places = new Set<string>();
  // Each round gets the same mazes, since another place or a monster near the start needs other textures.
  const showLevel = async (key: string, size: RegExp, chance: number): Promise<void> => {
    await game.page.evaluate(`Math.random = () => ${chance}`);
    await game.press(key);
    await expectText(game, 'size', size);
    await game.view();
    places.add(await game.page.locator('[data-place]').first().getAttribute('data-place'));
  };
  const round = async (): Promise<Record<string, number>> => {
    await showLevel('F2', /30 × 30/, 0.25);
    await game.press('=', '=', '=', '=');
    await game.view();
    await game.press('0', 'v');
    await game.button('Race them').click();
    await game.view();
    await showLevel('F1', /18 × 17/, 0.5);
    return live();
  };
  const [first, ...later] = [await round(), await round(), await round()];
  for (const counts of later) expect(counts).toEqual(first);
  expect(places.size).toBe(2);
});

test('at 125% the canvas has as many pixels as it covers, in a window of any size', async () => {
  const browser = await launchChromium({ webgl: false, scale: 1.25 });
  onTestFinished(() => browser.close());
  const game = await GamePage.open(browser, { context: { viewport: null } });
  onTestFinished(() => game.close());
  const canvas = game.page.locator('.maze');
  for (const pixels of [1001, 1002, 1003, 1004]) {
    // A window is sized in the screen's pixels, which are fractions of a CSS pixel.
    await game.page.evaluate((side) => {
      for (const element of document.querySelectorAll<HTMLElement>('#board, .surface, .maze'))
        element.style.width = element.style.height = `${side / devicePixelRatio}px`;
    }, pixels);
    await game.view();
    const size = await canvas.evaluate(({ width, height }: HTMLCanvasElement) => [width, height, devicePixelRatio]);
    expect(size).toEqual([pixels, pixels, 1.25]);
  }
});

test('cracks still show while the player stands on them', async () => {
  const { floor, route } = makeFloor('7', 1);
  const descent = expeditionOver([floor]);
  const { run } = descent;
  while (!run.showsCracks(run.cell)) walk(descent, [route.moves[run.steps]]);
  const { x, y } = run.maze.grid.geometry.centre(run.cell);

  const game = await open();
  await game.press('x');
  await game.page.getByRole('textbox').fill('expedition-7');
  await game.press('Enter');
  await expectText(game, 'torch', floor.torch);
  await game.walk(lettersOf(route.moves).slice(0, run.steps));
  await expectText(game, 'steps', run.steps);
  await game.view();
  await expect.poll(() => game.count('trap', [Math.floor(x), Math.floor(y)])).toBeGreaterThan(40);
});
