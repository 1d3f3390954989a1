import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Figure, printHeading, printRow } from './table';

const RUNS = 3;
const TARGET = { atMost: 1.5, withinMiB: 500 };
/** Loaded ahead of the command, to report its peak memory on a descriptor of its own. */
const PROBE = `process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** The built command, as a user runs it. */
export function benchConsole(root: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'mazewright-bench-'));
  const probe = join(folder, 'probe.cjs');
  const program = ['--require', probe, join(root, 'out/cli/mazewright.cjs')];
  const file = (side: number): string => join(folder, `${side}.maze`);
  try {
    writeFileSync(probe, PROBE);
    printHeading(`Console, 10000 x 10000, per million cells: least of ${RUNS} fresh processes`);
    compare('Backtracker to a .maze file', (side) =>
      measure([...program, `-W${side}`, `-H${side}`, '-S1', '-o', file(side)]),
    );
    compare('Solving that file', (side) => measure([...program, 'solve', file(side)]));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function compare(work: string, measureSide: (side: number) => Figure): void {
  const [tiny, small, large] = [2, 1000, 10_000].map(measureSide);
  const ours = { ...large, ms: large.ms / 100 };
  printRow({ work, ours, against: '1000 x 1000', other: small, target: TARGET });
  // Starting Node is much of the small maze's time, which flatters the large one.
  const other = { ...small, ms: small.ms - tiny.ms };
  printRow({ work, ours, against: '1000 x 1000, less start-up', other, target: TARGET });
}

function measure(args: readonly string[]): Figure {
  const runs = Array.from({ length: RUNS }, () => {
    const began = performance.now();
    const { status, output } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit', 'pipe'] });
    if (status !== 0) throw new Error(`Failed with status ${status}: node ${args.join(' ')}`);
    return { ms: performance.now() - began, peakMiB: Number(String(output[3])) / 1024 };
  });
  return { ms: Math.min(...runs.map((run) => run.ms)), peakMiB: Math.max(...runs.map((run) => run.peakMiB)) };
}
