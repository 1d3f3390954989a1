import assert from 'node:assert/strict';
import type { Browser } from 'playwright-core';
import { makeShareCode } from '#main/formats/share-code/share-code';
import { t } from '#shared/text/translate';
import { KEY_SETS, type KeySet } from '#shared/versus/controllers';
import { GamePage } from '#tests/support/game-page';
import { Probes } from '#tests/support/probes';
import { RACER_KEYS, shortestWalkOf, VersusPage } from '#tests/support/versus-page';
import { mean, reportRatio, switchAnimationOff } from './measures';

const STEPS = 40;
/** At sixty frames a second, this is the speed of a held key. */
const FRAMES_PER_STEP = 6;
/** One player and the race take turns, so that other load on the machine slows them equally. */
const ROUNDS = 7;
const TARGET = 2;

/** Walks everyone along the route at once, and returns the mean time of a frame. */
async function walkFrames(
  { page }: GamePage,
  probes: Probes,
  sets: readonly KeySet[],
  route: number[],
): Promise<number> {
  const steps = route.map((way) => sets.map((keys) => RACER_KEYS[keys][way]));
  await probes.takeFrames();
  await page.evaluate(`(async () => {
    for (const codes of ${JSON.stringify(steps)}) {
      for (const code of codes)
        for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code, key: code }));
      for (let frame = 0; frame < ${FRAMES_PER_STEP}; frame++) await probes.nextFrame();
    }
  })()`);
  return mean(await probes.takeFrames());
}

/** Compares a frame with four walking racers in four panes to one with a single player, on the same maze. */
export async function benchVersus(browser: Browser): Promise<void> {
  const recipe = VersusPage.recipeOf('huge');
  // The last steps are measured, far enough from the start for every pane to scroll.
  const route = shortestWalkOf(VersusPage.mazeOf('huge')).slice(0, 2 * STEPS);
  const [alone, racing]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const game = await GamePage.open(browser, { blur: false });
    const probes = await Probes.attach(game.page);
    await game.page.evaluate('probes.flush = true');
    await switchAnimationOff(game);
    await game.press('x');
    await game.page.getByLabel(t('share.enter'), { exact: true }).fill(makeShareCode(recipe));
    await game.press('Enter');
    await game.page.getByTestId('size').getByText(`${recipe.width} × ${recipe.height}`).waitFor();
    await walkFrames(game, probes, ['arrows'], route.slice(0, STEPS));
    alone.push(await walkFrames(game, probes, ['arrows'], route.slice(STEPS)));
    assert.equal(await game.number('steps'), route.length);

    const race = await VersusPage.open(game);
    await race.join(...KEY_SETS);
    await game.page.getByLabel('Huge').check();
    await race.start();
    await race.awaitGo();
    await walkFrames(game, probes, KEY_SETS, route.slice(0, STEPS));
    racing.push(await walkFrames(game, probes, KEY_SETS, route.slice(STEPS)));
    assert.deepEqual(await race.steps(), Array(4).fill(route.length));
    await game.close();
  }
  reportRatio('A frame of a race in four panes', Math.min(...racing), 'one player', Math.min(...alone), TARGET);
}
