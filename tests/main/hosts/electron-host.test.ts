import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { CALL_CHANNEL } from '#main/hosts/electron/channels';
import { MAIN_MODES } from '#main/modes/registry';
import { Store } from '#main/store/store';
import { tap } from '#tests/support/keys';
import { COMMANDS } from '#tests/support/page-modes';
import { CORRIDOR } from '#tests/support/samples';
import { Scratch } from '#tests/support/scratch';
import { desktopRig } from './desktop-rig';
import { expectShown, playSmallMaze } from './short-game';

const { launch, start } = desktopRig();

test('a file on the command line is played to the end, and Quit closes the database', async () => {
  const { scratch, electron, page, window, choose } = await start();
  expect(window.options).toMatchObject({ icon: expect.stringMatching(/icon\.png$/), backgroundColor: '#0e1120' });
  await playSmallMaze(page);
  const openLogs = (): string[] => readdirSync(scratch.path('data')).filter((name) => name.endsWith('-wal'));
  expect(openLogs()).toHaveLength(1);
  await choose('Quit');
  await expect.poll(() => electron.exitStatus).toBe(0);
  expect([openLogs(), electron.errorBoxes]).toEqual([[], []]);
});

test('the menu holds every command, binds none of their keys, and works the game', async () => {
  const { electron, page, menu, window, choose } = await start();
  expect(menu.bar).toEqual(['File', 'Play', 'Game', 'View', 'Help']);
  expect(menu.items.flatMap(({ id }) => id ?? [])).toEqual(COMMANDS.map(({ id }) => id));
  expect(menu.item('Find a command…').accelerator).toBe('CommandOrControl+K');
  expect(menu.item('Save as…').accelerator).toBe('CommandOrControl+Shift+S');
  expect(menu.items.filter((item) => item.id && item.accelerator && item.registerAccelerator !== false)).toEqual([]);

  await expect.poll(() => menu.item('Monsters').checked).toBe(true);
  await choose('Monsters');
  expect(menu.item('Monsters').checked, 'until the page has agreed').toBe(true);
  await expect.poll(() => menu.item('Monsters').checked).toBe(false);
  await page.keyboard.press('F10');
  await expect.poll(() => menu.item('Monsters').checked).toBe(true);
  await choose('Full screen');
  await expect.poll(() => window.state.fullScreen).toBe(true);
  const leave = (): Promise<unknown> => electron.invoke(window.ownSender, CALL_CHANNEL, ['app.leaveFullScreen', {}]);
  expect([await leave(), window.state.fullScreen, await leave()]).toMatchObject([
    { value: true },
    false,
    { value: false },
  ]);
  await choose('Level 2: 30 × 30');
  await expectShown(page, 'size', /30 × 30/);
  await choose('Find a command…');
  await page.getByRole('combobox').fill('level 3');
  await page.keyboard.press('Enter');
  await expectShown(page, 'size', /50 × 50/);
});

test('on macOS the menu has the system roles and binds only the Command shortcuts', async () => {
  const { menu } = await start({ platform: 'darwin' });
  expect(menu.bar).toEqual(['appMenu', 'File', 'Edit', 'Play', 'Game', 'View', 'Window', 'Help']);
  const roles = menu.items.filter(({ role }) => role);
  const needed = ['close', 'minimize', 'togglefullscreen', 'help', 'quit', 'copy', 'paste'];
  expect(roles.map(({ role }) => role)).toEqual(expect.arrayContaining(needed));
  expect(
    roles.filter(({ label }) => !label).map(({ role }) => role),
    'left in English',
  ).toEqual(['appMenu']);
  expect(menu.items.filter((item) => item.id && item.accelerator).map(({ id }) => id)).toEqual([
    'open',
    'save',
    'saveAs',
    'export',
    'book',
    'settings',
    'redo',
    'search',
  ]);
  expect(menu.item('Hint').sublabel).toBe('H');
});

test('Open, Save as and Save go through the native dialogs', async () => {
  const { scratch, electron, page, choose } = await start();
  electron.answers.push(scratch.write('mazes/corridor.maze', CORRIDOR));
  await choose('Open…');
  await expectShown(page, 'size', /4 × 2/);
  expect(electron.dialogs[0].defaultPath).toBe(scratch.path('Documents'));

  const copy = scratch.path('copy.maze');
  electron.answers.push(scratch.path('copy'));
  await choose('Save as…');
  await expectShown(page, 'notice', /copy\.maze/);
  expect(dirname(electron.dialogs[1].defaultPath as string)).toBe(scratch.path('mazes'));
  expect(JSON.parse(readFileSync(copy, 'utf8'))).toMatchObject(JSON.parse(CORRIDOR));

  rmSync(copy);
  await choose('Save');
  await expect.poll(() => existsSync(copy)).toBe(true);
  expect(electron.dialogs.map(({ kind }) => kind)).toEqual(['open', 'save']);
});

test('a file is not replaced unasked when its extension was left off', async () => {
  const { scratch, electron, page, choose } = await start();
  const precious = scratch.write('precious.maze', 'mine');
  electron.answers.push(scratch.path('precious'), 0);
  await choose('Save as…');
  await expect.poll(() => electron.dialogs.map(({ kind }) => kind)).toEqual(['save', 'message']);
  electron.answers.push(scratch.path('other.maze'));
  await choose('Save as…');
  await expectShown(page, 'notice', /other\.maze/);
  expect(readFileSync(precious, 'utf8')).toBe('mine');
});

test('only the top frame of the game’s own page is answered', async () => {
  const { electron, window } = await start();
  const own = window.ownSender;
  const call = (from: typeof own): Promise<unknown> => electron.invoke(from, CALL_CHANNEL, ['app.welcome', {}]);
  expect(await call(own)).toMatchObject({ ok: true });
  const flood = await electron.invoke(own, CALL_CHANNEL, ['app.commandStates', { checked: new Array(1e6) }]);
  expect(flood).toMatchObject({ fault: { code: 'host.tooLarge' } });
  for (const foreign of [
    { ...own, sender: {} },
    { ...own, senderFrame: null },
    { ...own, senderFrame: { url: window.state.url, parent: {} } },
    { ...own, senderFrame: { url: 'https://mazewright/index.html', parent: null } },
    { ...own, senderFrame: { url: 'app://other/index.html', parent: null } },
  ]) {
    expect(await call(foreign)).toMatchObject({ ok: false, fault: { code: 'host.foreignSender' } });
  }
});

test('the page gets the bridge and its own files, and nothing else', async () => {
  const { electron, page, window } = await start();
  expect(await page.evaluate('Object.keys(window.mazewright)')).toEqual(['host', 'invoke', 'listen']);
  const { headers } = await electron.fetch(window.state.url);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
  for (const url of ['app://mazewright/..%2fworker.cjs', 'app://mazewright/%', 'app://other/index.html']) {
    expect((await electron.fetch(url)).status, url).toBe(404);
  }
  const stopped = (url: string, isMainFrame: boolean): boolean =>
    window.events.emitWith({ url, isMainFrame }, 'will-frame-navigate');
  expect([stopped('https://other.example', true), stopped(window.state.url, false)]).toEqual([true, true]);
  expect(stopped(window.state.url, true), 'a reload').toBe(false);
  expect(window.openHandler?.({ url: 'https://other.example' })).toEqual({ action: 'deny' });
  expect(electron.permissions.check?.(window.webContents, 'media')).toBe(false);
  expect(await new Promise((grant) => electron.permissions.request?.(window.webContents, 'media', grant))).toBe(false);
});

test('a second instance hands its file to the first and opens no database', async () => {
  const other = new Scratch();
  const file = other.write('corridor.maze', CORRIDOR);
  const second = await launch(other, { locked: true, args: [`--data-dir=${other.path('data')}`, file] });
  expect([second.exitStatus, second.window, readdirSync(other.path('data'))]).toEqual([0, undefined, ['electron']]);

  const { electron, page, window } = await start();
  window.state.minimized = true;
  electron.events.emit('second-instance', [], other.folder, second.lockData);
  await expectShown(page, 'size', /4 × 2/);
  expect(window.state).toMatchObject({ minimized: false, focused: true });
});

test('a file that macOS sends before the app is ready is opened', async () => {
  const scratch = new Scratch();
  const { page } = await launch(scratch, {
    args: [`--data-dir=${scratch.path('data')}`],
    beforeReady: ({ events }) => expect(events.emit('open-file', scratch.write('a.maze', CORRIDOR))).toBe(true),
  });
  await expectShown(page, 'size', /4 × 2/);
});

test('a data folder that cannot be made does not stop the game', async () => {
  const scratch = new Scratch();
  scratch.write('data', 'a file where the folder should be');
  const electron = await launch(scratch);
  await expectShown(electron.page, 'size', /3 × 2/);
  expect([electron.errorBoxes, electron.exitStatus]).toEqual([[], undefined]);
});

test('an error at start is reported and ends the app', async () => {
  const electron = await launch(new Scratch(), {
    beforeReady: ({ events }) =>
      events.on('web-contents-created', () => {
        throw new Error('no display');
      }),
  });
  expect([electron.errorBoxes, electron.exitStatus]).toEqual([['Mazewright could not start: no display'], 1]);
});

test('closing the window waits for the last save', async () => {
  const { scratch, electron, page } = await start();
  await tap(page, 'ArrowRight');
  await expectShown(page, 'health', /90/);
  electron.quit();
  expect(electron.exitStatus).toBeUndefined();
  await expect.poll(() => electron.exitStatus).toBe(0);
  const store = new Store(scratch.path('data'), MAIN_MODES);
  expect(store.read(({ sessions, players }) => sessions.list(players.find().id, 0)).rows).toMatchObject([
    { steps: 1, health: 90 },
  ]);
  store.close();
});

test('the first window opens at the stored size, as far as the screen allows', async () => {
  const scratch = new Scratch();
  const store = new Store(scratch.path('data'), MAIN_MODES);
  store.write(({ settings }) => settings.change({ windowWidth: 900, windowHeight: 3000 }));
  store.close();
  const { window, page } = await launch(scratch, { workAreas: [{ x: 0, y: 30, width: 1024, height: 560 }] });
  await expectShown(page, 'size', /3 × 2/);
  expect(window?.options).toMatchObject({ x: 54, y: 30, width: 916, height: 560, minWidth: 816, minHeight: 560 });
});

test('an export goes through the native dialog, and Save does not replace another program’s file', async () => {
  const { scratch, electron, page, choose } = await start();
  electron.answers.push(scratch.path('picture'));
  await choose('Export…');
  await page.getByRole('radio', { name: 'SVG' }).check();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expectShown(page, 'notice', /picture\.svg/);
  expect(readFileSync(scratch.path('picture.svg'), 'utf8')).toContain('<svg');

  const tiles = '#####\n#S E#\n#####\n';
  electron.answers.push(scratch.write('theirs.maze', tiles), scratch.path('ours.maze'));
  await choose('Open…');
  await page.getByRole('button', { name: 'Classic' }).click();
  await choose('Save');
  await expectShown(page, 'notice', /ours\.maze/);
  expect(readFileSync(scratch.path('theirs.maze'), 'utf8')).toBe(tiles);
});

test('a GIF goes through the native dialog', async () => {
  const { scratch, electron, page } = await start();
  electron.answers.push(scratch.path('slide'));
  await tap(page, 'v');
  for (const name of ['Race them', 'Save as an animated GIF']) await page.getByRole('button', { name }).click();
  await expectShown(page, 'notice', /slide\.gif/);
  expect(electron.dialogs[0]).toMatchObject({ defaultPath: scratch.path('Documents/Race of solvers.gif') });
  expect(readFileSync(scratch.path('slide.gif'), 'latin1')).toMatch(/^GIF89a.*;$/s);
});
