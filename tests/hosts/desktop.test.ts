import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { CALL_CHANNEL } from '../../src-main/electron/channels';
import { Store } from '../../src-main/store/store';
import { tap } from '../support/keys';
import { type Desktop, desktopRig } from './desktop-rig';
import { CORRIDOR } from './scratch';
import { expectShown } from './short-game';

const { start } = desktopRig();

function call({ electron, window }: Desktop, channel: string, request: object): Promise<unknown> {
  return electron.invoke(window.ownSender, CALL_CHANNEL, [channel, request]);
}

function runCommand({ electron }: Desktop, id: string): void {
  electron.menu?.click(electron.menu.getMenuItemById(id)?.label ?? id);
}

test('a recent file opens from its dialog, and one that has gone is reported and dropped', async () => {
  const desktop = await start();
  const { scratch, electron, page, choose } = desktop;
  const corridor = scratch.write('corridor.maze', CORRIDOR);
  electron.answers.push(corridor);
  await choose('Open…');
  await expectShown(page, 'size', /4 × 2/);
  expect(electron.recentDocuments).toEqual([scratch.path('small.maze'), corridor]);

  runCommand(desktop, 'recent');
  await page.getByRole('button', { name: 'small.maze' }).click();
  await expectShown(page, 'size', /3 × 2/);
  rmSync(corridor);
  runCommand(desktop, 'recent');
  await page.getByRole('button', { name: 'corridor.maze' }).click();
  await expectShown(page, 'notice', /corridor\.maze/);
  const left = [{ id: expect.stringMatching(/^[0-9a-f]+$/), name: 'small.maze' }];
  expect(await call(desktop, 'file.recent', {})).toEqual({ ok: true, value: left });
  const byPath = await call(desktop, 'file.openRecent', { job: 99, id: scratch.path('small.maze').slice(-100) });
  expect(byPath).toEqual({ ok: true, value: null });
});

test('About names the version and the log, which gets the page’s uncaught errors', async () => {
  const desktop = await start();
  const { scratch, page } = desktop;
  const log = scratch.path('data/faults.log');
  runCommand(desktop, 'about');
  await expect.poll(() => page.getByRole('dialog').textContent()).toContain(log);
  expect(await page.getByRole('dialog').textContent()).toContain(`Version ${version}`);
  await page.evaluate('dispatchEvent(new ErrorEvent("error", { error: new Error("lost the thread") }))');
  await expect.poll(() => readFileSync(log, 'utf8')).toContain('page: Error: lost the thread');
});

test('a crashed page comes back with its game, until it has crashed too often', async () => {
  const { scratch, electron, page, window } = await start();
  await tap(page, 'ArrowRight');
  await expectShown(page, 'health', /90/);
  const store = new Store(scratch.path('data'));
  await expect.poll(() => store.read(({ sessions }) => sessions.list(0)).rows).toMatchObject([{ steps: 1 }]);
  store.close();

  const crash = (): boolean => window.events.emit('render-process-gone', { reason: 'oom' });
  for (let round = 0; round < 2; round++) {
    await Promise.all([page.waitForEvent('load'), crash()]);
    await expectShown(page, 'health', /90/);
  }
  expect(electron.exitStatus).toBeUndefined();
  crash();
  await expect.poll(() => electron.exitStatus).toBe(1);
  expect(electron.errorBoxes).toEqual([expect.stringContaining('keeps stopping (oom)')]);
  expect(readFileSync(scratch.path('data/faults.log'), 'utf8').match(/ page: .*oom/g)).toHaveLength(3);
});

test('the menu and the window follow the language, the keys and the theme', async () => {
  const desktop = await start({ languages: ['de-DE', 'uk-UA'] });
  const { electron, window } = desktop;
  expect(electron.menu?.bar[0]).toBe('Файл');
  await expect.poll(() => electron.menu?.getMenuItemById('monsters')?.checked).toBe(true);

  await call(desktop, 'settings.change', { language: 'en', theme: 'light' });
  expect([electron.menu?.bar[0], window.state.background]).toEqual(['File', '#eef0f8']);
  const keys = { hint: { code: 'KeyZ', name: 'Z', mod: true }, undo: { code: 'KeyA', name: 'Ф' }, monsters: null };
  await call(desktop, 'settings.change', { keys, theme: 'system' });
  const [hint, undo, monsters] = Object.keys(keys).map((id) => electron.menu?.getMenuItemById(id));
  expect([hint?.accelerator, undo?.accelerator, monsters?.accelerator]).toEqual([
    'CommandOrControl+Z',
    undefined,
    undefined,
  ]);
  expect([undo?.label?.endsWith('(Ф)'), monsters?.checked]).toEqual([true, true]);

  electron.nativeTheme.shouldUseHighContrastColors = true;
  electron.themeEvents.emit('updated');
  expect(window.state.background).toBe('#000000');
});
