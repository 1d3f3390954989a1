import { expect, test } from 'vitest';
import { parOfGraph, stepsOf } from '#tests/support/graph-play';
import { expectRefusal, run } from './run';

test.each([
  ['-W 6 -H 4', 24, true],
  ['--grid hex -W 6 -H 4', 24, false],
  ['--grid TRIANGLE -W 7 -H 4', 28, false],
  ['--grid polar --radius 3', 43, false],
  ['--weave 100 -W 3 -H 3', 10, true],
  ['--floors 3 -W 4 -H 4', 48, false],
])('%s is a tree of %i nodes, and solve names a path in it', (flags, count, hasMoves) => {
  const input = run(`${flags} -S 1 --hazards many --format maze`).stdout;
  const data = JSON.parse(run('convert - -o - --format graph', { input }).stdout);
  expect([data.directed, data.multigraph, data.nodes.length, data.edges.length]).toEqual([
    false,
    false,
    count,
    count - 1,
  ]);
  for (const [solver, throughWalls] of [
    ['bfs', false],
    ['optimal', true],
  ] as const) {
    const { path, steps, moves } = JSON.parse(run(`solve - --json --path --solver ${solver}`, { input }).stdout);
    const ways = stepsOf(data, throughWalls);
    expect([path[0], [path.at(-1)], path.length, moves !== undefined]).toEqual([
      data.graph.start,
      data.graph.exits,
      steps + 1,
      hasMoves,
    ]);
    expect(path.slice(1).every((id: number, at: number) => ways.get(path[at]).some(([next]) => next === id))).toBe(
      true,
    );
    if (throughWalls) expect(steps).toBe(parOfGraph(data).par);
  }
  const { shareCode, cells } = JSON.parse(run('info - --json', { input }).stdout);
  expect([run(`--code ${shareCode} --format maze`).stdout, cells]).toEqual([input, count]);
});

test('solve names cells with their floor, and takes them so', () => {
  const input = run('--floors 2 -W 2 -H 2 -S 1 --format maze').stdout;
  expect(run('solve - --from 1,1,0 --to 0,0,1', { input }).stdout).toMatch(/^Cells: 1,1,0 .*0,0,1$/m);
  expectRefusal(run('solve - --from 0,0,2', { input }), '--from 0,0,2 is not a cell');
});

test.each([
  ['--grid hex -W 5 -H 5', '-o maze.svg'],
  ['--grid hex -W 5 -H 5 --format ascii', 'These formats hold any maze: maze, svg'],
  ['--grid hex -W 501 -H 500 --format maze', '250000'],
  ['--floors 9 -W 10000 -H 10000 --format maze', '250000'],
  ['--radius 4999 --format maze', '250000'],
  ['--grid polar -W 5 -H 5 --format maze', '--radius'],
  ['--grid hex --radius 5 --format maze', '--radius'],
  ['--grid hex --weave 5 -W 5 -H 5 --format maze', 'Only square cells'],
  ['--grid triangle -A division -W 5 -H 5 --format maze', 'needs square cells'],
  ['--floors 10 -W 5 -H 5', '1 to 9'],
  ['--level F1 --grid hex', '--grid'],
])('%s is refused', (flags, cause) => expectRefusal(run(flags), cause));
