/**
 * @typedef {object} Report The part of vitest's JSON report that is counted.
 * @property {{ status: string, assertionResults: { status: string }[] }[]} testResults
 */

/**
 * Counts passed and failed tests. A skipped test, a file that does not load and an error outside any test all count as
 * failures.
 * @param {Report | undefined} report
 * @param {number} status The run's exit status.
 * @returns {{ passed: number, failed: number }}
 */
export function tallyTests(report, status) {
  let passed = 0;
  let failed = 0;
  for (const file of report?.testResults ?? []) {
    const good = file.assertionResults.filter((test) => test.status === 'passed').length;
    passed += good;
    failed += Math.max(file.assertionResults.length - good, file.status === 'failed' ? 1 : 0);
  }
  return { passed, failed: Math.max(failed, status !== 0 || passed === 0 ? 1 : 0) };
}
