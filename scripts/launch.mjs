// Every npm script runs this file, which installs what is missing and then runs the task. It needs only Node 20.
import { exitLikeChild, whenOrphaned } from '../src-main/hosts/launch/child.mjs';
import { ElectronPackage } from '../src-main/hosts/launch/electron-package.mjs';
import { disableGypInLockFile } from './lib/disable-gyp.mjs';
import { ROOT } from './lib/root.mjs';
import { SetupError, Workspace } from './lib/workspace.mjs';

/** @typedef {import('../src-main/hosts/launch/child.mjs').ProcessExit} ProcessExit */
/** @typedef {(workspace: Workspace, args: string[]) => Promise<ProcessExit>} Task */

const VITEST = 'node_modules/vitest/vitest.mjs';
const [name = '', ...args] = process.argv.slice(2);
const startedByNpm = process.env.npm_lifecycle_event === name;

/** @type {Record<string, Task>} */
const TASKS = {
  start(workspace, args) {
    // npm changes to the project folder, but FILE is relative to the folder where the user typed the command.
    const cwd = (startedByNpm && process.env.INIT_CWD) || process.cwd();
    return workspace.buildAndRun('out/cli/mazewright.cjs', ['play', ...args], cwd);
  },
  test: (workspace, args) => workspace.buildAndRun(VITEST, ['run', ...args]),
  'test:unit': (workspace, args) => workspace.run(VITEST, ['run', '--project=unit', ...args]),
  async 'test:electron'(workspace, args) {
    if (ElectronPackage.find(ROOT)?.binary() === undefined) {
      console.log('skipped: Electron’s binary is not on this machine. `npx install-electron` downloads it.');
      return { status: 0, interrupted: false, errors: '' };
    }
    return workspace.buildAndRun(VITEST, ['run', '--mode=electron', ...args]);
  },
  bench: (workspace, args) => workspace.buildAndRun('scripts/bench.mjs', args),
  dist: (workspace, args) =>
    workspace.buildAndRun('node_modules/electron-builder/cli.js', ['--publish', 'never', ...args]),
  // npm runs this before it packs, and when it installs from git.
  async prepare(workspace) {
    await workspace.buildIfStale();
    return { status: 0, interrupted: false, errors: '' };
  },
  build: (workspace, args) => workspace.run('scripts/build.mjs', args),
  lint: (workspace, args) =>
    workspace.run('node_modules/@biomejs/biome/bin/biome', ['check', '--error-on-warnings', ...args]),
  typecheck: (workspace, args) => workspace.run('node_modules/typescript/bin/tsc', ['--build', '--force', ...args]),
};

if (!Object.hasOwn(TASKS, name)) {
  console.error(`There is no task "${name}". Choose from: ${Object.keys(TASKS).join(', ')}.`);
  process.exit(2);
}

// npm sends signals only to its shell, and some shells exit without forwarding them.
if (startedByNpm) whenOrphaned(() => process.kill(process.pid, 'SIGTERM'));

try {
  disableGypInLockFile(ROOT);
  exitLikeChild(await TASKS[name](await Workspace.prepare(), args));
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
