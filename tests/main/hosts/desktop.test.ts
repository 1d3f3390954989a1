import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { expect, test } from 'vitest';
import { CALL_CHANNEL } from '#main/hosts/electron/channels';
import { MAIN_MODES } from '#main/modes/registry';
import { Store } from '#main/store/store';
import { USUAL_WORK_AREA } from '#tests/support/electron-double/screen';
import type { WindowDouble } from '#tests/support/electron-double/window';
import { tap } from '#tests/support/keys';
import { CORRIDOR } from '#tests/support/samples';
import { ROOT, Scratch } from '#tests/support/scratch';
import { version } from '../../../package.json';
import { type Desktop, desktopRig } from './desktop-rig';
import { expectShown } from './short-game';

const { launch, start } = desktopRig();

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

test('Little ones shuts the menus and their keys, and prints through the system’s dialog', async () => {
  const { scratch, electron, page, window, choose } = await start();
  expect(window.state.ignoresMenuShortcuts).toBe(false);
  await choose('Little ones');
  await expect.poll(() => window.state.ignoresMenuShortcuts).toBe(true);
  const items = electron.menu?.items ?? [];
  expect(items.filter(({ id, enabled }) => id && enabled).map(({ id }) => id)).toEqual(['quit']);
  const path = scratch.path('rabbit.pdf');
  electron.answers.push(path);
  await page.getByRole('button', { name: 'Print this maze' }).click();
  await expect.poll(() => existsSync(path) && readFileSync(path, 'latin1')).toMatch(/^%PDF.*rabbit to the carrot/s);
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
  const store = new Store(scratch.path('data'), MAIN_MODES);
  await expect
    .poll(() => store.read(({ sessions, players }) => sessions.list(players.find().id, 0)).rows)
    .toMatchObject([{ steps: 1 }]);
  store.close();

  const crash = (): boolean => window.events.emit('render-process-gone', { reason: 'oom' });
  for (let round = 0; round < 2; round++) {
    await Promise.all([page.waitForEvent('load'), crash()]);
    await expectShown(page, 'health', /90/);
  }
  expect(electron.exitStatus).toBeUndefined();
  crash();
  await expect.poll(() => electron.exitStatus).toBe(1);
  expect(electron.errorBoxes).toEqual([expect.stringContaining('keeps crashing (oom)')]);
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

test('the menu and the page both start from Chromium’s locale', async () => {
  const scratch = new Scratch();
  const { menu, page } = await launch(scratch, { locale: 'ru', languages: ['de-DE', 'uk-UA'] });
  await expect.poll(() => page.locator('html').getAttribute('lang')).toBe('ru');
  expect(menu?.bar.slice(1, 3)).toEqual(['Играть', 'Игра']);
});

test('the window comes back on its screen, maximised and zoomed as it was left', async () => {
  const workAreas = [USUAL_WORK_AREA, { x: -1600, y: 0, width: 1600, height: 900 }];
  const { scratch, electron, page, menu, window } = await start({ workAreas });
  await page.evaluate('addEventListener("keydown", (event) => { window.swallowed ||= event.defaultPrevented; })');
  for (const key of ['Equal', 'Shift+Equal', 'Minus', 'Digit0', 'NumpadAdd'])
    await page.keyboard.press(`Control+${key}`);
  expect(await page.evaluate('window.swallowed')).toBe(false);
  const zooms = ['-', '0', 'Plus', '=', ...Array(9).fill('numadd'), 'numsub'].map((key) => {
    menu.press(`CommandOrControl+${key}`);
    return window.state.zoom;
  });
  expect([...zooms.slice(0, 4), ...zooms.slice(-2)]).toEqual([0.9, 1, 1.1, 1.25, 2, 1.75]);

  const bounds = { x: -1500, y: 40, width: 1000, height: 700 };
  window.state.maximized = true;
  window.moveTo(bounds);
  await expect.poll(() => existsSync(scratch.path('data/window.json')), { message: 'before any end' }).toBe(true);
  window.state.minimized = true;
  electron.quit();
  await expect.poll(() => electron.exitStatus).toBe(0);

  const again = await launch(scratch, { workAreas });
  await expectShown(again.page, 'size', /3 × 2/);
  expect(again.window?.options).toMatchObject(bounds);
  await expect.poll(() => again.window?.state).toMatchObject({ maximized: true, zoom: 1.75 });
});

test('on Windows: the app id, no Documents folder, text menus, sleep, and Ctrl+C in the launcher', async () => {
  const launcher = new Scratch();
  const env = { MAZEWRIGHT_STOP_FILE: launcher.path('stop') };
  const { electron, page, window, choose } = await start({ platform: 'win32', documents: undefined, env });
  expect(readFileSync(`${ROOT}/electron-builder.yml`, 'utf8')).toContain(`\nappId: ${electron.appUserModelId}\n`);

  electron.answers.push(undefined);
  await choose('Open…');
  await expect.poll(() => electron.dialogs).toMatchObject([{ defaultPath: homedir() }]);

  const editFlags = {
    canUndo: false,
    canRedo: false,
    canCut: false,
    canCopy: true,
    canPaste: true,
    canSelectAll: false,
  };
  for (const [isEditable, selectionText] of [
    [false, ''],
    [false, 'a code'],
    [true, ''],
  ]) {
    window.events.emit('context-menu', { isEditable, selectionText, editFlags });
  }
  const offered = electron.popups.map(({ items }) => items.flatMap(({ role, enabled }) => (enabled && role) || []));
  expect(offered).toEqual([['copy'], ['copy', 'paste']]);

  await page.evaluate('window.heard = []; window.mazewright.listen(({ name }) => heard.push(name))');
  for (const event of ['suspend', 'lock-screen']) electron.powerEvents.emit(event);
  await expect.poll(() => page.evaluate('heard.filter((name) => name === "app.suspended").length')).toBe(2);

  launcher.write('stop', '');
  await expect.poll(() => electron.exitStatus).toBe(0);
});

test('on macOS, Command+Z and Shift+Command+Z work the editor, or the text that has the keys', async () => {
  const desktop = await start({ platform: 'darwin' });
  const { electron, page, window } = desktop;
  const [undo, redo] = ['CommandOrControl+Z', 'CommandOrControl+Shift+Z'];
  const expectUndoable = (enabled: boolean): Promise<void> =>
    expect.poll(() => electron.menu?.getMenuItemById('undo')?.enabled).toBe(enabled);
  runCommand(desktop, 'draw');
  await page.locator('dialog [type=submit]').click();
  await page.getByRole('button', { name: /^Fill/ }).click();
  await expectUndoable(true);
  electron.menu?.press(undo);
  await expectUndoable(false);
  electron.menu?.press(redo);
  await expectUndoable(true);
  expect(electron.nativeActions).toEqual([]);

  const field = page.locator('input[type=text], input:not([type])').first();
  // One insertion is one step to undo. Chromium can split separate key presses into several.
  await field.focus();
  await page.keyboard.insertText('abc');
  electron.menu?.press(undo);
  await expect.poll(() => field.inputValue()).toBe('');
  electron.menu?.press(redo);
  await expect.poll(() => field.inputValue()).toBe('abc');
  await field.blur();
  window.state.behindDialog = true;
  electron.menu?.press(undo);
  expect(electron.nativeActions).toEqual(['undo:', 'redo:', 'undo:']);
  await expectUndoable(true);

  // The double fails the test if two items bind one key, the keys of roles included.
  for (const name of 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') {
    const unbound = { open: null, save: null, export: null, book: null, redo: null };
    const keys = { ...unbound, hint: { code: `Key${name}`, name, mod: true } };
    expect(await call(desktop, 'settings.change', { keys })).toMatchObject({ ok: true });
  }
  expect(electron.menu?.getMenuItemById('hint')?.accelerator).toBe(undo);
  await call(desktop, 'settings.change', { keys: { undo: { code: 'KeyZ', name: 'Z', mod: true } } });
  expect(electron.menu?.items.filter(({ accelerator }) => accelerator === undo)).toHaveLength(1);
});

test('with an unwritable disk, closing and Ctrl+C wait for the answer, but not for a page that has hung', async () => {
  const launchUnwritable = async (env = {}) => {
    const scratch = new Scratch();
    scratch.write('data', 'a file where the folder should be');
    const electron = await launch(scratch, { env });
    await expectShown(electron.page, 'size', /3 × 2/);
    await tap(electron.page, 'ArrowRight');
    return electron;
  };
  const stop = new Scratch().path('stop');
  const electron = await launchUnwritable({ MAZEWRIGHT_STOP_FILE: stop });
  const { state } = electron.window as WindowDouble;
  const quitAnyway = electron.page.getByRole('button', { name: 'Quit anyway' });
  for (const close of [() => electron.quit(), () => writeFileSync(stop, ''), () => writeFileSync(stop, '')]) {
    state.focused = false;
    close();
    // Once its patience is over, the app either quits or brings the question to the front.
    await expect.poll(() => state.focused || state.destroyed).toBe(true);
    expect([electron.exitStatus, await quitAnyway.count(), existsSync(stop)]).toEqual([undefined, 1, false]);
  }
  await quitAnyway.click();
  await expect.poll(() => electron.exitStatus).toBe(0);

  const hung = await launchUnwritable();
  (hung.window as WindowDouble).state.hung = true;
  hung.quit();
  await expect.poll(() => hung.exitStatus).toBe(0);
});

test('a packaged app that was started without the sandbox shows no page unless the player agrees', async () => {
  const answering = async (button: number) => {
    const scratch = new Scratch();
    const args = ['--no-sandbox', `--data-dir=${scratch.path('data')}`];
    return launch(scratch, { packaged: ROOT, args, beforeReady: ({ answers }) => void answers.push(button) });
  };
  const refused = await answering(0);
  expect([refused.exitStatus, refused.window]).toEqual([0, undefined]);
  expect(refused.dialogs).toMatchObject([{ detail: expect.stringContaining('.deb'), defaultId: 0, cancelId: 0 }]);
  await expectShown((await answering(1)).page, 'size', /×/);
});
