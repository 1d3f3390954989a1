import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { PLACES } from '#shared/game/places';
import type { GamePage } from '../support/game-page';
import { Probes } from '../support/probes';
import { expectText, LOOP, useGames } from './setting';

const open = useGames();
const STILL = { context: { reducedMotion: 'reduce' } } as const;
/** Clear of the bars, the first card, and the notice about fog, which goes in its own time. */
const MAZE = { x: 280, y: 66, width: 720, height: 560 };

function placeOf(game: GamePage): Promise<string | null> {
  return game.page.locator('#board').getAttribute('data-place');
}

async function change(game: GamePage, label: string, value: boolean | string): Promise<void> {
  await game.press('Control+,');
  const field = game.page.getByLabel(label, { exact: true });
  await (typeof value === 'string' ? field.selectOption(value) : field.setChecked(value));
  await game.press('Escape');
}

async function pixelsOf(game: GamePage): Promise<ArrayLike<number>> {
  await game.view();
  return decode(await game.page.screenshot({ clip: MAZE })).data;
}

test('a level is made in its place, and is plain in high contrast or if the player likes', async () => {
  const game = await open();
  expect(await placeOf(game)).toBe('hedge');
  await game.press('F2');
  await expectText(game, 'size', '30 × 30');
  expect(await placeOf(game)).toBe('dungeon');
  await game.press('Space');
  expect(await game.count('wall-face')).toBeGreaterThan(3000);
  await change(game, 'Theme', 'contrast');
  await expect.poll(() => placeOf(game)).toBeNull();
  await change(game, 'Theme', 'light');
  await expect.poll(() => placeOf(game)).toBe('dungeon');
  await change(game, 'Scenery and torchlight', false);
  await expect.poll(() => placeOf(game)).toBeNull();
  expect(await game.count('wall')).toBeGreaterThan(30_000);
});

test('in fog the torch dims what lies beyond it, steps leave no seams, and a still player costs no frame', async () => {
  const game = await open(undefined, STILL);
  const probes = await Probes.attach(game.page);
  const evenlyLit = await game.count('border');
  expect(evenlyLit).toBeGreaterThan(2000);
  await change(game, 'Fog of war', true);
  await expect.poll(() => game.count('border')).toBeLessThan(evenlyLit / 5);

  // Through walls too, so that any maze lets it go this way.
  for (const key of ['Down', 'Right', 'Down', 'Right', 'Down']) await game.press(`Shift+Arrow${key}`);
  await expectText(game, 'steps', 5);
  await expect.poll(() => game.page.locator('.floater').count()).toBe(0);
  const patched = await pixelsOf(game);
  await change(game, 'Scenery and torchlight', false);
  await change(game, 'Scenery and torchlight', true);
  const afresh = await pixelsOf(game);
  expect(Array.from(patched).filter((byte, at) => Math.abs(byte - afresh[at]) > 3).length).toBe(0);

  await probes.takeFrames();
  await probes.passFrames(20);
  expect(await probes.takeFrames()).toEqual([]);
});

test('an opened maze has a place too, and the same one each time', async () => {
  const places = [await placeOf(await open(LOOP)), await placeOf(await open(LOOP))];
  expect(PLACES).toContain(places[0]);
  expect(places[1]).toBe(places[0]);
});
