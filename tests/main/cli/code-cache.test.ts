import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, Scratch } from '#tests/support/scratch';

/** Loaded before the command. Prints what V8 made of the code cache: false if it was used. */
const PROBE = `const vm = require('node:vm');
vm.Script = class extends vm.Script {
  constructor(...args) { super(...args); console.log(this.cachedDataRejected); }
};`;

test('the console starts from its code cache, and prints the same with an unusable one or none', () => {
  const scratch = new Scratch();
  cpSync(join(ROOT, 'out/cli'), scratch.path('out/cli'), { recursive: true });
  const args = ['-r', scratch.write('probe.cjs', PROBE), scratch.path('out/cli/mazewright.cjs'), '-W3', '-H2', '-S1'];
  const run = (): string[] => execFileSync(process.execPath, args, { encoding: 'utf8' }).trimEnd().split('\n');
  const caches = readdirSync(scratch.path('out/cli')).filter((name) => name.endsWith('.cache'));

  const [rejected, ...maze] = run();
  expect([rejected, maze.length]).toEqual(['false', 5]);
  for (const name of caches) scratch.write(`out/cli/${name}`, 'not a cache');
  expect(run()).toEqual(['true', ...maze]);
  for (const name of caches) rmSync(scratch.path(`out/cli/${name}`));
  expect(run()).toEqual(['undefined', ...maze]);
});
