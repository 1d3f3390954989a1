import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILT_CLI } from '#tests/support/browser-host';
import { SMALL_MAZE } from '#tests/support/samples';
import { POSIX, ROOT, Scratch } from '#tests/support/scratch';
import { expectRefusal, run } from './run';

const HAS_PYTHON = spawnSync('python3', ['--version']).status === 0;
/** So that a busy machine cannot end a run which is meant to end otherwise. */
const PATIENT = ['--max-idle', '100'];
const node = (script: string) => [process.execPath, '-e', script];

function mouse(command: readonly string[], flags = PATIENT, input = SMALL_MAZE) {
  const outcome = run(['mouse', '-', '--json', ...flags, '--', ...command], { input });
  return { ...outcome, report: outcome.stdout && JSON.parse(outcome.stdout) };
}

function expectExampleToArrive(program: string, name: string): void {
  const maze = run('-W 8 -H 8 -S 5 --loops 20').stdout;
  for (const flags of [PATIENT, [...PATIENT, '--contest']]) {
    const { status, report } = mouse([program, join(ROOT, 'examples', name)], flags, maze);
    expect({ status, ...report }).toMatchObject({ status: 0, reached: true, crashes: 0, ending: 'finished' });
    expect(report.score).toBeGreaterThanOrEqual(report['best-possible'].score);
  }
}

test('the JavaScript example arrives', () => expectExampleToArrive(process.execPath, 'flood-fill.mjs'));
if (HAS_PYTHON) test('the Python example arrives', () => expectExampleToArrive('python3', 'depth-first.py'));
else process.stderr.write('The Python example was skipped: there is no python3.\n');

test('--until-goal stops at the arrival, the log stays apart, and no shell reads the arguments', () => {
  const script = `console.error(process.argv[1]); console.log('turnRight\\nmoveForward 2\\nturnRight\\nmoveForward\\nturnLeft')`;
  const maze = '+--+--+--+\n|S       |\n+--+--+  +\n|      E |\n+--+--+--+\n';
  const { status, stdout, stderr } = run(
    ['mouse', '-', '--until-goal', ...PATIENT, '--', ...node(script), '$HOME; *'],
    {
      input: maze,
    },
  );
  expect(stdout).toMatch(/^The mouse reached the goal. Moves: 4. Crashes: 0.\n.*Distance +3 +3 +3\nTurns +2 +1 +1\n/s);
  expect(stderr).toContain('$HOME; *\n');
  expect(status).toBe(0);
});

test.runIf(POSIX)('a program may open its streams by name, and wait for an answer', () => {
  const script = `
    const answer = Buffer.alloc(1);
    const input = fs.openSync('/dev/stdin', 'r');
    fs.writeFileSync('/dev/stdout', 'mazeWidth\\n');
    fs.readSync(input, answer);
    fs.writeFileSync('/dev/stderr', 'width ' + answer);`;
  expect(mouse(node(script))).toMatchObject({ stderr: 'width 3\n', report: { ending: 'finished' } });
});

const forEver = (stream: string, text: string) =>
  `const text = ${text}; (function more() { process.${stream}.write(text, more); })()`;

test.each([
  ['failed', 'process.exit(3)', 'exit status 3', PATIENT],
  ['idle', 'setInterval(() => {}, 1000)', '1 s without a move', ['--max-idle', '1']],
  ['time', 'setInterval(() => {}, 1000)', 'limit of 1 s', [...PATIENT, '--max-time', '1']],
  ['moves', forEver('stdout', `'turnLeft\\n'`), 'limit of 50 moves', [...PATIENT, '--max-moves', '50']],
  ['lines', forEver('stdout', `'hello\\n'.repeat(999)`), '100000 lines without a move', PATIENT],
  ['long-line', forEver('stdout', `'x'.repeat(999)`), 'more than 4096 characters', PATIENT],
  ['log', forEver('stderr', `'x'.repeat(99999)`), 'more than 50 MB', PATIENT],
  ['unread', forEver('stdout', `'wasReset\\n'.repeat(99) + 'turnLeft\\n'`), 'does not read', PATIENT],
])('a run ends as %s, with a message', (ending, script, message, flags) => {
  const { status, report, stderr } = mouse(node(script), flags);
  expect({ status, ...report }).toMatchObject({ status: 1, reached: false, ending, score: 2000 });
  expect(stderr.slice(-400)).toContain(message);
  expect(stderr.length).toBeLessThan(1_001_000);
});

test('other grids and commands that cannot be started are refused', () => {
  expectRefusal(mouse(['no-such-mouse']), 'no program "no-such-mouse"');
  expectRefusal(mouse([]), 'COMMAND');
  expectRefusal(mouse(node(''), [], run('-W 4 -H 4 -S 1 --grid hex --format maze').stdout), 'hex');
});

function isAlive(pid: number): boolean {
  // A zombie is dead, though a container may have nobody to collect it.
  try {
    if (process.platform !== 'linux') return process.kill(pid, 0);
    return !readFileSync(`/proc/${pid}/stat`, 'latin1').includes(') Z ');
  } catch {
    return false;
  }
}

test.runIf(POSIX).each(['exit', 'SIGINT'])('no grandchild is left after %s', async (end) => {
  const stubborn = `process.on('SIGTERM', () => {}); process.on('SIGINT', () => {}); setTimeout(() => {}, 200000)`;
  const leavesGroup = end === 'SIGINT' && process.platform === 'linux';
  const script = `
    const start = (detached) => child_process.spawn(process.execPath, ['-e', "${stubborn}"], { stdio: 'inherit', detached });
    const pids = [process.pid, start(false).pid, start(${leavesGroup}).pid];
    process.stderr.write(pids.join(' ') + '\\n', () => ${end === 'exit'} && process.exit());`;
  const file = new Scratch().write('small.maze', SMALL_MAZE);
  const cli = spawn(process.execPath, [BUILT_CLI, 'mouse', file, ...PATIENT, '--', ...node(script)]);
  const exited = once(cli, 'exit');
  const pids = String(await once(cli.stderr, 'data'))
    .trim()
    .split(' ')
    .map(Number);
  expect(pids.filter((pid) => pid > 0)).toHaveLength(3);
  if (end === 'SIGINT') cli.kill(end);
  expect((await exited)[0]).toBe(end === 'exit' ? 1 : 130);
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
});

test('--contest names the solid cell that stands in its way', () => {
  const contestOn = (mask: string) =>
    mouse(node(''), ['--contest'], run(`-W 16 -H 16 -S 1 --mask ${mask} --format maze`).stdout);
  expectRefusal(contestOn('ring'), 'the centre, which is solid');
  expectRefusal(contestOn('cross'), 'the bottom left, which is solid');
});

test('a command in the wrong letter case gets a hint, even after other stray lines', () => {
  const { stderr, report } = mouse(node(`console.log('hello\\nmoveforward 2')`));
  expect(stderr).toContain('write "moveForward", not "moveforward"');
  expect(report.moves).toBe(0);
});
