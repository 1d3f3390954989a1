import { expect, test } from 'vitest';
import { SOLVERS } from '#main/engine/solvers/registry';
import { MAZE_TASKS } from '#main/jobs/maze-tasks';
import { compareCommand, MOUSE_COMMANDS, MOUSE_FILE, MOUSE_PROGRAM } from '#renderer/panels/experiments/text-to-copy';
import { Scratch } from '#tests/support/scratch';
import { run } from './run';

const flagsOf = (command: string) => command.replace('mazewright ', '');

test('the command under the chart prints the chart’s figures', () => {
  const recipe = { width: 9, height: 9, seed: '1', loops: 20 };
  const order = { generators: ['prim'], solvers: SOLVERS.ids, recipe, runs: 10 };
  const [names, ...rows] = run(`${flagsOf(compareCommand(order))} --csv`)
    .stdout.trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  const measurements = MAZE_TASKS.compare(order, () => {});
  expect(measurements).toHaveLength(5 + 2 * SOLVERS.ids.length);
  for (const { solver, statistic, mean, deviation } of measurements) {
    const row = rows.find((fields) => fields.includes(solver ?? 'prim'));
    expect(Number(row[names.indexOf(`${statistic}Mean`)])).toBeCloseTo(mean, 2);
    expect(Number(row[names.indexOf(`${statistic}Sd`)])).toBeCloseTo(deviation, 2);
  }
});

test('the micromouse page’s program reaches the goal by the page’s commands', () => {
  const scratch = new Scratch();
  scratch.write(MOUSE_FILE, MOUSE_PROGRAM);
  const [make, drive] = MOUSE_COMMANDS.split('\n').map(flagsOf);
  run(`${make} -S 1`, { cwd: scratch.folder });
  const result = JSON.parse(run(drive.replace('--watch', '--json'), { cwd: scratch.folder }).stdout);
  expect(result).toMatchObject({ reached: true, crashes: 0 });
});
