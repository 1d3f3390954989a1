import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { Mover, RunEvent } from '#shared/game/event-log';
import type { RuleSet } from '#shared/game/rules';
import { Run } from '#shared/game/run';
import { at, mazeOfBoard, movesOf, row } from '#tests/support/boards';
import { firstState, hasWon, move, randomBoard } from '#tests/support/brute-force';

function after(board: object, letters: string, rules: RuleSet = 'adventure'): Run {
  const run = new Run(mazeOfBoard(board), rules);
  for (const way of movesOf(letters)) run.step(way, Mover.Keys, 0);
  return run;
}

describe('one move', () => {
  test.each([
    ['a shut exit is floor', row(4, { exits: at(1), keys: at(2) }), 'E', 'playing 100 1'],
    ['and opens with the last key', row(4, { exits: at(1), keys: at(2, 3) }), 'EEEWW', 'won 100 5'],
    ['one key of two is not enough', row(4, { exits: at(1), keys: at(2, 3) }), 'EEW', 'playing 100 3'],
    ['a potion gives 20, once', row(4, { health: 30, potions: at(1) }), 'EWE', 'playing 50 3'],
    ['but never past 100', row(4, { health: 95, potions: at(1) }), 'E', 'playing 100 1'],
    [
      'a wall is paid before the potion behind it',
      row(3, { cells: ['868'], health: 10, potions: at(1) }),
      'E',
      'playing 10 0',
    ],
    ['a patrol that ends in the cell costs 25, once', row(5, { patrols: [at(2, 1)] }), 'EWE', 'playing 75 3'],
    ['so does one that swaps cells', row(5, { patrols: [at(3, 2, 1)] }), 'EE', 'playing 75 2'],
    ['one that is followed does not', row(6, { patrols: [at(1, 2, 3, 4)] }), 'EEE', 'playing 100 3'],
    ['one that walks into a waiting player does', row(4, { patrols: [at(2, 1, 0)] }), '..', 'playing 75 2'],
    ['two at once cost 50', row(5, { patrols: [at(2, 1), at(2, 1, 0)] }), 'E', 'playing 50 1'],
    [
      'wall, trap and patrol add up',
      row(4, { cells: ['7668'], traps: at(1), patrols: [at(2, 1)] }),
      'E',
      'playing 60 1',
    ],
    ['the dead drink no potion', row(4, { health: 25, potions: at(1), patrols: [at(2, 1)] }), 'E', 'dead 0 1'],
    ['and do not win on the exit', row(3, { health: 25, exits: at(1), patrols: [at(2, 1)] }), 'E', 'dead 0 1'],
    ['without a patrol there is no waiting', row(3, { keys: at(1) }), '.', 'playing 100 0'],
  ])('%s', (_, board, letters, expected) => {
    const { status, health, steps } = after(board, letters);
    expect(`${status} ${health} ${steps}`).toBe(expected);
  });

  test('Classic keeps keys, and has no patrols', () => {
    const board = row(4, { health: 10, exits: at(1), keys: at(3), patrols: [at(2, 1)] });
    expect(['E', 'EEEWW'].map((letters) => after(board, letters, 'classic').status)).toEqual(['playing', 'won']);
  });
});

test('play, undo and a replay of the log agree with the rules written a second time', () => {
  const random = seedrandom('pieces');
  for (let round = 0; round < 400; round++) {
    const board = randomBoard(random);
    const maze = mazeOfBoard(board);
    const run = new Run(maze, 'adventure');
    const states = [firstState(board)];
    for (let left = 40; left > 0 && run.status !== 'won'; left--) {
      const letter = 'NESW.'[Math.floor(random() * 5)];
      if (run.status === 'dead' || (run.canUndo && random() < 0.2)) {
        run.signal(RunEvent.Undo, 0);
        states.pop();
      } else {
        const next = move(board, states[states.length - 1], letter);
        expect(run.step(movesOf(letter)[0], Mover.Keys, 0) !== undefined).toBe(next !== undefined);
        if (next) states.push(next);
      }
      const state = states[states.length - 1];
      expect(`${maze.grid.pointOf(run.cell)} ${run.health} ${run.status === 'won'}`).toBe(
        `${state.at} ${state.health} ${hasWon(board, state)}`,
      );
    }
    expect(Run.replay(maze, 'adventure', run.log.since(0)).position).toEqual(run.position);
  }
});
