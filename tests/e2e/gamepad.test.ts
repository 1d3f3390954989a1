import { expect, test } from 'vitest';
import { puzzleCalled } from '#main/engine/puzzles/puzzles';
import { lettersOf } from '#shared/grid/square/cardinals';
import { Probes } from '../support/probes';
import { SimulatedPad } from '../support/simulated-pad';
import { expectCount, expectText, expectVitals, LOOP, useGames } from './setting';

const open = useGames();

test('a simulated pad alone wins a maze, solves a puzzle from the modes and changes a setting', async () => {
  const game = await open(LOOP);
  const { page } = game;
  expect(await page.evaluate('document.featurePolicy.allowsFeature("gamepad")')).toBe(true);
  const pad = await SimulatedPad.plugInto(page);
  const reach = async (name: RegExp): Promise<void> => {
    await expect.poll(() => pad.focused()).toMatch(name);
    await pad.settle();
  };
  await expectText(game, 'notice', /^Gamepad found/);

  await pad.tap('Down', 'Right', 'Up');
  await expectVitals(game, 2, 100);
  await pad.tap('LT+Up');
  await expectVitals(game, 3, 90);
  await pad.tap('LT+Down', 'RT+Right');
  expect(await game.outcome()).toBe('won');
  await reach(/^Try again/);

  await pad.tap('Y');
  await reach(/^Puzzles/);
  await pad.tap('A');
  await expectCount(game, 'instruction', 1);
  await pad.settle();
  await pad.walk(lettersOf(puzzleCalled('1').appraisal.proof.route.moves), 'LT');
  await expectCount(game, 'stars', 1);
  await reach(/^Next puzzle/);

  await pad.tap('Select');
  await reach(/^Find a command/);
  await pad.tap('A');
  await page.getByRole('listbox').waitFor();
  await reach(/^New maze/);
  await pad.tap('Down');
  await reach(/^Draw a maze/);
  await pad.tap('B');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await pad.settle();
  await pad.tap('Select');
  await reach(/^Find a command/);
  for (let moves = 0; moves < 12 && !/^(Settings|Quit)/.test(await pad.focused()); moves++) await pad.tap('Down');
  await reach(/^Settings/);
  // Still held when the dialog opens, it must not take hold of the first field.
  await pad.hold('A');
  await reach(/^Language/);
  await pad.hold('');
  expect(await page.getByLabel('Theme').inputValue()).toBe('dark');
  await pad.tap('Down', 'A', 'Down', 'A');
  expect(await page.getByLabel('Theme').inputValue()).toBe('light');
  await pad.tap('B');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  // A page that polls still draws nothing, and one without a pad does not poll.
  const probes = await Probes.attach(page);
  await SimulatedPad.plugInto(page);
  const framesDrawn = async (): Promise<number> => {
    await probes.passFrames(10);
    return (await probes.takeFrames()).length;
  };
  await expect.poll(framesDrawn).toBe(0);
  await pad.unplug();
  const reads = await pad.reads();
  await probes.passFrames(10);
  expect(await pad.reads()).toBe(reads);
});
