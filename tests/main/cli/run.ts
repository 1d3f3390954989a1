import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import { BUILT_CLI } from '#tests/support/browser-host';

export interface Outcome {
  readonly status: number | null;
  readonly bytes: Buffer;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs the built program. Arguments given as one text are split at its spaces. */
export function run(args: string | readonly string[], options: SpawnSyncOptions = {}): Outcome {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const result = spawnSync(process.execPath, [BUILT_CLI, ...words], { maxBuffer: 2 ** 28, ...options });
  const bytes = Buffer.from(result.stdout ?? '');
  return { status: result.status, bytes, stdout: bytes.toString(), stderr: String(result.stderr) };
}

/** Status 2, no output, and at most a message and a pointer to the help. */
export function expectRefusal({ status, stdout, stderr }: Outcome, cause: string): void {
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^mazewright: .*\n(See .*\n)?$/);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
}
