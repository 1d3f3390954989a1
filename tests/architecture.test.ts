import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
const IMPORT = /\b(?:from |import |import\()'([^'\s]+)'/g;

const imports = ['src-shared', 'src-main', 'src-renderer']
  .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((name) => `${top}/${name}`))
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.(tsx?|mjs)$/.test(file))
  .flatMap((file) =>
    [...readFileSync(join(ROOT, file), 'utf8').matchAll(IMPORT)].map(([, name]) => ({
      file,
      target: name.startsWith('.') ? posix.join(posix.dirname(file), name) : name.replace(/^#/, 'src-'),
    })),
  );
const inner = imports.filter(({ target }) => target.startsWith('src-'));

/** A chain of folders that leads back to its first, if there is one. */
function cycleAmong(links) {
  const next = new Map();
  for (const [from, to] of links) if (from !== to) next.set(from, (next.get(from) ?? new Set()).add(to));
  const cleared = new Set();
  const follow = (chain, folder) => {
    if (chain.includes(folder)) return [...chain.slice(chain.indexOf(folder)), folder];
    if (cleared.has(folder)) return undefined;
    cleared.add(folder);
    for (const to of next.get(folder) ?? []) {
      const cycle = follow([...chain, folder], to);
      if (cycle) return cycle;
    }
  };
  return [...next.keys()].map((folder) => follow([], folder)).find(Boolean);
}

const outOf = (folder) => imports.filter(({ file, target }) => file.startsWith(folder) && !target.startsWith(folder));

describe('imports run one way', () => {
  test('the check sees the source, and finds a cycle where there is one', () => {
    expect(inner.length).toBeGreaterThan(1000);
    expect(cycleAmong(['ab', 'bc', 'ad', 'cb'])).toEqual(['b', 'c', 'b']);
  });

  test.each([1, 2, 3, 4, 5])('between folders, with all that lies deeper than %i counted as its parent', (depth) => {
    const folderOf = (file) => file.split('/').slice(0, -1).slice(0, depth).join('/');
    expect(cycleAmong(inner.map(({ file, target }) => [folderOf(file), folderOf(target)]))).toBeUndefined();
  });

  test('the engine needs only the shared code and its random numbers', () => {
    const others = outOf('src-main/engine/').filter(({ target }) => !/^(src-shared\/|seedrandom\b)/.test(target));
    expect(others).toEqual([]);
  });

  test('main and the page meet only in the shared code', () => {
    const crossing = [...outOf('src-main/'), ...outOf('src-renderer/'), ...outOf('src-shared/')];
    expect(crossing.filter(({ target }) => /^src-(main|renderer)\//.test(target))).toEqual([]);
  });

  test('only the console can run a program that the user names', () => {
    const users = inner.filter(({ target }) => target.startsWith('src-main/mouse/'));
    expect(users.filter(({ file }) => !/^src-main\/(mouse|cli)\//.test(file))).toEqual([]);
  });

  test('nothing imports the wiring of the page', () => {
    const app = 'src-renderer/app/';
    expect(inner.filter(({ file, target }) => target.startsWith(app) && !file.startsWith(app))).toEqual([]);
  });
});
