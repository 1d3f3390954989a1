import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { makeMaze } from '#main/engine/making/make-maze';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { Maze } from '#shared/maze/maze';
import { sampleText } from '#tests/support/samples';
import { scratchFolder } from '#tests/support/scratch';
import { expectRefusal, run } from './run';

const solve = (flags: string, changes: object = {}) => run(`solve - ${flags}`, { input: sampleText(changes) });
const SEALED = { cells: ['0#2', '8#8'], monsters: [], traps: [] };

test.each([
  ['', { solver: 'bfs', steps: 3, moves: 'ESE' }],
  ['--solver dfs', { solver: 'dfs', steps: 3, moves: 'ESE' }],
  ['--from 2,0 --to 0,1', { solver: 'bfs', steps: 5, moves: 'SWNWS' }],
  ['--from 2,1', { solver: 'bfs', steps: 0, moves: '' }],
  ['--solver optimal', { solver: 'optimal', steps: 3, moves: 'EES', health: 85 }],
  ['--solver optimal --health 16', { solver: 'optimal', steps: 3, moves: 'EES', health: 1 }],
  ['--solver optimal --from 1,1 --health 1', { solver: 'optimal', steps: 1, moves: 'E', health: 1 }],
  ['--solver optimal --from 2,1 --to 1,1', { solver: 'optimal', steps: 1, moves: 'W', health: 75 }],
  ['--solver optimal --from 2,1 --to 1,1 --no-monsters', { solver: 'optimal', steps: 1, moves: 'W', health: 100 }],
  ['--solver optimal --to 1,0 --no-monsters', { solver: 'optimal', steps: 1, moves: 'E', health: 90 }],
])('solve --json %s', (flags, answer) => {
  const { status, stdout, stderr } = solve(`--json ${flags}`);
  expect(JSON.parse(stdout)).toEqual({ found: true, visited: expect.any(Number), ...answer });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('no route is status 1', () => {
  // The start's part of this maze is two cells.
  expect(solve('--to 0,1', SEALED).stdout).toContain('1 step');
  expect(solve('--json', SEALED)).toMatchObject({
    status: 1,
    stdout: '{"solver": "bfs", "found": false, "visited": 2}\n',
  });
  expect(solve('', SEALED)).toMatchObject({ status: 1, stdout: 'No route from 0,0 to 2,1 (bfs).\n' });
  expect(solve('--solver optimal --health 15')).toMatchObject({
    status: 1,
    stdout: 'No route from 0,0 to 2,1 can be survived with 15 health (optimal).\n',
  });
});

test('a solver that gives up says that there is a route', () => {
  const cwd = scratchFolder();
  const grid = SquareGrid.walled(3, 3);
  grid.removeInnerWalls();
  const maze = Maze.from({
    ...makeMaze({ generator: 'backtracker', seed: 'room', width: 3, height: 3 }).data,
    cells: grid.cells,
  });
  writeFileSync(join(cwd, 'room.maze'), Buffer.concat([...WRITERS.get('maze').write(maze)]));
  const command = 'solve room.maze --solver left-hand --from 0,0 --to 1,1';
  expect(run(command, { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('gave up, though there is a route from 0,0 to 1,1'),
  });
  const { status, stdout } = run(`${command} --json`, { cwd });
  expect([status, JSON.parse(stdout)]).toEqual([1, { solver: 'left-hand', found: false, visited: 8, gaveUp: true }]);
  expect(solve('--solver left-hand', SEALED)).toMatchObject({
    status: 1,
    stdout: 'No route from 0,0 to 2,1 (left-hand).\n',
  });
});

test('without --json the answer is prose, and names the exit that was reached', () => {
  expect(solve('--solver optimal').stdout).toBe(
    'Route from 0,0 to 2,1 (optimal): 3 steps.\nHealth left: 85 of 100.\nMoves: EES\n',
  );
  const exits = [
    [2, 1],
    [0, 1],
  ];
  expect(solve('', { exits }).stdout).toBe('Route from 0,0 to 0,1 (bfs): 1 step.\nMoves: S\n');
});

test('--health with a solver that ignores it is pointed out', () => {
  expect(solve('--solver bfs --health 1')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('has no effect'),
  });
});

test('a saved maze is solved, with every move of a long route', () => {
  const cwd = scratchFolder();
  run('-W 1500 -H 1500 -S 1 -o A.MAZE', { cwd });
  const { steps, moves } = JSON.parse(run('solve A.MAZE --json', { cwd }).stdout);
  const count = (letter: string) => moves.split(letter).length - 1;
  expect(steps).toBeGreaterThan(2 ** 16);
  expect([moves.length, count('E') - count('W'), count('S') - count('N')]).toEqual([steps, 1499, 1499]);
});

test.each([
  ['--solver nonesuch', {}, 'Choose from: bfs'],
  ['--from 1', {}, '--from must be X,Y'],
  ['--from -1,0', {}, '--from -1,0 is outside the maze, which runs from 0,0 to 2,1'],
  ['--to 3,0', {}, '--to 3,0 is outside'],
  ['--to 1,0', SEALED, '--to 1,0 is a solid cell'],
  ['--health 0', {}, '--health must be a whole number from 1'],
  ['', { version: 4 }, 'newer'],
  ['', { width: 10_001 }, 'the limit is 10000'],
  ['', { traps: [[2, 1]] }, 'on the exit'],
])('solve %s on a file with %j is refused', (flags, changes, cause) => {
  expectRefusal(solve(flags, changes), cause);
});

test('input that holds no maze is refused', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'huge.maze'), '');
  truncateSync(join(cwd, 'huge.maze'), 2 ** 28 + 1);
  expectRefusal(run('solve huge.maze', { cwd }), 'the limit is 256 MiB');
  expectRefusal(run('solve absent.maze', { cwd }), 'There is no file "absent.maze"');
  expectRefusal(run('solve .', { cwd }), 'is a folder');
  expectRefusal(run('solve -', { input: '' }), 'is empty');
  expectRefusal(run('solve -', { input: sampleText().slice(0, 90) }), 'is truncated');
  expectRefusal(run('solve'), '"FILE" is missing');
});

test('with no solver named, --health decides whether the shortest walk will do', () => {
  const answerWith = (health: number) => solve(`--json --health ${health}`);
  expect(answerWith(36)).toMatchObject({ stdout: expect.stringContaining('"bfs"'), stderr: '' });
  expect(JSON.parse(answerWith(35).stdout)).toMatchObject({ solver: 'optimal', moves: 'EES', health: 20 });
});
