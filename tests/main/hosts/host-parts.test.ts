import { chmodSync, mkdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AccessControl, TICKET_LIFE_MS } from '#main/hosts/browser/access-control';
import { PageCount, RECONNECT_WITHIN_MS } from '#main/hosts/browser/run-browser-host';
import { parseArguments } from '#main/hosts/electron/arguments';
import { LastSave, PAGE_TIMEOUT_MS } from '#main/hosts/electron/last-save';
import { defaultDataDir, prepareDataDir, runtimeDir } from '#main/hosts/launch/folders';
import { POSIX, Scratch } from '#tests/support/scratch';
import { runChild } from '../../../src-main/hosts/launch/child.mjs';

const file = resolve('my maze.maze');

function useFakeTimers(): void {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
}

test.each([
  [['mazewright'], false, {}],
  [['electron', '--inspect=0', '.'], true, {}],
  [['electron', '.', '--no-sandbox', '--data-dir=a=b', 'my maze.maze'], true, { file, dataDir: 'a=b' }],
  [['mazewright', '--data-dir', 'data', '-psn_0_1', pathToFileURL(file).href], false, { file, dataDir: 'data' }],
])('Electron reads the arguments %j', (argv, runFromFolder, expected) => {
  expect(parseArguments(argv, runFromFolder)).toEqual(expected);
});

test('data and downloads go where each system keeps such things', () => {
  const elsewhere = resolve('elsewhere');
  expect(defaultDataDir('linux', {})).toBe(join(homedir(), '.local/share/mazewright'));
  expect(defaultDataDir('linux', { XDG_DATA_HOME: 'relative' })).toBe(defaultDataDir('linux', {}));
  expect(defaultDataDir('linux', { XDG_DATA_HOME: elsewhere })).toBe(join(elsewhere, 'mazewright'));
  expect(defaultDataDir('darwin', {})).toBe(join(homedir(), 'Library/Application Support/Mazewright'));
  expect(defaultDataDir('win32', { APPDATA: elsewhere })).toBe(join(elsewhere, 'Mazewright'));
  expect(runtimeDir('linux', {})).toBe(join(homedir(), '.cache/mazewright'));
  expect(runtimeDir('linux', { MAZEWRIGHT_RUNTIME_DIR: elsewhere })).toBe(elsewhere);
});

test('the host is deserted only when no page is open and none comes back', () => {
  useFakeTimers();
  const deserted = vi.fn();
  const pages = new PageCount(deserted);
  pages.arrive();
  pages.leave();
  vi.advanceTimersByTime(RECONNECT_WITHIN_MS - 1);
  pages.arrive();
  pages.arrive();
  pages.leave();
  vi.advanceTimersByTime(RECONNECT_WITHIN_MS);
  expect(deserted).not.toHaveBeenCalled();
  pages.leave();
  vi.advanceTimersByTime(RECONNECT_WITHIN_MS);
  expect(deserted).toHaveBeenCalledOnce();
});

test.runIf(POSIX)('a new data folder and the default one are closed to other users; one that was named is left', () => {
  const scratch = new Scratch();
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['HOME', 'XDG_DATA_HOME']) vi.stubEnv(name, scratch.folder);
  for (const folder of [defaultDataDir(), scratch.path('shared')]) {
    mkdirSync(folder, { recursive: true });
    chmodSync(folder, 0o755);
  }
  const modeOf = (folder?: string): number => statSync(prepareDataDir(folder)).mode & 0o777;
  expect([modeOf(scratch.path('new/data')), modeOf(), modeOf(scratch.path('shared'))]).toEqual([0o700, 0o700, 0o755]);
});

test('a ticket is not used up by a foreign page, and expires', () => {
  useFakeTimers();
  const access = new AccessControl(1234);
  const request = (address: string, origin?: string): boolean => {
    const { host, pathname, search } = new URL(address);
    return access.takeTicket({ url: pathname + search, headers: { host, origin } });
  };
  const address = access.oneTimeAddress();
  expect([request(address, 'http://127.0.0.1:1'), request(`${address}0`), request(address)]).toEqual([
    false,
    false,
    true,
  ]);
  const unused = access.oneTimeAddress();
  vi.advanceTimersByTime(TICKET_LIFE_MS + 1);
  expect(request(unused)).toBe(false);
});

test.each([
  { page: 'asks the player', isAlive: true, wasRefused: true, quits: false },
  { page: 'has hung', isAlive: false, wasRefused: false, quits: true },
  { page: 'has hung with unsaved work', isAlive: false, wasRefused: true, quits: true },
  { page: 'never started the game', isAlive: true, wasRefused: false, quits: true },
])('closing a window whose page $page: quits is $quits', async ({ isAlive, wasRefused, quits }) => {
  useFakeTimers();
  const quit = vi.fn();
  const lastSave = new LastSave({
    askPage: vi.fn(),
    showQuestion: vi.fn(),
    wasRefused: () => wasRefused,
    pingPage: () => new Promise((answer) => isAlive && answer(true)),
    savesFinished: async () => undefined,
    quit,
  });
  expect(lastSave.mayClose()).toBe(false);
  await vi.advanceTimersByTimeAsync(100 * PAGE_TIMEOUT_MS);
  expect([quit.mock.calls.length, lastSave.mayClose()]).toEqual([Number(quits), quits]);
});

test.runIf(POSIX).each([
  { isHeard: true, signal: 'SIGTERM' },
  { isHeard: false, signal: 'SIGKILL' },
])('after Ctrl+C a child is killed only if it has not heard: %o', async ({ isHeard, signal }) => {
  useFakeTimers();
  const testEnd = new AbortController();
  const channel = { askToStop: vi.fn(), wasAcknowledged: () => isHeard };
  const ended = runChild('sleep', ['600'], { channel, signal: testEnd.signal });
  process.listeners('SIGINT').at(-1)?.('SIGINT');
  vi.advanceTimersByTime(60_000);
  testEnd.abort();
  expect([(await ended).signal, channel.askToStop.mock.calls.length]).toEqual([signal, 1]);
});
