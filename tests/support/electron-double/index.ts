import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import type { Browser } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { ROOT } from '../scratch';
import { type DoubleOptions, ElectronDouble, pageLanguages } from './electron';

export interface StartOptions extends DoubleOptions {
  readonly env?: NodeJS.ProcessEnv;
  /** For what the system does between the app's first lines and its being ready. */
  readonly beforeReady?: (electron: ElectronDouble) => void;
}

/**
 * Runs the built Electron main, with only `electron` replaced, until the test ends. The test fails if the app breaks
 * one of Electron's rules or the page reports an error, a breach of its content security policy included.
 */
export async function startElectronDouble(browser: Browser, options: StartOptions): Promise<ElectronDouble> {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  await page.addInitScript((languages) => {
    Object.defineProperties(navigator, { languages: { value: languages }, language: { value: languages[0] } });
  }, pageLanguages(options));
  if (options.platform === 'darwin') {
    await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  }
  const electron = new ElectronDouble(page, options);
  const { broken } = electron.rules;
  page.on('pageerror', (error) => broken.push(error.message));
  page.on('console', (message) => message.type() === 'error' && broken.push(message.text()));
  onTestFinished(async () => {
    electron.window?.destroy();
    electron.quit();
    await page.close();
    expect(broken).toEqual([]);
  });

  const { packaged } = options;
  const folder = packaged ?? ROOT;
  const main = resolve(folder, JSON.parse(readFileSync(resolve(folder, 'package.json'), 'utf8')).main);
  const module = electron.module();
  const realRequire = createRequire(main);
  const scope = {
    exports: {},
    require: (name: string): unknown => (name === 'electron' ? module : realRequire(name)),
    __filename: main,
    __dirname: dirname(main),
    // The app must not see the test runner's arguments or launcher, nor take over its uncaught errors.
    process: Object.create(process, {
      argv: { value: [...(packaged ? ['mazewright'] : ['electron', ROOT]), '--some-chromium-flag', ...options.args] },
      defaultApp: { value: packaged ? undefined : true },
      platform: { value: electron.platform },
      env: { value: { ...options.env } },
      on: { value: () => undefined },
    }),
  };
  compileFunction(readFileSync(main, 'utf8'), Object.keys(scope), { filename: main })(...Object.values(scope));
  options.beforeReady?.(electron);
  setImmediate(() => electron.becomeReady());
  await expect.poll(() => page.url() !== 'about:blank' || electron.exitStatus !== undefined).toBe(true);
  return electron;
}
