import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, Scratch } from '#tests/support/scratch';

/** Loaded before the command. Prints whether V8 used a code cache. */
const PROBE = `const vm = require('node:vm');
vm.Script = class extends vm.Script {
  constructor(...args) { super(...args); console.log(this.cachedDataRejected === false ? 'used' : 'unused'); }
};`;
const ORDER = ['-W3', '-H2', '-S1', '--format', 'maze'];

/** A copy of the built console in another folder, as after an install. */
class Copy extends Scratch {
  readonly cache = this.path(`out/cli/main-${process.version}-${process.platform}-${process.arch}.cache`);

  constructor() {
    super();
    cpSync(join(ROOT, 'out/cli'), this.path('out/cli'), { recursive: true });
  }

  run(prelude = ''): { cache: string; maze: string } {
    const program = ['-r', this.write('probe.cjs', PROBE + prelude), this.path('out/cli/mazewright.cjs')];
    const [cache, ...lines] = String(execFileSync(process.execPath, [...program, ...ORDER])).split('\n');
    return { cache, maze: lines.join('\n') };
  }
}

test('the console starts from its code cache, and prints the same when that is cut short, missing or unreadable', () => {
  const copy = new Copy();
  const { cache, maze } = copy.run();
  expect([cache, JSON.parse(maze).width]).toEqual(['used', 3]);
  truncateSync(copy.cache, statSync(copy.cache).size - 1000);
  expect(copy.run()).toEqual({ cache: 'unused', maze });
  rmSync(copy.cache);
  expect(copy.run()).toEqual({ cache: 'unused', maze });
  mkdirSync(copy.cache);
  expect(copy.run()).toEqual({ cache: 'unused', maze });
});

test('a change to the bundle takes effect, even one that keeps its length', () => {
  const copy = new Copy();
  const bundle = readFileSync(copy.path('out/cli/main.cjs'), 'utf8');
  copy.write('out/cli/main.cjs', bundle.replaceAll('"mazewright"', '"MAZEWRIGHT"'));
  expect(JSON.parse(copy.run().maze).format).toBe('MAZEWRIGHT');
});

test('another build of the same Node version does not use the cache', () => {
  expect(new Copy().run("Object.defineProperty(process, 'config', { value: {} });").cache).toBe('unused');
});

test('the cache does not hold the path of the folder that it was built in', () => {
  expect(readFileSync(new Copy().cache).includes(join(ROOT, 'out'))).toBe(false);
});
