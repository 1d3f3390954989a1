import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Reference } from './engine/reference';
import { type Figure, printHeading, printRow, type Selection, selectsRow } from './table';

const RUNS = 3;
const BARE_NODE = [process.execPath, '-e', '0'];
/** Each is compared with the C program, which carves the same size but writes no maze. */
const WHOLE_RUNS = [
  { generator: 'backtracker', side: 7000, atMost: 1.3 },
  { generator: 'division', side: 7000, atMost: 1.4 },
  { generator: 'kruskal', side: 2500, atMost: 1.6 },
];
const HUGE_TARGET = { atMost: 1.5, withinMiB: 500 };
/** Loaded before the command. At exit it writes the peak memory to file descriptor 3. */
const PROBE = `process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Times the built console as a whole process, the way a user runs it. */
export function benchConsole(selection: Selection, root: string, reference?: Reference): void {
  const { tables } = selection;
  const cli = join(root, 'out/cli/mazewright.cjs');
  const folder = mkdtempSync(join(tmpdir(), 'mazewright-bench-'));
  try {
    if (tables.includes('commands')) benchCommands(selection, cli, reference);
    if (tables.includes('start')) benchStart(cli);
    if (tables.includes('huge')) benchHuge(cli, folder);
    if (tables.includes('picture')) benchPicture(cli, folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function generate(cli: string, generator: string, side: number): string[] {
  return [process.execPath, cli, `-W${side}`, `-H${side}`, '-S1', `-A${generator}`, '--format', 'maze'];
}

function benchCommands(selection: Selection, cli: string, reference?: Reference): void {
  printHeading('Console, the whole process, --format maze to stdout: least of 5 runs');
  for (const { generator, side, atMost } of WHOLE_RUNS) {
    if (!selectsRow(selection, generator)) continue;
    const baseline = reference ? [[reference.program, generator, String(side)]] : [];
    const [ours, other] = leastTimes([generate(cli, generator, side), ...baseline], 5);
    printRow({ work: `${generator}, ${side} x ${side}`, ours, against: `C ${generator}`, other, target: { atMost } });
  }
}

function benchStart(cli: string): void {
  printHeading("The console's start: least of 30 runs");
  const [ours, other] = leastTimes([generate(cli, 'backtracker', 5), BARE_NODE], 30);
  printRow({ work: 'backtracker, 5 x 5', ours, against: 'node -e 0', other, target: { atMost: 1.5 } });
}

function benchHuge(cli: string, folder: string): void {
  const probe = join(folder, 'probe.cjs');
  const program = ['--require', probe, cli];
  const file = (side: number): string => join(folder, `${side}.maze`);
  writeFileSync(probe, PROBE);
  printHeading(`Console, 10000 x 10000, per million cells: least of ${RUNS} fresh processes`);
  compareSizes('Backtracker to a .maze file', (side) =>
    measure([...program, `-W${side}`, `-H${side}`, '-S1', '-o', file(side)]),
  );
  compareSizes('Solving that file', (side) => measure([...program, 'solve', file(side)]));
}

/** Finds the maze in a clean picture of 12 million pixels, solves it, and draws the route on it. */
function benchPicture(cli: string, folder: string): void {
  const [picture, drawn] = [join(folder, 'maze.png'), join(folder, 'route.png')];
  time([process.execPath, cli, '-W40', '-H30', '-S1', '--cell-size', '100', '--wall-width', '10', '-o', picture]);
  printHeading(`A picture's route, the whole process: least of ${RUNS} runs`);
  const [ours, other] = leastTimes([[process.execPath, cli, 'solve', picture, '--draw', drawn], BARE_NODE], RUNS);
  printRow({ work: '40 x 30 cells, 12 million pixels', ours, against: 'node -e 0', other });
}

/** Each command's least time. They alternate, so that other load on the machine slows them equally. */
function leastTimes(commands: readonly string[][], runs: number): Figure[] {
  const rounds = Array.from({ length: runs }, () => commands.map((command) => time(command).ms));
  return commands.map((_, at) => ({ ms: Math.min(...rounds.map((round) => round[at])) }));
}

function compareSizes(work: string, measureSide: (side: number) => Figure): void {
  const [tiny, small, large] = [2, 1000, 10_000].map(measureSide);
  const ours = { ...large, ms: large.ms / 100 };
  printRow({ work, ours, against: '1000 x 1000', other: small, target: HUGE_TARGET });
  // Starting Node is much of the small maze's time, which makes the large one look quicker per cell.
  const other = { ...small, ms: small.ms - tiny.ms };
  printRow({ work, ours, against: '1000 x 1000, less start-up', other, target: HUGE_TARGET });
}

function measure(args: readonly string[]): Figure {
  const runs = Array.from({ length: RUNS }, () => time([process.execPath, ...args]));
  return { ms: Math.min(...runs.map((run) => run.ms)), peakMiB: Math.max(...runs.map((run) => run.peakMiB)) };
}

function time([program, ...args]: readonly string[]): Required<Figure> {
  const began = performance.now();
  const { status, output } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe', 'pipe'] });
  if (status !== 0) throw new Error(`Failed with status ${status}: ${program} ${args.join(' ')}\n${output[2]}`);
  return { ms: performance.now() - began, peakMiB: Number(String(output[3])) / 1024 };
}
