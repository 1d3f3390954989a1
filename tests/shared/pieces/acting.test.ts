import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { Mover, RunEvent } from '#shared/game/event-log';
import { Run } from '#shared/game/run';
import { BOULDER } from '#shared/pieces/boulder';
import { HUNTER } from '#shared/pieces/hunter';
import { at, drawn, mazeOfBoard, movesOf, variantsOf } from '#tests/support/boards';
import { firstState, hasWon, move, randomLivelyBoard } from '#tests/support/brute-force';

function sceneOf(health: number, player: unknown, hunters: unknown[], boulders: unknown[]): string {
  const pieces = [...hunters.map((place) => `H${place}`), ...boulders.map((place) => `B${place}`).sort()];
  return [health, `S${player}`, ...pieces].join(' ');
}

function sceneOfRun(run: Run): string {
  const placeOf = (cell: number) => run.maze.grid.pointOf(cell);
  const [hunters, boulders] = [HUNTER, BOULDER].map((kind) => run.piecesLeft(kind).map(placeOf));
  return sceneOf(run.health, placeOf(run.cell), hunters, boulders);
}

function expectScene(_: string, drawing: string, letters: string, expected: string, more: unknown) {
  const run = new Run(mazeOfBoard(drawn(drawing, typeof more === 'object' ? more : {})), 'adventure');
  const allowed = movesOf(letters).every((way) => run.step(way, Mover.Keys, 0));
  const outcome = run.status === 'playing' ? '' : `${run.status} `;
  expect(`${allowed ? outcome : 'refused '}${sceneOfRun(run)}`).toBe(expected);
}

describe('a hunter', () => {
  test.each([
    ['takes two steps after a move', 'S . . . . H E', 'E', '100 S1,0 H3,0'],
    ['and after a wait', 'S . . . . H E', '.', '100 S0,0 H3,0'],
    ['goes sideways first', 'S . . E//. . . .//. . . H', '.', '100 S0,0 H1,2'],
    ['up or down if it cannot', 'S . E//. . .//. .|H', '.', '100 S0,0 H1,1'],
    ['or is in the column', 'S E//. .//. .//H .', '.', '100 S0,0 H0,1'],
    ['never goes round', 'S . .|H//E . . .', '..', '100 S0,0 H3,0'],
    ['passes no weak wall', 'S .:H E', '.', '100 S0,0 H2,0'],
    ['costs 50 and is gone', 'S . H E', '..', '50 S0,0'],
    ['once, if it arrives with its first step', 'S H E', '.', '50 S0,0'],
    ['also when the player walks into it', 'S|H E', 'E', '40 S1,0'],
    ['and on an exit', 'S E . H', 'E', 'won 50 S1,0'],
    ['where it can still kill', 'S E . H', 'E', 'dead 0 S1,0', { health: 50 }],
    ['before a potion is drunk', 'S P H E', 'E', 'dead 0 S1,0', { health: 50 }],
    ['is lured onto a trap, and both are gone', 'S . T H E', '.EE', '100 S2,0'],
    ['or onto a standing monster', 'S . M . H E', '.EE', '100 S2,0'],
    ['but not onto a spent one', 'S T . . . . . . H E', 'EW..', '40 S0,0'],
    ['a trap takes only the first of two', 'S . T H H E', '.', '100 S0,0 H2,0'],
    ['ignores pickups and exits', 'S . . E K H', '.', '100 S0,0 H3,0'],
    ['and patrols', 'S . . . H E', '.', '100 S0,0 H2,0', { patrols: [at(2, 3)] }],
    ['is blocked by a boulder', 'S . B H E', '.', '100 S0,0 H3,0 B2,0'],
    ['follows one that moves before it', 'S . . . H H E', '.', '100 S0,0 H2,0 H3,0'],
    ['is blocked by one that moves after it', 'S . . . . . E', '.', '100 S0,0 H5,0 H2,0', { hunters: at(5, 4) }],
    ['leaves waiting allowed', 'S H E', '...', '50 S0,0'],
  ])('%s', expectScene);
});

describe('a boulder', () => {
  test.each([
    ['rolls one cell', 'S B . . E', 'E', '100 S1,0 B2,0'],
    ['is not pushed through a wall', 'S:B . E', 'E', 'refused 100 S0,0 B1,0'],
    ['breaks a weak wall, and is gone', 'S B:. E', 'EEWE', '100 S2,0'],
    ['which lets a hunter through', 'S B:H E', 'E', '50 S1,0'],
    ['stops at a strong wall', 'S B|. E', 'E', 'refused 100 S0,0 B1,0'],
    ['at the border', 'E S B', 'E', 'refused 100 S1,0 B2,0'],
    ['at a solid cell, whatever its digit', 'E S B:#', 'E', 'refused 100 S1,0 B2,0'],
    ['at an exit, even a shut one', 'K S B E', 'E', 'refused 100 S1,0 B2,0'],
    ['at a patrol’s path', 'S B . . E', 'E', 'refused 100 S0,0 B1,0', { patrols: [at(3, 2)] }],
    ['at a boulder', 'S B B . E', 'E', 'refused 100 S0,0 B1,0 B2,0'],
    ['at a hunter', 'S B H . E', 'E', 'refused 100 S0,0 H2,0 B1,0'],
    ['at a key', 'S B K E', 'E', 'refused 100 S0,0 B1,0'],
    ['at a potion', 'S B P E', 'E', 'refused 100 S0,0 B1,0'],
    ['at a gem', 'S B G E', 'E', 'refused 100 S0,0 B1,0'],
    ['but not once that is taken', 'E G B .//. S . .', 'NSEENW', '100 S2,0 B1,0'],
    ['crushes a trap and a monster, and rolls on', 'S B T M . E', 'EEE', '100 S3,0 B4,0'],
    ['rolls onto the start', 'S B . E//. . . .', 'SEENW', '100 S1,0 B0,0'],
    ['allows no waiting', 'S B . E', '.', 'refused 100 S0,0 B1,0'],
  ])('%s', expectScene);
});

describe('a gate', () => {
  test.each([
    ['cannot be passed at any price', 'S=. O E', 'E', 'refused 100 S0,0'],
    ['opens for a player on a plate', 'S O=. E', 'EE', '100 S2,0'],
    ['and shuts behind them', 'S O=. E', 'EEW', 'refused 100 S2,0'],
    ['is held by a boulder', 'E=S B O', 'EWW', 'won 100 S0,0 B3,0'],
    ['or a hunter, on any plate', 'E=S O|H', 'W', 'won 100 S0,0 H3,0', { plates: at(2, 3) }],
    ['stops a boulder', 'S B=. O E', 'E', 'refused 100 S0,0 B1,0'],
    [
      'unless that leaves a plate with this push',
      'S B=. E',
      'EE',
      'refused 100 S1,0 B2,0',
      { plates: [[1, 0]], exits: at(3) },
    ],
    ['or the player does', 'S O B=. . E', 'EEE', 'refused 100 S2,0 B3,0'],
    ['stops a hunter', 'S O .=H E', '.', '100 S0,0 H3,0'],
    ['which comes once the player is on the plate', 'S O . . .=H E', 'E', '100 S1,0 H3,0'],
    ['shuts between a hunter’s two steps', 'S .=.=H E', '.', '100 S0,0 H2,0', { plates: at(3) }],
    ['and opens between them', 'S . .=O H E', '.', '100 S0,0 H2,0'],
  ])('%s', expectScene);
});

test('every move, undo and replay agrees with the rules written a second time, in all three ways to play', () => {
  const random = seedrandom('acting');
  const deeds = { lure: 0, crush: 0, break: 0 };
  for (let round = 0; round < Number(process.env.BOARDS ?? 400); round++) {
    const board = randomLivelyBoard(random, 6);
    const maze = mazeOfBoard(board);
    for (const { rules, monsters, left } of variantsOf(board)) {
      const run = new Run(maze, rules);
      if (!monsters) run.signal(RunEvent.MonstersOff, 0);
      const states = [firstState(left)];
      const [ours, theirs] = [[], []];
      for (let turns = 40; turns > 0 && run.status !== 'won'; turns--) {
        const letter = 'NESW.'[Math.floor(random() * (monsters ? 5 : 4))];
        if (run.status === 'dead' || (run.canUndo && random() < 0.15)) {
          run.signal(RunEvent.Undo, 0);
          states.pop();
        } else {
          const next = move(left, states.at(-1), letter, rules === 'adventure');
          if (next) states.push(next);
          for (const { deed } of run.step(movesOf(letter)[0], Mover.Keys, 0)?.events ?? []) if (deed) deeds[deed]++;
        }
        const state = states.at(-1);
        ours.push(`${sceneOfRun(run)} ${run.steps} ${run.summary.status === 'won'}`);
        theirs.push(
          `${sceneOf(state.health, state.at, state.hunters, state.boulders)} ${state.moves} ${hasWon(left, state)}`,
        );
      }
      expect(ours, JSON.stringify({ board, rules, monsters })).toEqual(theirs);
      expect(Run.replay(maze, rules, run.log.since(0)).position).toEqual(run.position);
    }
  }
  expect(Math.min(...Object.values(deeds))).toBeGreaterThan(3);
});
