import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { problemOf } from '#main/engine/search/problem';
import { StateSearch } from '#main/engine/search/state-search';
import { SOLVERS } from '#main/engine/solvers/registry';
import { Mover, RunEvent } from '#shared/game/event-log';
import { Run } from '#shared/game/run';
import { startOf } from '#shared/game/step';
import { lettersOf } from '#shared/grid/square/cardinals';
import { at, mazeOfBoard, movesOf, row, variantsOf } from '#tests/support/boards';
import {
  type Board,
  bruteForce,
  firstState,
  hasWon,
  move,
  play,
  randomBoard,
  randomLivelyBoard,
} from '#tests/support/brute-force';

const searchOn = (board: Board, options = {}) => {
  const maze = mazeOfBoard(board);
  return new StateSearch({ maze, rules: 'adventure', monsters: true }, startOf(maze), options);
};

test('the autopilot equals brute force on 4000 boards, from the start or after some moves', () => {
  const random = seedrandom('par');
  const tally = { lost: 0, won: 0, waits: 0 };
  for (let round = 0; round < 4000; round++) {
    const board = randomBoard(random);
    const maze = mazeOfBoard(board);
    const run = new Run(maze, 'adventure');
    let from = firstState(board);
    for (let left = round % 2 ? 8 : 0; left > 0; left--) {
      const letter = 'NESW.'[Math.floor(random() * 5)];
      const next = move(board, from, letter);
      if (!next?.health || hasWon(board, next)) continue;
      run.step(movesOf(letter)[0], Mover.Keys, 0);
      from = next;
    }
    const best = bruteForce(board, { from });
    const solution = SOLVERS.get('optimal').solve(problemOf(maze, run.standing));
    const letters = solution && lettersOf(solution.route.moves);
    const end = solution && play(board, letters, from);
    const found = solution && [letters.length, end.health, solution.toll?.healthLeft ?? end.health, hasWon(board, end)];
    expect(found, JSON.stringify({ board, from })).toEqual(best && [best.par, best.health, best.health, true]);
    tally[best ? 'won' : 'lost']++;
    if (letters?.includes('.')) tally.waits++;
  }
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(20);
});

test('so do the count of ways to make par, and the best route through no wall', () => {
  const random = seedrandom('ways');
  for (let round = 0; round < 1000; round++) {
    const board = randomBoard(random);
    const best = bruteForce(board);
    if (best) expect(searchOn(board).countWays(best.par), JSON.stringify(board)).toBe(best.ways);
    const { route } = searchOn(board, { wallsPassable: false }).solve();
    expect(route?.steps).toBe(bruteForce(board, { throughWalls: false })?.par);
  }
});

test('par equals brute force among hunters, boulders and gates, in all three ways to play', () => {
  const random = seedrandom('lively');
  const tally = { lost: 0, won: 0, waits: 0 };
  for (let round = 0; round < Number(process.env.BOARDS ?? 300); round++) {
    const board = randomLivelyBoard(random);
    for (const { rules, monsters, left } of variantsOf(board)) {
      const throughWalls = rules === 'adventure';
      const run = new Run(mazeOfBoard(board), rules);
      if (!monsters) run.signal(RunEvent.MonstersOff, 0);
      let from = firstState(left);
      for (let moves = round % 2 ? 8 : 0; moves > 0; moves--) {
        const letter = 'NESW'[Math.floor(random() * 4)];
        const next = move(left, from, letter, throughWalls);
        if (!next?.health || hasWon(left, next)) continue;
        run.step(movesOf(letter)[0], Mover.Keys, 0);
        from = next;
      }
      const best = bruteForce(left, { from, throughWalls });
      const solution = SOLVERS.get('optimal').solve(problemOf(mazeOfBoard(board), run.standing));
      const letters = solution && lettersOf(solution.route.moves);
      const end = solution && play(left, letters, from);
      const found = solution && [
        letters.length,
        end.health,
        solution.toll?.healthLeft ?? end.health,
        hasWon(left, end),
      ];
      const context = JSON.stringify({ board, from, rules, monsters });
      expect(found, context).toEqual(best && [best.par, best.health, best.health, true]);
      if (best && monsters && from.moves === 0) expect(searchOn(board).countWays(best.par), context).toBe(best.ways);
      tally[best ? 'won' : 'lost']++;
      if (letters?.includes('.')) tally.waits++;
    }
  }
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(0);
});

test('past its bound the search has no proof, and offers no guess', () => {
  const board = row(30, { keys: at(3, 9, 20), potions: at(5, 6) });
  expect(searchOn(board).solve().route.steps).toBe(29);
  expect(() => searchOn(board, { maxStates: 50 }).solve()).toThrow('no proof');
});
