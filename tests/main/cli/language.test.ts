import { expect, test } from 'vitest';
import { type Outcome, run } from './run';

const runIn = (locale: string, args: string, input?: Buffer): Outcome =>
  run(args, { input, env: { ...process.env, LC_ALL: locale } });

test('the help and its listings follow the locale', () => {
  const { stdout } = runIn('uk_UA.UTF-8', '--help');
  for (const text of ['Використання:', 'Серце', 'Стін на поділ', 'Шириться хвилею']) expect(stdout).toContain(text);
  expect(runIn('de_DE.UTF-8', '--help').stdout).toContain('Usage:');
});

test('a refusal is translated, and keeps its status', () => {
  expect(runIn('ru_RU.UTF-8', 'sovle')).toMatchObject({ status: 2, stderr: expect.stringContaining('Команды') });
});

test.each(['solve', 'info'])('%s --json is the same in every language', (command) => {
  const { bytes } = run('-W 9 -H 9 -S 1 --format maze');
  const english = runIn('C', `${command} - --json`, bytes);
  expect(english.status).toBe(0);
  expect(runIn('ru_RU.UTF-8', `${command} - --json`, bytes).stdout).toBe(english.stdout);
});
