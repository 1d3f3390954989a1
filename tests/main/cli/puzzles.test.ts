import { expect, test } from 'vitest';
import { planOf } from '#main/engine/expedition/expedition';
import { read, write } from '#main/library/node';
import { Maze } from '#shared/maze/maze';
import { at, boardOf, row, textOfBoard } from '#tests/support/boards';
import { bruteForce, hasWon, play } from '#tests/support/brute-force';
import { expectRefusal, run } from './run';

const solve = (board: object, flags = '') =>
  run(`solve - --json --solver optimal ${flags}`, { input: textOfBoard(board) });
/** The patrol leaves the row for the cell under 2,0, and one has to wait for that. */
const GUARDED = row(5, {
  height: 2,
  cells: ['66068', '##8##'],
  health: 20,
  patrols: [
    [
      [2, 0],
      [2, 1],
    ],
  ],
});
const LOCKED = row(5, { start: [1, 0], exits: at(2), keys: at(0), potions: at(3), health: 30 });

test.each([
  [GUARDED, '', { steps: 5, health: 20, moves: expect.stringMatching(/^(\.E|E\.)EEE$/) }],
  [GUARDED, '--no-monsters', { moves: 'EEEE', health: 20 }],
  [GUARDED, '--health 26', { moves: 'EEEE', health: 1 }],
  [LOCKED, '', { moves: 'WEE', health: 30 }],
  [LOCKED, '--from 4,0', { moves: 'WWWWEE', health: 50 }],
  [LOCKED, '--from 0,0', { moves: 'EE' }],
  [LOCKED, '--to 4,0', { moves: 'EEE', health: 50 }],
  [LOCKED, '--to 2,0', { moves: 'WEE' }],
  [row(3, { health: 10, traps: at(1) }), '', { found: false }],
])('solve obeys the pieces: case %#', (board, flags, answer) => {
  expect(JSON.parse(solve(board, flags).stdout)).toMatchObject(answer);
});

test('a solver that takes walls as walls says that it ignores keys', () => {
  const { stdout, stderr } = solve(LOCKED, '--solver bfs');
  expect([JSON.parse(stdout).moves, stderr]).toEqual(['E', expect.stringContaining('ignores keys')]);
});

test('with too many pieces there is no proof, and no answer', () => {
  const keys = Array.from({ length: 40 }, (_, key) => [1 + ((key * 7) % 28), 1 + Math.floor(key * 0.7)]);
  const field = { width: 30, height: 30, cells: Array(30).fill('0'.repeat(30)), start: [0, 0], exits: at(29), keys };
  expectRefusal(solve(field), 'no proof');
  expectRefusal(run('solve -', { input: textOfBoard(field) }), '--solver bfs');
});

test('info counts them', () => {
  const input = textOfBoard(LOCKED);
  const figures = { health: 30, keys: 1, potions: 1, gems: 0, patrols: 0 };
  expect(JSON.parse(run('info - --json', { input }).stdout)).toMatchObject(figures);
  expect(run('info -', { input }).stdout).toMatch(/^Keys: +1$/m);
});

test.each(['--puzzle 43', '--puzzle 2026-12-22', '--code Puzzle-Easy-1', '--puzzle 118', '--code Puzzle-Together-1'])(
  '%s is written whole, and solved in par',
  (flags) => {
    const board = JSON.parse(run(`${flags} --format maze`).stdout);
    const { moves, steps, health } = JSON.parse(solve(board).stdout);
    expect(bruteForce(board)).toMatchObject({ par: steps, health });
    expect(hasWon(board, play(board, moves))).toBe(true);
  },
);

test.each([
  ['--puzzle 0', 'from 1 to 118'],
  ['--puzzle 119', 'There is no puzzle "119"'],
  ['--hunt 8 -S 1', '1 to 7'],
  ['--hunt 1 --expedition 1', '--expedition cannot be combined with --hunt'],
  ['--expedition 11 -S 1', '1 to 10'],
  ['--expedition 2 --level F1', '--expedition cannot be combined with --level'],
  ['--puzzle 3 -W 9', '--puzzle cannot be combined with -W'],
  ['--puzzle 3 --daily', '--puzzle cannot be combined with --daily'],
])('%s is refused', (flags, cause) => expectRefusal(run(flags), cause));

test('--hunt writes that floor of a seed or a code', () => {
  const { stdout } = run('--hunt 7 -S 2027-01-31 --format maze');
  expect(JSON.parse(stdout).hunters).toHaveLength(6);
  expect(run('--hunt 7 -S HUNT-2027-01-31 --format maze').stdout).toBe(stdout);
});

test('--expedition writes that floor of a seed or a code, which can be won', () => {
  const { stdout } = run('--expedition 7 -S 2027-01-31 --format maze');
  const board = JSON.parse(stdout);
  expect(board).toEqual(boardOf(Maze.from(planOf('2027-01-31').floors[6].maze)));
  expect(run('--expedition 7 -S EXPEDITION-2027-01-31 --format maze').stdout).toBe(stdout);
  expect(hasWon(board, play(board, JSON.parse(solve(board).stdout).moves))).toBe(true);
  expect(run('--expedition 1').stderr).toMatch(/\d{10}/);
  expect(JSON.parse(run('--expedition 6 -S 7 --format maze').stdout).grid.kind).toBe('polar');
});

test('with no solver named, the answer wins a puzzle that the shortest walk loses', () => {
  const input = run('--puzzle 25 --format maze').stdout;
  const board = JSON.parse(input);
  const { solver, moves } = JSON.parse(run('solve - --json', { input }).stdout);
  expect([solver, hasWon(board, play(board, moves))]).toEqual(['optimal', true]);
  expect(run('info -', { input }).stdout).toMatch(/^Walk, ignoring pieces: 8 steps$/m);
});

test('--print-as chooses the rules of a picture, as the library does', async () => {
  const maze = await read(run('--puzzle 25 --format maze').stdout);
  const [usual, walls] = ['', '--print-as walls'].map((flag) => run(`--puzzle 25 --format svg ${flag}`).stdout);
  expect(walls).not.toBe(usual);
  expect(await write(maze, 'svg', { printAs: 'walls' })).toBe(walls);
  expectRefusal(run('--puzzle 25 --format maze --print-as walls'), '--print-as does not apply to the maze format');
});
