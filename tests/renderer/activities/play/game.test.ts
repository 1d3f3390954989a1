import { expect, test } from 'vitest';
import { Clock, Game } from '#renderer/activities/play/game';
import { Hints } from '#renderer/activities/play/hints';
import { RouteWalker } from '#renderer/activities/play/route-walker';
import { Mover } from '#shared/game/event-log';
import { Run } from '#shared/game/run';
import { Route } from '#shared/grid/route';
import { Cardinal } from '#shared/grid/square/cardinals';
import { corridor, mazeFrom } from '#tests/support/picture';

const runAlong = (cells: string) => new Run(mazeFrom(corridor(cells)), 'adventure');

test('the clock stands still in a pause and after the end', () => {
  let now = 5000;
  const game = new Game(runAlong('SE'), new Clock(0, () => now));
  now += 1200;
  game.setPaused(true);
  now += 10_000;
  expect(game.time).toBe(1200);
  game.setPaused(false);
  now += 300;
  game.step(Cardinal.East, Mover.Keys);
  now += 10_000;
  expect([game.status.value, game.time]).toEqual(['won', 1500]);
});

test('the clock reads as it is saved, so that 0.6996 s does not come back as another tenth', () => {
  let now = 0;
  const game = new Game(runAlong('SE'), new Clock(0, () => now));
  now = 699.6;
  expect(game.time).toBe(700);
});

test('a hint that is asked for again, since the player has strayed, does not end a pause', async () => {
  const game = new Game(runAlong(' S E'));
  const routes = [[Cardinal.East, Cardinal.East], Array(3).fill(Cardinal.East)];
  const jobs = { begin: () => ({ id: 1, end() {} }) };
  const services = { jobs, board: { camera: { follow() {} }, redraw() {} } };
  const hints = new Hints(services as never, game, {
    steps: 10,
    find: async () => ({ moves: routes.shift() }),
    tell() {},
  } as never);
  const asked = hints.request();
  game.step(Cardinal.West, Mover.Keys);
  game.setPaused(true);
  await asked;
  expect([hints.cells.length, game.paused.value]).toEqual([4, true]);
});

function walk(cells: string, purpose: 'click' | 'autopilot' | 'solver', factor = 1) {
  const run = runAlong(cells);
  const route = new Route(run.cell, new Uint8Array(cells.length - 1).fill(Cardinal.East));
  const walker = new RouteWalker(new Game(run), route, purpose);
  walker.changeSpeed(factor);
  let elapsed = 0;
  while (walker.tick(25)) elapsed += 25;
  return { steps: run.steps, control: run.control, elapsed };
}

test('a clicked walk counts as the mouse up to 50 steps, at the speed of the keys', () => {
  expect(walk(`S${' '.repeat(49)}E`, 'click')).toEqual({ steps: 50, control: 'mouse', elapsed: 4900 });
  expect(walk(`S${' '.repeat(50)}E`, 'click').control).toBe('assisted');
  expect(walk('S  E', 'click', 2).control).toBe('assisted');
  expect(walk('S  E', 'click', 0.5).control).toBe('mouse');
});

test('a hidden trap stops a clicked walk, but not the autopilot', () => {
  expect(walk('SM T E', 'click').steps).toBe(3);
  expect(walk('SM T E', 'autopilot').steps).toBe(5);
});

test.each(['click', 'solver'] as const)(
  'a %s walk of any length stops before the monster that would kill',
  (purpose) => {
    expect(walk('SMMM M E', purpose).steps).toBe(4);
    expect(walk(`SMMM${' '.repeat(80)}M E`, purpose, 1000).steps).toBe(83);
  },
);

test('drumming on the keys gains no time on walking', () => {
  const game = new Game(runAlong(`S${' '.repeat(29)}E`), new Clock(0, () => 0));
  for (let tap = 0; tap < 30; tap++) game.step(Cardinal.East, Mover.Keys);
  expect([game.status.value, game.time]).toEqual(['won', 2900]);
});
