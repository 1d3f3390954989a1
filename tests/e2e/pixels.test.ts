import { describe, expect, test } from 'vitest';
import { COLOUR_THEMES } from '#shared/ipc/settings';
import { drop, expectText, expectVitals, LOOP, useGames } from './setting';

describe.each([
  { renderer: 'webgl', webgl: true },
  { renderer: 'canvas', webgl: false },
])('drawn with $renderer', ({ renderer, webgl }) => {
  const open = useGames({ webgl });
  const options = { query: webgl ? '&renderer=webgl' : '', context: { viewport: { width: 1000, height: 600 } } };

  test('player, exit and monster are in their cells, and a trap shows only once sprung', async () => {
    // The exit lies clear of the monster, which its glow would tint.
    const game = await open(
      `
      +-+-+-+-+-+-+-+-+
      |S   T   M     E|
      + +-+-+.+-+ +-+-+
      |               |
      +-+-+-+-+-+-+-+-+`,
      options,
    );
    await game.dropScenery();
    expect(await game.page.locator('.maze').getAttribute('data-renderer')).toBe(renderer);
    expect(await game.count('player', [0, 0])).toBeGreaterThan(500);
    expect(await game.count('exit', [7, 0])).toBeGreaterThan(300);
    expect(await game.count('monster', [4, 0])).toBeGreaterThan(500);
    expect(await game.count('trap')).toBe(0);
    await game.walk('EEWWSEEEEE');
    await expectVitals(game, 10, 90);
    await expect.poll(() => game.count('trap', [2, 0])).toBeGreaterThan(300);
    expect(await game.count('trail', [1, 1])).toBeGreaterThan(300);
    await game.press('F10');
    await expect.poll(() => game.count('monster', [4, 0])).toBe(0);
  });
});

describe('WebGL', () => {
  const open = useGames({ webgl: true });

  test('in software is passed over for the canvas renderer', async () => {
    const game = await open(LOOP);
    expect(await game.page.locator('.maze').getAttribute('data-renderer')).toBe('canvas');
  });

  test('that is lost for good pauses the game, which goes on with the canvas renderer', async () => {
    const game = await open(LOOP.replace('S   T   M E', 'S M       E'), { query: '&renderer=webgl' });
    const canvas = game.page.locator('.maze');
    await canvas.evaluate((board: HTMLCanvasElement) =>
      board.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
    await game.page.getByTestId('paused').waitFor();
    await expect.poll(() => canvas.getAttribute('data-renderer')).toBe('canvas');
    await game.press('p');
    // Clear of the monster, which the player's glow would tint.
    await game.click(3, 1);
    await expectVitals(game, 4, 100);
    await expect.poll(() => game.count('player', [3, 1])).toBeGreaterThan(500);
    expect(await game.count('monster', [1, 0])).toBeGreaterThan(500);
  });
});

describe('overlays', () => {
  const open = useGames();

  test('a hidden trap changes no pixel of the maze or of a preview', async () => {
    const pictures = [];
    for (const picture of [LOOP, LOOP.replace('T', ' ')]) {
      const game = await open(picture);
      await game.hover(3, 0);
      await expect.poll(() => game.page.locator('.tip').textContent()).toBe('3 steps');
      pictures.push(await game.page.screenshot({ clip: { x: 0, y: 150, width: 1280, height: 500 } }));
    }
    expect(pictures[0].equals(pictures[1])).toBe(true);
  });

  test('the solid cells of a tile maze are wall at any zoom and in any theme, unlike those round a shape', async () => {
    const game = await open(LOOP, { context: { reducedMotion: 'reduce' } });
    const wallShare = async (cell: [number, number]) =>
      (await game.count('wall', cell)) / (await game.view()).scale ** 2;
    for (const side of [9, 90, 500]) {
      // Two rooms, and a passage down the left of the thick wall between them.
      const inner = (y: number) => `#.${(y < side / 3 || y > side * 0.7 ? '.' : '#').repeat(side - 3)}#`;
      const rows = Array.from({ length: side }, (_, y) => (y % (side - 1) ? inner(y) : '#'.repeat(side)));
      rows[1] = rows[1].replace('.', 'S');
      rows[side - 2] = rows[side - 2].replace('.#', 'E#');
      await drop(game, 'tiles.txt', rows.join('\n'));
      await expectText(game, 'size', `${side} × ${side}`);
      for (const theme of side === 9 ? COLOUR_THEMES : []) {
        await game.press('Control+,');
        await game.page.getByLabel('Theme').selectOption(theme);
        await game.press('Escape');
        await game.page.locator(`html[data-theme=${theme}]`).waitFor({ state: 'attached' });
        await expect.poll(() => wallShare([4, 4]), { message: theme }).toBeGreaterThan(0.9);
      }
      await expect.poll(() => wallShare([side >> 1, side >> 1])).toBeGreaterThan(0.4);
      expect(await wallShare([side >> 1, Math.floor(side * 0.8)])).toBeLessThan(0.3);
    }
    await game.press('Escape', 'n');
    await game.pick('circle');
    await game.button('Play').click();
    await expectText(game, 'size', '29 × 29');
    expect(await wallShare([1, 1])).toBe(0);
  });

  test('solvers draw in their own colours and leave nothing behind; a hint avoids walls', async () => {
    const game = await open(LOOP);
    await game.press('v');
    for (const colour of ['route-1', 'route-2']) await expect.poll(() => game.count(colour)).toBeGreaterThan(50);
    await game.press('Escape');
    for (const colour of ['route-1', 'route-2']) await expect.poll(() => game.count(colour)).toBe(0);
    await game.press('h');
    await expect.poll(() => game.count('hint', [3, 0])).toBeGreaterThan(20);
    expect(await game.count('hint', [3, 1])).toBe(0);
  });
});
