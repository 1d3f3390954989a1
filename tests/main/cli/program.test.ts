import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { GENERATORS } from '#main/engine/generators/registry';
import { SOLVERS } from '#main/engine/solvers/registry';
import { BUILT_CLI } from '#tests/support/browser-host';
import { scratchFolder } from '#tests/support/scratch';
import { version } from '../../../package.json';
import { expectRefusal, run } from './run';

test('--version is that of the package', () => {
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('--help lists all that the registries hold', () => {
  const { status, stdout } = run('--help');
  const options = GENERATORS.entries.flatMap((generator) => generator.options.map(({ id }) => `${id}=`));
  const terms = stdout.split('\n').map((line) => line.trim().split(' ')[0]);
  expect(terms).toEqual(expect.arrayContaining([...GENERATORS.ids, ...options, ...SOLVERS.ids, ...WRITERS.ids, '-W,']));
  expect(status).toBe(0);
});

test.each(['-h', 'generate --help', 'help solve', 'play -h'])('"%s" shows examples, and no raw text keys', (args) => {
  const { status, stdout, stderr } = run(args);
  expect(stdout).toContain('Examples:');
  expect(stdout).not.toMatch(/terminal\.\w|\{\{/);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('the examples for generate and solve work', () => {
  const cwd = scratchFolder();
  const examples = [...run('--help').stdout.matchAll(/^ {2}mazewright (?!play|mouse)(.*)$/gm)].map((match) => match[1]);
  expect(examples.length).toBeGreaterThan(4);
  for (const example of examples) expect(run(example, { cwd }).status, example).toBe(0);
});

test.each([
  ['slove a.maze', 'no command "slove". Did you mean solve?'],
  ['help nonesuch', 'no command "nonesuch"'],
  ['--widht 5', 'no option "--widht". Did you mean --width?'],
  ['play --port 65536', '--port must be a whole number from 0 to 65535'],
  ['solve \x1b[2J', 'no file "<U+001B>[2J"'],
])('%j is refused', (args, cause) => {
  expectRefusal(run(args), cause);
});

test('a closed pipe ends the program quietly', async () => {
  const child = spawn(process.execPath, [BUILT_CLI, '-W1000', '-H1000', '-S1']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

describe.skipIf(process.platform === 'win32')('on a POSIX system', () => {
  function folderWithOldFile(): { cwd: string; content: () => string } {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'a.txt'), 'old');
    return { cwd, content: () => readFileSync(join(cwd, 'a.txt'), 'utf8') };
  }

  test('-o /dev/stdout goes wherever standard output goes', () => {
    const { cwd, content } = folderWithOldFile();
    const picture = run('-W3 -H3 -S1').stdout;
    expect(run('-W3 -H3 -S1 -o /dev/stdout').stdout).toBe(picture);
    const appended = openSync(join(cwd, 'a.txt'), 'a');
    run('-W3 -H3 -S1 -o /dev/stdout', { stdio: ['ignore', appended, 'pipe'] });
    closeSync(appended);
    expect(content()).toBe(`old${picture}`);
  });

  test('a slow reader gets all of the output through a pipe that does not block', () => {
    // Node makes a pipe non-blocking once its stream exists.
    const script = '"$0" --import "data:text/javascript,process.stdout" "$1" -W300 -H300 -S1 | (sleep 1; cat)';
    const { stdout } = spawnSync('sh', ['-c', script, process.execPath, BUILT_CLI], { maxBuffer: 2 ** 24 });
    expect(stdout.equals(run('-W300 -H300 -S1').bytes)).toBe(true);
  });

  test('a save that the system stops halfway leaves the old file', () => {
    const { cwd, content } = folderWithOldFile();
    const script = 'ulimit -f 8; exec "$0" "$1" -W200 -H200 -S1 -o a.txt';
    const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, BUILT_CLI], { cwd, encoding: 'utf8' });
    expect(stderr).toContain('does not allow a file of that size');
    expect([status, content(), readdirSync(cwd)]).toEqual([2, 'old', ['a.txt']]);
  });

  test('so does Ctrl+C during a save', async () => {
    const { cwd, content } = folderWithOldFile();
    const watcher = watch(cwd);
    const child = spawn(process.execPath, [BUILT_CLI, '-W5000', '-H5000', '-S1', '-o', 'a.txt'], { cwd });
    watcher.once('change', () => child.kill('SIGINT'));
    const [, signal] = await once(child, 'exit');
    watcher.close();
    expect([signal, readdirSync(cwd), content()]).toEqual(['SIGINT', ['a.txt'], 'old']);
  });
});
