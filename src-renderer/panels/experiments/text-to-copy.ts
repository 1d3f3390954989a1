import type { ComparisonOrder } from '#shared/ipc/algorithms';

/** The console command that gives the same figures as the order. */
export function compareCommand({ generators, solvers, recipe, runs }: ComparisonOrder): string {
  const { width, height, seed, loops } = recipe;
  const flags = [
    generators.length === 1 && `-A ${generators[0]}`,
    `--solver ${solvers.length > 0 ? 'all' : 'none'}`,
    `-W ${width} -H ${height}`,
    loops && `--loops ${loops}`,
    `--runs ${runs} -S ${seed}`,
  ];
  return `mazewright compare ${flags.filter(Boolean).join(' ')}`;
}

export const MOUSE_FILE = 'mouse.mjs';

/** It is in JavaScript, because whoever has the console has Node. */
export const MOUSE_PROGRAM = `import { createInterface } from 'node:readline/promises';
const maze = createInterface(process.stdin, process.stdout);
const ask = (command) => maze.question(command + '\\n');

while (await ask('getStat best-run-distance') === '-1') {
  await ask('turnLeft');
  while (await ask('wallFront') === 'true') {
    await ask('turnRight');
  }
  await ask('moveForward');
}
maze.close();
`;

export const MOUSE_COMMANDS = `mazewright -W 12 -H 12 -o practice.maze
mazewright mouse practice.maze --watch -- node ${MOUSE_FILE}
`;
