import { _electron } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { sandboxFlags } from '#main/hosts/browser/find-chromium';
import { SMALL_MAZE } from '#tests/support/samples';
import { ROOT, Scratch } from '#tests/support/scratch';
import { ElectronPackage } from '../../../src-main/hosts/launch/electron-package.mjs';
import { playSmallMaze } from './short-game';

test('a short game is played in real Electron', async () => {
  const scratch = new Scratch();
  const executablePath = ElectronPackage.find(ROOT)?.binary();
  expect(executablePath).toBeDefined();
  const { ELECTRON_RUN_AS_NODE: _inherited, ...env } = process.env as Record<string, string>;
  const args = [ROOT, ...sandboxFlags(), `--data-dir=${scratch.path('data')}`, scratch.write('small.maze', SMALL_MAZE)];
  const app = await _electron.launch({ executablePath, args, env });
  onTestFinished(() => app.close());

  const page = await app.firstWindow();
  await playSmallMaze(page);
  expect(await page.evaluate('[window.mazewright.host, typeof require]')).toEqual(['electron', 'undefined']);
});
