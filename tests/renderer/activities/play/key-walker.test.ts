import { describe, expect, test } from 'vitest';
import { Random } from '#main/engine/random/random';
import { Game } from '#renderer/activities/play/game';
import { KeyWalker } from '#renderer/activities/play/key-walker';
import { Run } from '#shared/game/run';
import { directions, mazeFrom } from '#tests/support/picture';

/** A keyboard with a clock of its own, ticking at 100 frames a second. */
function keyboard(picture: string) {
  const run = new Run(mazeFrom(picture), 'adventure');
  const walker = new KeyWalker(new Game(run));
  let now = 1000;
  const keys = {
    run,
    walker,
    at: () => run.maze.grid.pointOf(run.cell),
    down: (letter: string, gait = 'walk') => walker.press(directions(letter)[0], gait as 'walk', now),
    up: (letter: string) => walker.release(directions(letter)[0]),
    wait(ms: number) {
      for (const end = now + ms; now < end; ) {
        now += 10;
        walker.tick(now);
      }
    },
    stall(ms: number) {
      now += ms;
      walker.tick(now);
    },
    hold(letter: string, ms: number, gait = 'walk') {
      keys.down(letter, gait);
      keys.wait(ms);
      keys.up(letter);
    },
  };
  return keys;
}

const LANE = `
  +-+-+-+-+-+-+-+-+
  |S             M|
  +-+-+-+-+ +-+-+ +
  | | | | | | | |E|
  +-+-+-+-+-+-+-+-+`;
const WALLS = `
  +-+-+-+-+-+
  |S  | : |E|
  +-+-+-+-+-+`;

test('a tap is one step, taken at once', () => {
  const keys = keyboard(LANE);
  keys.down('E');
  expect(keys.at()).toEqual([1, 0]);
  keys.wait(150);
  keys.up('E');
  keys.wait(500);
  expect(keys.at()).toEqual([1, 0]);
});

test('a held key walks ten steps a second and stops before a monster, which a fresh press enters', () => {
  const keys = keyboard(LANE);
  keys.down('E');
  keys.wait(190 + 300);
  expect(keys.run.steps).toBe(5);
  keys.wait(2000);
  expect([keys.at(), keys.run.health]).toEqual([[6, 0], 100]);
  keys.up('E');
  keys.hold('E', 50);
  expect([keys.at(), keys.run.health]).toEqual([[7, 0], 75]);
});

describe('a turn pressed a cell early is taken', () => {
  test.each([
    ['tapped while the old key is held', false],
    ['after the old key was let go', true],
  ])('%s', (_, cancelStrokeOrArea) => {
    const keys = keyboard(LANE);
    keys.down('E');
    keys.wait(300);
    expect(keys.at()).toEqual([3, 0]);
    if (cancelStrokeOrArea) keys.up('E');
    keys.hold('S', 40);
    keys.wait(1000);
    expect([keys.at(), keys.run.health]).toEqual([[4, 1], 100]);
  });
});

test('walking into a wall and staying on the key costs nothing', () => {
  const keys = keyboard(WALLS);
  keys.hold('E', 3000);
  expect([keys.at(), keys.run.health]).toEqual([[1, 0], 100]);
});

test('after a bump, pressing again and holding 0.4 s passes one wall', () => {
  const keys = keyboard(WALLS);
  keys.hold('E', 500);
  keys.hold('E', 380);
  keys.wait(500);
  expect(keys.run.health).toBe(100);
  keys.hold('E', 3000);
  expect([keys.at(), keys.run.health]).toEqual([[2, 0], 90]);
});

test('Shift passes one wall per press', () => {
  const keys = keyboard(WALLS);
  keys.hold('E', 50);
  keys.hold('E', 3000, 'pass');
  expect([keys.at(), keys.run.health]).toEqual([[2, 0], 90]);
  keys.hold('E', 3000, 'pass');
  expect([keys.at(), keys.run.health]).toEqual([[3, 0], 85]);
});

test('no flurry of short presses ever passes a wall', () => {
  const keys = keyboard(LANE.replace('M', ' ').replace('+ +\n', '+-+\n'));
  const random = new Random('flurry', 'carving');
  for (let press = 0; press < 3000; press++) keys.hold('NESW'[random.below(4)], random.below(38) * 10);
  expect(keys.run.steps).toBeGreaterThan(500);
  expect(keys.run.wallsPassed).toBe(0);
});

describe('a dash', () => {
  test.each([
    ['stops at a junction', LANE, [4, 0]],
    ['follows corners', '+-+-+-+\n|S  | |\n+-+ +-+\n|   |E|\n+-+-+-+', [0, 1]],
    ['stops before a monster', '+-+-+-+-+-+\n|S     M E|\n+-+-+-+-+-+', [2, 0]],
    ['stops on a trap', '+-+-+-+-+-+\n|S   T   E|\n+-+-+-+-+-+', [2, 0]],
  ])('%s', (_, picture, end) => {
    const keys = keyboard(picture);
    keys.hold('E', 30, 'dash');
    keys.wait(2000);
    expect(keys.at()).toEqual(end);
  });
});

test('a turn pressed early in a dash is taken', () => {
  const keys = keyboard(LANE);
  keys.hold('E', 30, 'dash');
  keys.wait(200);
  expect(keys.at()).toEqual([3, 0]);
  keys.hold('S', 40);
  keys.wait(1000);
  expect(keys.at()).toEqual([4, 1]);
});

test.each([
  ['a long wait', (keys) => keys.wait(5000)],
  ['a pause', (keys) => keys.walker.stop()],
])('after %s, holding a key against a bumped wall is harmless again', (_, between) => {
  const keys = keyboard(WALLS);
  keys.hold('E', 500);
  between(keys);
  keys.hold('E', 1000);
  expect(keys.run.health).toBe(100);
});

test('a stall of the page turns a tap neither into two steps nor into a passed wall', () => {
  const lane = keyboard(LANE);
  lane.down('E');
  lane.stall(600);
  expect(lane.at()).toEqual([1, 0]);

  const walls = keyboard(WALLS);
  walls.hold('E', 500);
  walls.down('E');
  walls.stall(600);
  expect(walls.run.health).toBe(100);
});

test('steering walks, but neither enters a monster nor leans on a wall that was bumped', () => {
  const lane = keyboard(LANE);
  lane.hold('E', 2000, 'steer');
  lane.hold('E', 1000, 'steer');
  expect([lane.at(), lane.run.health]).toEqual([[6, 0], 100]);

  const walls = keyboard(WALLS);
  walls.hold('E', 1000);
  walls.hold('E', 1000, 'steer');
  expect([walls.at(), walls.run.health]).toEqual([[1, 0], 100]);
  walls.hold('E', 450);
  expect([walls.at(), walls.run.health]).toEqual([[2, 0], 90]);
});
