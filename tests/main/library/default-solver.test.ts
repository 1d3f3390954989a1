import { expect, test } from 'vitest';
import { planOf } from '#main/engine/expedition/expedition';
import { puzzleCalled } from '#main/engine/puzzles/puzzles';
import { generate, play, read, solve } from '#main/library/node';
import { CAMPAIGN_LENGTH } from '#shared/game/puzzles';
import { Maze as StoredMaze } from '#shared/maze/maze';
import { at, boardOf, row, textOfBoard } from '#tests/support/boards';
import { hasWon, play as playLetters } from '#tests/support/brute-force';
import type { Maze } from '../../../src-main/library/api';

/** Plays the answer under the game's rules. */
function wins(maze: Maze, solver?: string): boolean {
  const answer = solve(maze, { solver, path: true });
  const game = play(maze);
  return answer.found && answer.path.slice(1).every((cell) => game.move(cell)) && game.status === 'won';
}

test('the default answer wins every puzzle of the campaign, where the shortest walk loses most', async () => {
  let lostByWalking = 0;
  for (let number = 1; number <= CAMPAIGN_LENGTH; number++) {
    const board = boardOf(puzzleCalled(String(number)).maze);
    const maze = await read(JSON.stringify(board));
    expect(wins(maze), `puzzle ${number}`).toBe(true);
    if (!wins(maze, 'bfs')) lostByWalking++;
    // The tests' own copy of the rules knows one floor of squares.
    if ('grid' in board) continue;
    const answer = solve(maze);
    expect(answer.found && hasWon(board, playLetters(board, answer.moves)), `puzzle ${number}`).toBe(true);
  }
  expect(lostByWalking).toBeGreaterThan(CAMPAIGN_LENGTH / 2);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])('the default answer wins level F%i', (level) => {
  expect(wins(generate({ level, seed: 'default' }))).toBe(true);
});

test('the default answer wins every floor of an expedition', async () => {
  for (const { maze } of planOf('2027-01-31').floors)
    expect(wins(await read(JSON.stringify(boardOf(StoredMaze.from(maze)))))).toBe(true);
});

test.each([
  ['a walk that hurts', { monsters: at(1, 2, 3) }, {}, { solver: 'bfs', found: true }],
  ['a walk that takes the last point', { monsters: at(1, 2, 3, 4) }, {}, { solver: 'optimal', found: false }],
  ['the same without monsters', { monsters: at(1, 2, 3, 4) }, { monsters: false }, { solver: 'bfs', found: true }],
  ['too little health for the walk', { traps: at(1) }, { health: 10 }, { solver: 'optimal', found: false }],
  ['just enough', { traps: at(1) }, { health: 11 }, { solver: 'bfs', found: true }],
  ['gems and visible traps', { gems: at(1), traps: at(2), trapsVisible: true }, {}, { solver: 'bfs' }],
  ['no walk at all', { cells: ['668668'] }, {}, { solver: 'bfs', found: false }],
  ['its own health', { health: 99 }, {}, { solver: 'optimal', health: 99 }],
  ['a key', { keys: at(1) }, {}, { solver: 'optimal' }],
  ['a potion', { potions: at(1) }, {}, { solver: 'optimal' }],
  ['a patrol', { patrols: [at(2, 3)] }, {}, { solver: 'optimal' }],
])('the default solver for %s', async (_, pieces, options, answer) => {
  expect(solve(await read(textOfBoard(row(6, pieces))), options)).toMatchObject(answer);
});
