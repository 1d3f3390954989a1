import { afterEach, describe, expect, test, vi } from 'vitest';
import { HOLD_MS, Hold } from '#renderer/modes/little/hold';
import { albumOf, placeOfSticker, STICKERS } from '#renderer/modes/little/stickers';
import { PAUSE_MS } from '#renderer/modes/little/twinkles';
import { Mover, RunEvent } from '#shared/game/event-log';
import { walkOnward } from '#shared/modes/little/ways';
import { startPage } from '#tests/support/page-rig';

const { ChildLock } = await import('#renderer/modes/little/child-lock');

afterEach(() => void vi.useRealTimers());

async function enter() {
  const page = await startPage();
  vi.stubGlobal('innerWidth', 800).stubGlobal('innerHeight', 600);
  page.step();
  await page.commands.run('little.play');
  return { ...page, play: page.stage.activity };
}

describe('a hold', () => {
  /** `+a` presses and `-a` releases, `.` waits for two thirds of the time, and only `x` counts. */
  function isDone(script: string): boolean {
    vi.useFakeTimers();
    const done = vi.fn();
    const hold = new Hold(done);
    for (const [sign, input] of script.split(' ')) {
      if (sign === '+') hold.press(input, input === 'x');
      else if (sign === '-') hold.release(input);
      else vi.advanceTimersByTime((2 * HOLD_MS) / 3);
    }
    return done.mock.calls.length > 0;
  }

  test.each(['+x . .', '+x . +x .', '+a +x -a -x +x . .'])('counts: %s', (script) => expect(isDone(script)).toBe(true));

  test.each(['+x . -x +x .', '+a . .', '+a +x . .', '+x . +a . .', '+x +a -a . .', '+a +x -a +x . .'])(
    'does not count: %s',
    (script) => expect(isDone(script)).toBe(false),
  );
});

test('the album fills with no sticker twice, and then goes round again', () => {
  const { length } = STICKERS;
  expect(new Set(STICKERS).size).toBe(length);
  expect(new Set(albumOf(length))).toEqual(new Set([1]));
  expect(albumOf(7).filter(Boolean)).toHaveLength(7);
  expect(albumOf(length + 2).flatMap((times, place) => (times === 2 ? place : []))).toEqual([0, 1].map(placeOfSticker));
});

test('no command but Quit applies', async () => {
  const { commands } = await enter();
  expect(commands.all.map(({ id }) => id).filter((id) => commands.isEnabled(id))).toEqual(['quit']);
});

test('the next steps twinkle after a long pause, and go out as they are taken', async () => {
  const { play } = await enter();
  const { game, twinkles } = play;
  const way = walkOnward(game.run);
  const cells = [...way.cellsOn(game.run.maze.grid)];
  const hints = () => game.log.since(0).codes.filter((code) => code === RunEvent.Hint).length;
  vi.useFakeTimers();
  play.choose('cat');
  vi.advanceTimersByTime(PAUSE_MS - 1);
  expect(twinkles.cells.value).toEqual([]);
  vi.advanceTimersByTime(1);
  expect([twinkles.cells.value, hints()]).toEqual([cells.slice(1, 4), 0]);
  game.step(way.directionAt(0), Mover.Keys);
  expect(twinkles.cells.value).toEqual(cells.slice(2, 4));
  play.show('album');
  vi.advanceTimersByTime(10 * PAUSE_MS);
  expect(hints()).toBe(0);
  play.show('maze');
  vi.advanceTimersByTime(10 * PAUSE_MS);
  expect([twinkles.cells.value, hints()]).toEqual([cells.slice(2, 5), 1]);
});

test.each([false, true])(
  'a quick line leads the animal from the cell ahead (after it was lost: %s)',
  async (isLost) => {
    const { play } = await enter();
    const { run } = play.game;
    const { grid } = run.maze;
    const [start, ...way] = [...walkOnward(run).cellsOn(grid)].map((cell) => grid.geometry.centre(cell));
    const first = isLost ? start : way[0];
    const finger = play.grab(first, 0);
    finger.press(first);
    if (isLost) finger.moveTo({ x: -5, y: -5 });
    play.drag.tick(0);
    for (const spot of way) finger.moveTo(spot);
    for (let now = 0; now < 3000; now += 20) play.drag.tick(now);
    expect([run.status, run.steps]).toEqual(['won', way.length]);
  },
);

test('the program starts in Little ones, even before a step, until a parent has left it', async () => {
  const first = await enter();
  expect(first.play.screen.value).toBe('animals');
  first.play.choose('bee');
  await first.director.save();

  const second = await startPage(first.copy);
  const play = second.stage.activity;
  expect([play.screen.value, play.animal]).toEqual(['maze', 'bee']);
  second.step();
  await second.director.save();
  expect((await startPage(first.copy)).director.game.setup.id).toBe(play.setup.id);

  const lock = new ChildLock(second);
  const holdOnPad = (...down: number[]) => {
    lock.watchPads([{ buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: down.includes(at) })) }]);
    vi.advanceTimersByTime(HOLD_MS);
    lock.watchPads([]);
  };
  vi.useFakeTimers();
  holdOnPad(8, 9);
  expect(second.preferences.get('inLittleOnes')).toBe(true);
  holdOnPad(9);
  vi.useRealTimers();
  await expect.poll(() => second.panels.dialog.value).toBe('modes');
  await second.director.save();
  for (const { director } of [second, await startPage(first.copy)])
    expect([director.game.setup.terms, director.game.game.run.steps]).toEqual([{ mode: 'maze', level: 1 }, 1]);
});
