import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PageCount, RETURN_WITHIN_MS } from '../../../src-main/hosts/browser/run-browser-host';
import { parseArguments } from '../../../src-main/hosts/electron/arguments';
import { defaultDataDir, runtimeDir } from '../../../src-main/hosts/launch/folders';

const file = resolve('my maze.maze');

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
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const deserted = vi.fn();
  const pages = new PageCount(deserted);
  pages.arrive();
  pages.leave();
  vi.advanceTimersByTime(RETURN_WITHIN_MS - 1);
  pages.arrive();
  pages.arrive();
  pages.leave();
  vi.advanceTimersByTime(RETURN_WITHIN_MS);
  expect(deserted).not.toHaveBeenCalled();
  pages.leave();
  vi.advanceTimersByTime(RETURN_WITHIN_MS);
  expect(deserted).toHaveBeenCalledOnce();
});
