import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

test('a game that is killed loses no score, and no more than its last second', async () => {
  const script = resolve(import.meta.dirname, '../../../scripts/kill-test.mjs');
  const { stdout } = await promisify(execFile)(process.execPath, [script, '4']);
  expect(stdout).toMatch(/^4 kills: the database opened whole each time/);
});
