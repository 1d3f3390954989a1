import { expect, test } from 'vitest';
import { Game } from '#renderer/activities/play/game';
import { KeyWalker } from '#renderer/activities/play/key-walker';
import { RouteWalker } from '#renderer/activities/play/route-walker';
import { Route } from '#shared/grid/route';
import { Cardinal } from '#shared/grid/square/cardinals';
import { at, row } from '#tests/support/boards';
import { expeditionOver, floorOf } from '#tests/support/expeditions';

const gameOn = (board: object, rest = {}) =>
  new Game(expeditionOver([floorOf(board, rest)]).run, undefined, false, true);

function clickEast(game: Game, steps: number) {
  const walker = new RouteWalker(game, new Route(game.run.cell, new Uint8Array(steps).fill(Cardinal.East)), 'click');
  while (walker.tick(1000));
  return [game.run.steps, walker.stopReason];
}

function holdEast(game: Game) {
  const keys = new KeyWalker(game);
  keys.press(Cardinal.East, 'walk', 0);
  for (let now = 0; now < 4000; now += 16) keys.tick(now);
  return game.run.steps;
}

test('a clicked walk stops before a trap that the cracks give away, unless that very cell was clicked', () => {
  const game = gameOn(row(12, { traps: at(5) }));
  expect([clickEast(game, 9), clickEast(game, 5), game.run.health]).toEqual([
    [4, 'cracksAhead'],
    [4, 'cracksAhead'],
    100,
  ]);
  expect([clickEast(game, 1), game.run.health]).toEqual([[5, undefined], 90]);
});

test('a clicked walk stops when a monster comes into view, and only once for it', () => {
  const game = gameOn(row(30, { monsters: at(15) }));
  expect([clickEast(game, 10), clickEast(game, 7)]).toEqual([
    [3, 'newDanger'],
    [10, undefined],
  ]);
});

test('a held key stops before such a trap, but not for the toll of the dark', () => {
  expect(holdEast(gameOn(row(12, { traps: at(5) })))).toBe(4);
  expect(holdEast(gameOn(row(12), { torch: 2 }))).toBe(11);
});
