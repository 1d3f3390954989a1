import { execFile } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { startHost } from '#tests/support/browser-host';
import { launchChromium } from '#tests/support/chromium';
import { SMALL_MAZE } from '#tests/support/samples';
import { ROOT, Scratch } from '#tests/support/scratch';
import { IS_THOROUGH } from '#tests/support/thorough';
import { npmCommand } from '../../../src-main/hosts/launch/programs.mjs';
import { playSmallMaze } from './short-game';

const SOURCES = ['src-main', 'src-renderer', 'src-shared', 'scripts', 'assets', 'examples'];
const TOP_FILES = ['package.json', 'package-lock.json', 'tsconfig.base.json', '.npmrc', '.gitignore', 'LICENSE'];
/** Only ends a hang: from git, npm installs every build tool first. */
const LIMIT_MS = 300_000;

/** A user's project, on a machine where node-gyp would fail. */
class Project extends Scratch {
  private readonly env: NodeJS.ProcessEnv = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
    NODE_ENV: undefined,
    NODE_GYP_FORCE_PYTHON: this.path('no-python'),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
  };

  async run(program: string, args: string[], cwd = this.folder, shell = false): Promise<string> {
    return (await promisify(execFile)(program, args, { cwd, shell, env: this.env })).stdout;
  }

  npm(words: string[], cwd?: string): Promise<string> {
    const { program, args, shell } = npmCommand(words);
    return this.run(program, args, cwd, shell);
  }
}

async function asTarball(project: Project): Promise<string> {
  // The build is fresh, and other tests are using it.
  const name = await project.npm(['pack', '--ignore-scripts', '--pack-destination', project.folder], ROOT);
  return `./${name.trim()}`;
}

/** The sources as they are now, with nothing installed or built. */
async function asRepository(project: Project): Promise<string> {
  const folder = project.path('repository');
  for (const name of [...SOURCES, ...TOP_FILES]) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@mazewright.invalid', '-c', 'commit.gpgsign=false'];
  for (const step of [['init'], ['add', '.'], ['commit', '-m', 'All']])
    await project.run('git', [...author, ...step], folder);
  return `git+${pathToFileURL(folder).href}`;
}

const BOTH_WAYS = `
import { createRequire } from 'node:module';
import * as imported from 'mazewright';
const require = createRequire(import.meta.url);
const required = require('mazewright');
if (imported.MazeError !== required.MazeError) throw new Error('There are two error classes.');
for (const path of ['package.json', 'out/library/browser.mjs']) require.resolve('mazewright/' + path);
const file = await imported.write(required.generate({ width: 8, height: 5, seed: 42 }), 'maze');
process.stdout.write(await required.write(await imported.read(file), 'text'));
`;

const TYPED = `
import { generate, type Maze, MazeError, solve, write } from 'mazewright';
const maze: Maze = generate({ width: 8, height: 5 });
const route = solve(maze, { path: true });
export const path: number[] = route.found ? route.path : [];
export const files: [Promise<string>, Promise<Uint8Array>] = [write(maze, 'svg'), write(maze, 'png')];
export const codeOf = (error: unknown): string => (error instanceof MazeError ? error.code : '');
// @ts-expect-error
generate({ widht: 8 });
`;

async function useAsLibrary(project: Project, drawing: string): Promise<void> {
  expect(await project.run(process.execPath, [project.write('both.mjs', BOTH_WAYS)])).toBe(drawing);
  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--lib', 'es2020'];
  const [esm, cjs, plain] = ['typed.mts', 'typed.cts', 'typed.ts'].map((name) => project.write(name, TYPED));
  await project.run(process.execPath, [...tsc, '--module', 'nodenext', esm, cjs]);
  await project.run(process.execPath, [...tsc, '--module', 'esnext', '--moduleResolution', 'bundler', plain]);
}

test.each([['npm pack', asTarball], ...(IS_THOROUGH ? [['a git URL', asRepository]] : [])])(
  'installed from %s, mazewright generates, solves, plays and is a library',
  { timeout: LIMIT_MS },
  async (_name, offer) => {
    const project = new Project();
    project.write('package.json', '{"private": true}');
    await project.npm(['install', await offer(project)]);
    expect(readdirSync(project.path('node_modules/mazewright'))).toContain('LICENSE');
    expect(readdirSync(project.path('node_modules/mazewright/examples'))).toEqual(['depth-first.py', 'flood-fill.mjs']);
    expect(readdirSync(project.path('node_modules/mazewright/out'))).toContain('THIRD-PARTY-NOTICES.txt');

    const mazewright = (...args: string[]): Promise<string> =>
      project.run(project.path('node_modules/.bin/mazewright'), args);
    const original = (...args: string[]): Promise<string> =>
      project.run(process.execPath, [join(ROOT, 'out/cli/mazewright.cjs'), ...args]);
    const recipe = ['-W', '8', '-H', '5', '-S', '42'];
    expect(await mazewright(...recipe)).toBe(await original(...recipe));
    await mazewright(...recipe, '-o', 'made.maze');
    const solved = await mazewright('solve', 'made.maze');
    expect(solved.length).toBeGreaterThan(8 * 5);
    expect(solved).toBe(await original('solve', 'made.maze'));

    await useAsLibrary(project, await original(...recipe));

    const cli = project.path('node_modules/mazewright/out/cli/mazewright.cjs');
    const host = await startHost({ cli, file: project.write('small.maze', SMALL_MAZE) });
    onTestFinished(host.stop);
    const browser = await launchChromium({ webgl: false });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
    await page.goto(host.url);
    await playSmallMaze(page);
  },
);
