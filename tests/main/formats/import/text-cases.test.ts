import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMaze } from '../../../support/samples';
import { stepsOf } from './imported';

const caseAt = (file: string) => new URL(`../../../../../shared/cases/${file}`, import.meta.url);

test.skipIf(!existsSync(caseAt('expected.tsv')))('the texts in ../shared/cases are read with no options', () => {
  const rows = readFileSync(caseAt('expected.tsv'), 'utf8').split('\n');
  for (const [name, steps] of rows.map((row) => row.split('\t'))) {
    if (!/\.(txt|csv|json|maze)$/.test(name)) continue;
    expect(stepsOf(readMaze(readFileSync(caseAt(name)), { name, maxSide: 500 })), name).toBe(Number(steps));
  }
});
