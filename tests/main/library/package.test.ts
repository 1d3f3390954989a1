import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { error as browserErrors } from '#main/library/browser-texts';
import * as allErrors from '#shared/text/en/error/index';
import { launchChromium } from '#tests/support/chromium';
import { ROOT, Scratch } from '#tests/support/scratch';
import type * as Api from '../../../src-main/library/api';

const NAMES = ['MazeError', 'analyse', 'fromPicture', 'generate', 'play', 'read', 'solve', 'write'];
const CLI = join(ROOT, 'out/cli/mazewright.cjs');
const PAGE = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');

const built = (): typeof Api => createRequire(join(ROOT, 'package.json'))('mazewright');

function examplesIn(language: string): string[] {
  return [...PAGE.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);
}

/** A project that has the checkout as its `mazewright`. */
class Project extends Scratch {
  constructor() {
    super();
    mkdirSync(this.path('node_modules'));
    symlinkSync(ROOT, this.path('node_modules/mazewright'), 'junction');
  }

  run(...args: string[]): { stdout: string; stderr: string; status: number | null } {
    const { stdout, stderr, status } = spawnSync(process.execPath, args, { cwd: this.folder, encoding: 'utf8' });
    return { stdout, stderr, status };
  }
}

test.each(examplesIn('js').map((code, at) => [at + 1, code] as const))('example %i prints its comments', (_, code) => {
  const project = new Project();
  const stdout = [...code.matchAll(/\/\/ (.*\n)/g)].map(([, line]) => line).join('');
  const file = project.write(code.includes('require(') ? 'example.cjs' : 'example.mjs', code);
  expect(project.run(file)).toEqual({ stdout, stderr: '', status: 0 });
});

test('importing gives the names, loads only the engine, and leaves no trace', () => {
  const project = new Project();
  const script = `
    import { createRequire } from 'node:module';
    const traces = () => JSON.stringify([
      ...[globalThis, Math, process.env].map((object) => Reflect.ownKeys(object).map(String)),
      process.eventNames().map(String),
    ]);
    const before = traces();
    const names = Object.keys(await import('mazewright'));
    const files = Object.keys(createRequire(import.meta.url).cache);
    console.log(JSON.stringify({ names, files, isClean: traces() === before }));`;
  const { stdout, stderr } = project.run(project.write('import.mjs', script));
  expect(stderr).toBe('');
  const { files, ...rest } = JSON.parse(stdout);
  expect(rest).toEqual({ names: NAMES, isClean: true });
  for (const file of files) {
    expect(dirname(file)).toBe(join(ROOT, 'out/library'));
    expect(basename(file)).not.toMatch(/readers|writers/);
  }
  expect(Object.keys(built()).sort()).toEqual(NAMES);
});

test.each<[string, Api.GenerateOptions]>([
  [
    '-W 9 -H 7 -A Division --option walls=two',
    { width: 9, height: 7, generator: 'Division', options: { walls: 'two' } },
  ],
  ['--level F1 --loops 20 --exit farthest', { level: 'F1', loops: 20, exit: 'farthest' }],
  ['--radius 4 --floors 2 --hazards many', { radius: 4, floors: 2, hazards: 'many' }],
  ['--text Hi --difficulty hard', { text: 'Hi', difficulty: 'hard' }],
])('the console and the library agree on %s', async (flags, options) => {
  const { analyse, generate, solve, write } = built();
  const project = new Project();
  const maze = generate({ ...options, seed: 42 });
  project.run(CLI, ...flags.split(' '), '-S', '42', '-o', 'made.maze');
  expect(await write(maze, 'maze')).toBe(readFileSync(project.path('made.maze'), 'utf8'));
  const answer = (...args: string[]): object => JSON.parse(project.run(CLI, ...args, 'made.maze', '--json').stdout);
  expect(solve(maze, { solver: 'optimal', path: true })).toEqual(answer('solve', '--solver', 'optimal', '--path'));
  expect(analyse(maze)).toEqual({ ...answer('info'), shareCode: undefined });
});

test('the built library finds its kits for PDF, PNG, HTML and decoding', async () => {
  const { generate, read, write } = built();
  const round = generate({ radius: 3, seed: 1 });
  expect(Buffer.from(await write(round, 'pdf')).toString('latin1', 0, 5)).toBe('%PDF-');
  expect(Buffer.from(await write(round, 'png')).toString('latin1', 1, 4)).toBe('PNG');
  expect(await write(round, 'html')).toContain("script-src 'sha256-");
  const square = generate({ width: 6, height: 5, seed: 1 });
  expect((await read(await write(square, 'svg'), { thin: true })).tiles()).toEqual(square.tiles());
});

test("the console puts the tiles' picture beside a Tiled map, but never over one", async () => {
  const { generate, write } = built();
  const project = new Project();
  const [maze, flags] = [generate({ width: 4, height: 3, seed: 1 }), ['-W4', '-H3', '-S1', '--corridor', '2']];
  const picture = project.path('mazewright-tiles.png');
  const piped = project.run(CLI, ...flags, '--format', 'tiled');
  expect(piped.stdout).toBe(await write(maze, 'tiled', { corridor: 2 }));
  expect([piped.stderr, existsSync(picture)]).toEqual([expect.stringContaining('The tileset format'), false]);
  expect(project.run(CLI, ...flags, '-o', 'a.tmj').stderr).toContain('Wrote the picture');
  expect(new Uint8Array(readFileSync(picture))).toEqual(await write(maze, 'tileset'));
  project.write('mazewright-tiles.png', 'my art');
  expect(project.run(CLI, ...flags, '-o', 'b.tmj')).toEqual({ stdout: '', stderr: '', status: 0 });
  expect(readFileSync(picture, 'utf8')).toBe('my art');
  expect(project.run(CLI, ...flags, '-o', 'c.svg').status).toBe(2);
});

/** Runs in Node and, as text, in the page. */
async function exercise(library: typeof Api): Promise<unknown> {
  const { analyse, generate, play, solve, write } = library;
  const results: unknown[] = [Object.keys(library).sort()];
  const wishes: Api.GenerateOptions[] = [{ level: 1 }, { radius: 4, floors: 2 }, { width: 9, height: 9, weave: 50 }];
  for (const wish of wishes) {
    const maze = generate({ ...wish, seed: 'page' });
    const [route, game] = [solve(maze, { solver: 'optimal', path: true }), play(maze)];
    if (route.found) for (const cell of route.path.slice(1)) game.move(cell);
    results.push(route, analyse(maze), game.status, game.health, await write(maze, 'svg', { solution: true }));
    for (const format of wish.level ? ['maze', 'graph', 'text', 'tiled'] : ['maze'])
      results.push(await write(maze, format));
    results.push(await write(maze, 'svg', { cellSize: 1 }).catch((error) => [error.name, error.code, error.message]));
  }
  return results;
}

test("in Chromium, the page's example draws, and a bundler's build answers as Node does", async () => {
  const project = new Project();
  const entry = project.write('entry.js', "import * as library from 'mazewright'; globalThis.library = library;");
  const lib = { entry, formats: ['es' as const], fileName: () => 'bundle.js' };
  await build({ configFile: false, logLevel: 'error', root: project.folder, build: { lib } });
  project.write('example.html', examplesIn('html')[0]);

  const browser = await launchChromium({ webgl: false });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const said: string[] = [];
  page.on('console', (message) => said.push(message.text())).on('pageerror', (error) => said.push(error.message));
  // Every request is answered from the project's folder, so none leaves the browser.
  await page.route('**', (route) => {
    const path = project.path(new URL(route.request().url()).pathname);
    return route.fulfill(existsSync(path) ? { path } : { status: 204 });
  });
  await page.goto('http://localhost/example.html');
  await page.locator('svg #solution').waitFor({ state: 'attached' });
  await page.addScriptTag({ url: '/dist/bundle.js', type: 'module' });
  expect(await page.evaluate(`(${exercise})(library)`)).toEqual(await exercise(built()));
  expect(await page.evaluate("library.read('').catch((error) => error.code)")).toBe('cannot-read');
  expect(said).toEqual([]);
});

test('the browser bundle has the text of every error that it can throw', () => {
  const bundle = readFileSync(join(ROOT, 'out/library/browser.mjs'), 'utf8');
  const isThrown = ([name, text]) =>
    new RegExp(`["'\`]${name}${typeof text === 'string' ? '["\'`]' : '\\.'}`).test(bundle);
  const thrown = Object.entries(allErrors)
    .filter(isThrown)
    .map(([name]) => name);
  expect(thrown).toContain('pieces');
  expect(thrown.filter((name) => !(name in browserErrors))).toEqual([]);
  // It has only a part of these two groups.
  for (const [, group, name] of bundle.matchAll(/["'`](?:error\.)?(file|usage)\.(\w*)/g))
    expect(Object.keys(browserErrors[group])).toContain(name);
});

test('the browser bundle is no larger than the page says', () => {
  const bundle = readFileSync(join(ROOT, 'out/library/browser.mjs'));
  const [, plain, zipped] = /under (\d+) kB, or (\d+) kB gzipped/.exec(PAGE) ?? [];
  expect(bundle.length).toBeLessThan(1000 * Number(plain));
  expect(gzipSync(bundle).length).toBeLessThan(1000 * Number(zipped));
});
