import { expect, onTestFinished, test, vi } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { countdownSpot } from '#renderer/activities/versus/countdown-spot';
import { Round } from '#renderer/activities/versus/round';
import { RoundScene } from '#renderer/activities/versus/round-scene';
import type { Versus } from '#renderer/activities/versus/versus';
import { SeparatePads } from '#renderer/input/pad/separate-pads';
import { Hazard } from '#shared/grid/grid';
import { Course, courseRecipe } from '#shared/versus/course';
import { startPage } from '#tests/support/page-rig';
import { mazeFrom } from '#tests/support/picture';
import type { Copy } from '#tests/support/store-rig';

const [UP, RIGHT, DOWN] = [0, 1, 2];
const CORRIDOR = '+-+-+-+-+-+-+-+-+\n|S             E|\n+-+-+-+-+-+-+-+-+';
const DEADLY = '+-+-+-+-+-+-+-+\n|S T M M M M E|\n+-+-+-+-+-+-+-+';
const WALLED = '+-+-+-+\n|S|   |\n+ + + +\n|   |E|\n+-+-+-+';
const FRAME_MS = 20;

/** A race on the real page and database, with a clock that only `pass` moves. */
async function openRace(picture = CORRIDOR, controllers: unknown[] = ['arrows', 'wasd'], copy?: Copy) {
  const page = await startPage(copy);
  await page.commands.run('versus');
  const race = page.stage.activity as Versus;
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const pass = (ms: number) => {
    for (const end = now + ms; now < end; race.tick(now, FRAME_MS)) now += FRAME_MS;
  };
  const hold = (controller, arrow, gait = 'walk') => race.controllers.press(controller, arrow, gait as never);
  const tap = (controller, arrow, times = 1) => {
    for (let left = times; left > 0; left--) {
      hold(controller, arrow);
      race.controllers.release(controller, arrow);
    }
  };
  /** Presses Enter, unless another way to ask is given, and waits for the countdown. */
  const ask = async (press: () => unknown = () => race.pressKey('Enter')) => {
    page.change('maze.generate', () => ({ ok: true, value: { maze: { id: '', data: mazeFrom(picture).data } } }));
    press();
    await vi.waitFor(() => expect(race.phase.value).toBe('countdown'), { interval: 2, timeout: 20_000 });
  };
  const begin = () => ask().then(() => pass(2400));
  const win = async (controller) => {
    await begin();
    tap(controller, RIGHT, 7);
    pass(1600);
  };
  for (const controller of controllers) tap(controller, UP);
  const runs = () => race.round.value.racers.map(({ run }) => run);
  const steps = () => runs().map((run) => run.steps);
  const wins = () => race.match.entrants.map((entrant) => entrant.wins);
  return { page, race, pass, hold, tap, ask, begin, win, runs, steps, wins };
}

test('nobody moves in the countdown, and a key that is held by then sets off at once', async () => {
  const { ask, hold, tap, pass, steps } = await openRace();
  await ask();
  hold('arrows', RIGHT);
  tap('wasd', RIGHT, 3);
  pass(2380);
  expect(steps()).toEqual([0, 0]);
  pass(20);
  expect(steps()).toEqual([1, 0]);
});

test('a held key walks as far whatever the others press', async () => {
  const walked = [];
  for (const isDisturbed of [false, true]) {
    const { begin, hold, tap, pass, steps } = await openRace();
    await begin();
    hold('arrows', RIGHT);
    for (let frame = 0; frame < 25; frame++) {
      if (isDisturbed) tap('wasd', frame % 2 ? RIGHT : 3);
      pass(FRAME_MS);
    }
    walked.push(steps()[0]);
  }
  expect(walked).toEqual([5, 5]);
});

test('two who arrive in one frame get a point each, and a frame later is too late', async () => {
  const { begin, tap, pass, wins } = await openRace(CORRIDOR, ['arrows', 'wasd', 'ijkl']);
  await begin();
  for (const keys of ['ijkl', 'arrows']) tap(keys, RIGHT, 7);
  pass(FRAME_MS);
  tap('wasd', RIGHT, 7);
  pass(FRAME_MS);
  expect(wins()).toEqual([1, 0, 1]);
});

test('a wall is passed by a bump and a hold of one’s own, and never by a trigger', async () => {
  const { race, begin, hold, tap, pass, runs } = await openRace(WALLED, ['arrows', 'wasd', 0]);
  race.lineup.choose({ rules: 'adventure' });
  await begin();
  tap('arrows', RIGHT);
  hold('wasd', RIGHT);
  hold(0, RIGHT, 'pass');
  hold('arrows', RIGHT);
  pass(440);
  expect(runs().map(({ health }) => health)).toEqual([90, 100, 100]);
  tap('wasd', DOWN);
  expect(runs()[1].steps).toBe(1);
});

test('a hazard shows until it can hurt nobody, and the dead start again', async () => {
  const { race, begin, tap, pass, runs, wins } = await openRace(DEADLY);
  race.lineup.choose({ rules: 'adventure' });
  await begin();
  // biome-ignore lint/complexity/useLiteralKeys: the scene is private
  const trap = () => race['scene'].visibleHazard(race.round.value.course.maze.start + 1);
  tap('arrows', RIGHT, 9);
  expect([trap(), ...runs().map(({ health }) => health)]).toEqual([Hazard.Trap, 0, 100]);
  tap('wasd', RIGHT, 9);
  pass(1900);
  expect([trap(), ...runs().map(({ status }) => status)]).toEqual([Hazard.None, 'dead', 'dead']);
  pass(100);
  expect([trap(), ...runs().map(({ health }) => health), ...wins()]).toEqual([Hazard.Trap, 100, 100, 0, 0]);
});

test('the replay ends with everyone where they were, and all must be ready for the next round', async () => {
  const { race, ask, begin, tap, pass, runs } = await openRace();
  await begin();
  tap('wasd', RIGHT, 3);
  pass(500);
  tap('arrows', RIGHT, 7);
  pass(FRAME_MS);
  // They are still steering.
  for (const keys of ['arrows', 'wasd']) tap(keys, RIGHT);
  pass(1500);
  // biome-ignore lint/complexity/useLiteralKeys: the scene is private
  const shown = () => race['scene'].round.racers.map(({ run }) => run.steps);
  expect(shown()).toEqual([0, 3]);
  pass(600);
  expect(shown()).toEqual([7, 3]);
  tap('arrows', UP, 2);
  expect([race.phase.value, race.ready.value]).toEqual(['result', [0]]);
  await ask(() => tap('wasd', UP));
  expect(runs()[1].cell - runs()[0].cell).toBeGreaterThan(3);
});

test('each pad steers its own racer, and one that drops out pauses the race until it is back', async () => {
  const { race, begin, pass, steps } = await openRace(CORRIDOR, []);
  const pads = new SeparatePads();
  /** The button that is down on each connected pad, by its index. */
  const read = (down: Record<number, number>) => {
    const states = Object.entries(down).map(([index, button]) => ({
      index: Number(index),
      axes: [],
      buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: at === button, value: 0 })),
    }));
    pads.update(states, race.controllers, false, performance.now());
  };
  const [NONE, A, SELECT, START, EAST] = [-1, 0, 8, 9, 15];
  read({ 0: A });
  expect(race.match.entrants).toEqual([]);
  for (const down of [{ 0: NONE }, { 0: A, 2: A }]) read(down);
  await begin();
  for (const down of [EAST, NONE, EAST, NONE]) read({ 0: down, 2: EAST });
  expect(steps()).toEqual([2, 1]);

  for (const down of [NONE, START, EAST]) read({ 0: down });
  pass(3000);
  expect([race.paused.value, race.match.disconnected.seat, ...steps()]).toEqual([true, 1, 2, 1]);
  for (const down of [A, START]) read({ 0: NONE, 3: down });
  pass(2400);
  read({ 0: NONE, 3: EAST });
  expect(steps()).toEqual([2, 2]);

  for (const down of [SELECT, NONE, SELECT]) read({ 0: down, 3: NONE });
  expect([race.phase.value, race.match.entrants.length]).toEqual(['lobby', 2]);
});

test('losing the focus pauses and lets go of the keys, and Esc never leaves a round', async () => {
  const { page, race, begin, hold, pass, steps } = await openRace();
  await begin();
  hold('arrows', RIGHT);
  page.stage.setInterrupted('blur', true);
  pass(1000);
  for (let presses = 0; presses < 5; presses++) race.cancel();
  pass(3400);
  expect([page.stage.activity, race.phase.value, steps()]).toEqual([race, 'racing', [1, 0]]);
});

test('a match that is left can be continued after a restart, and counts in its own tally alone', async () => {
  const first = await openRace();
  await first.race.lineup.name(1, ' Ada ');
  first.race.lineup.choose({ headStart: false });
  for (const keys of ['wasd', 'arrows', 'wasd']) await first.win(keys);
  first.race.cancel();
  expect([first.race.phase.value, first.race.lineup.prefersUnfinished]).toEqual(['lobby', true]);
  first.race.lineup.cycle('size');
  expect(first.race.lineup.prefersUnfinished).toBe(false);
  first.race.cancel();
  expect(first.page.stage.activity).toBe(first.page.director.game);
  await first.page.outbox.settled();

  const { page, race, win, wins } = await openRace(CORRIDOR, ['arrows', 'wasd'], first.page.copy.restart());
  await win('wasd');
  await page.outbox.settled();
  expect([wins(), race.headline, page.players.current.value.name]).toEqual([[1, 3], 'Ada wins the match!', '']);
  expect((await page.client.call('versus.records', {})).tallies).toMatchObject([
    { name: 'Ada', matches: 1, matchesWon: 1, rounds: 4, roundsWon: 3 },
    { name: '', matches: 1, matchesWon: 0, rounds: 4, roundsWon: 1 },
  ]);
  expect(['scores', 'streak_days', 'sessions'].map((table) => page.copy.count(table))).toEqual([0, 0, 0]);
});

test('the countdown leaves the middle to a racer with a head start, and no race is among orange walls', () => {
  const rounds = Array.from({ length: 40 }, (_, seed) => {
    const course = new Course(makeMaze(courseRecipe('medium', 'classic', String(seed))).data);
    const starts = ([0, 1] as const).map((seat) => ({ seat, maze: course.withHeadStart((seat * seed) / 40) }));
    return new Round(course, 'classic', starts);
  });
  for (const round of rounds) {
    const { x, y } = round.course.maze.grid.geometry.centre(round.racers[1].run.cell);
    const spot = countdownSpot(round);
    expect(Math.max(Math.abs(x / 16 - spot.x), Math.abs(y / 10 - spot.y))).toBeGreaterThan(0.22);
  }
  expect(countdownSpot(rounds[0])).toEqual({ x: 0.5, y: 0.5 });
  const places = new Set(rounds.map((round) => new RoundScene(round, undefined).place));
  expect([...places].sort()).toEqual(['cave', 'dungeon', 'hedge', 'ice', 'temple']);
});
