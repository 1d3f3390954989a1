// Runs every check, even after one has failed. The linter and the type checker count as one test each.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runSetupStep } from '../src-main/hosts/launch/child.mjs';
import { npmCommand } from '../src-main/hosts/launch/programs.mjs';
import { ROOT } from './lib/root.mjs';
import { tallyTests } from './lib/tally.mjs';

const REPORT = '.artifacts/tests.json';

/**
 * @param {string[]} words
 * @returns {Promise<number>}
 */
async function npm(...words) {
  const { program, args, shell } = npmCommand(words);
  return (await runSetupStep(program, args, { cwd: ROOT, shell, stdio: ['ignore', 1, 2] })).status;
}

// Lint and type checks run first because they take only seconds.
const checks = [await npm('run', 'lint'), await npm('run', 'typecheck')];

const reportPath = join(ROOT, REPORT);
mkdirSync(dirname(reportPath), { recursive: true });
rmSync(reportPath, { force: true });
const status = await npm('test', '--', '--reporter=default', '--reporter=json', `--outputFile.json=${REPORT}`);
const tally = tallyTests(existsSync(reportPath) ? JSON.parse(readFileSync(reportPath, 'utf8')) : undefined, status);
for (const check of checks) tally[check === 0 ? 'passed' : 'failed']++;

console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed === 0 ? 0 : 1;
