import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Mover, RunEvent, stepCode } from '#shared/game/event-log';
import { Run } from '#shared/game/run';
import { Hazard } from '#shared/grid/grid';
import { Maze } from '#shared/maze/maze';
import { directions, framed, mazeFrom } from '#tests/support/picture';
import { problems } from '#tests/support/reference';

const start = (row, rules = 'adventure') => new Run(mazeFrom(framed(row)), rules);
const walk = (run, letters, mover = Mover.Keys) => directions(letters).map((way) => run.step(way, mover, 0));

/** A run that has spent its health on weak walls, and has `ahead` to its east. */
function worn(health, ahead) {
  const walls = (100 - health) / 5;
  const run = start(`S${':.'.repeat(walls)}${ahead} E`);
  walk(run, 'E'.repeat(walls));
  expect(run.health).toBe(health);
  return run;
}

function stateOf(run) {
  const { standing, steps, wallsPassed, status, control, withMonsters } = run;
  return { standing, steps, wallsPassed, status, control, withMonsters };
}

// Every cost is a multiple of 5, so 15 and 30 are the least health that a run can have above 10 and 25.
describe('at the edge of its health', () => {
  test.each([
    [5, ':.'],
    [5, '|.'],
    [10, '|.'],
    [10, '|M'],
  ])('%i is too little to pass "%s"', (health, ahead) => {
    const run = worn(health, ahead);
    const [before, events] = [stateOf(run), run.log.length];
    expect(walk(run, 'E')).toEqual([undefined]);
    expect([stateOf(run), run.log.length]).toEqual([before, events]);
  });

  test.each([
    [5, ' .', 5],
    [10, ':.', 5],
    [15, '|.', 5],
    [5, ' T', 0],
    [10, ' T', 0],
    [15, ' T', 5],
    [25, ' M', 0],
    [30, ' M', 5],
    [15, ':T', 0],
    [15, '|M', 0],
    [35, '|M', 0],
    [40, '|M', 5],
  ])('%i into "%s" leaves %i', (health, ahead, left) => {
    const run = worn(health, ahead);
    const from = run.cell;
    walk(run, 'E');
    expect([run.cell, run.health, run.status]).toEqual([from + 1, left, left > 0 ? 'playing' : 'dead']);
  });
});

test('a wall costs each time, a hazard once', () => {
  const run = start('S:M T . E');
  expect(walk(run, 'E')[0]).toMatchObject({ wallDamage: 5, events: [{ kind: { hazard: Hazard.Monster } }] });
  expect(run.position.spent.includes(run.cell + 1)).toBe(false);
  walk(run, 'EWWEE');
  expect([run.health, run.wallsPassed, run.steps]).toEqual([100 - 15 - 25 - 10, 3, 6]);
  expect([run.showsMonster(run.cell - 1), run.position.spent.includes(run.cell)]).toEqual([false, true]);
});

test('the border and solid cells cannot be passed', () => {
  expect(walk(start('S # E'), 'NESW')).toEqual([undefined, undefined, undefined, undefined]);
});

test('Classic has no hazards, and walls are walls', () => {
  const run = start('S M T:E', 'classic');
  expect(run.showsMonster(run.cell + 1)).toBe(false);
  expect(walk(run, 'EEE').map(Boolean)).toEqual([true, true, false]);
  expect([run.health, run.withMonsters]).toEqual([100, false]);
});

describe('the monster switch', () => {
  test('leaves traps, spares a player on a monster, and brings no beaten one back', () => {
    const run = start('S M T M . E');
    walk(run, 'E');
    run.signal(RunEvent.MonstersOff, 0);
    walk(run, 'EE');
    run.signal(RunEvent.MonstersOn, 0);
    expect(run.health).toBe(65);
    walk(run, 'WW');
    expect(run.health).toBe(65);
    walk(run, 'EE');
    expect([run.health, run.withMonsters]).toEqual([40, false]);
  });

  test.each([
    ['', '', true],
    ['E', '', false],
    ['', 'E', false],
  ])('steps "%s", off, steps "%s", on: with monsters is %s', (before, between, counts) => {
    const run = start('S . . E');
    walk(run, before);
    run.signal(RunEvent.MonstersOff, 0);
    walk(run, between);
    run.signal(RunEvent.MonstersOn, 0);
    walk(run, 'EEE');
    expect([run.status, run.withMonsters]).toEqual(['won', counts]);
  });
});

test.each([
  ['won', 'S . . . E .'],
  ['dead', 'S M M M M E'],
])('nothing counts once the run is %s', (status, row) => {
  const run = start(row);
  walk(run, 'EEEE');
  const before = stateOf(run);
  expect(walk(run, 'EW')).toEqual([undefined, undefined]);
  for (const signal of Object.values(RunEvent)) if (signal !== RunEvent.Undo) expect(run.signal(signal, 0)).toBe(false);
  expect([run.status, stateOf(run), run.log.length]).toEqual([status, before, 4]);
  expect(run.canUndo).toBe(status === 'dead');
});

test.each([RunEvent.Hint, RunEvent.Solver, RunEvent.Autopilot, RunEvent.Undo])(
  'signal %i makes a run assisted',
  (signal) => {
    const run = start('S . . . . E');
    walk(run, 'E');
    run.signal(RunEvent.Pause, 0);
    expect(run.control).toBe('manual');
    walk(run, 'E', Mover.Mouse);
    walk(run, 'E');
    expect(run.control).toBe('mouse');
    run.signal(signal, 0);
    expect(run.control).toBe('assisted');
  },
);

describe('in any game', () => {
  const mazes = problems(6).map(({ grid, from, goals }) => Maze.of(grid, { start: from, exits: goals }));
  const codes = fc.array(fc.oneof(fc.nat(11), fc.nat(11), fc.nat(25)), { maxLength: 80, size: 'max' });
  const check = (predicate) =>
    fc.assert(fc.property(mazes, fc.constantFrom('adventure', 'classic'), codes, predicate), { seed: 7, numRuns: 300 });

  test('undo takes a step back exactly, even a fatal one', async () => {
    await check((maze, rules, events) => {
      const run = new Run(maze, rules);
      expect(run.signal(RunEvent.Undo, 0)).toBe(false);
      for (const code of events) {
        const before = stateOf(run);
        if (!run.apply(code, 0) || code > 11 || run.status === 'won') continue;
        run.signal(RunEvent.Undo, 0);
        expect(stateOf(run)).toEqual({ ...before, control: 'assisted' });
        run.apply(code, 0);
      }
    });
  });

  test('undo goes back over hundreds of steps, some taken without monsters, through the positions they came by', () => {
    const run = start(`S ${'. '.repeat(120)}M . T ${'. '.repeat(140)}M:${'. '.repeat(30)}E`);
    const seen = [];
    for (let step = 0; step < 290; step++) {
      if (step === 100 || step === 200) run.signal(step === 100 ? RunEvent.MonstersOff : RunEvent.MonstersOn, 0);
      seen.unshift([run.cell, run.health, run.wallsPassed, run.standing.spent]);
      walk(run, 'E');
    }
    expect(run.health).toBe(60);
    const undone = seen.map(
      () => run.signal(RunEvent.Undo, 0) && [run.cell, run.health, run.wallsPassed, run.standing.spent],
    );
    expect(undone).toEqual(seen);
  });

  test('a replay equals the run', async () => {
    await check((maze, rules, events) => {
      const run = new Run(maze, rules);
      for (const [at, code] of events.entries()) run.apply(code, at * 33.3 - code * 10);
      const again = Run.replay(maze, rules, run.log.since(0));
      expect([stateOf(again), again.log.since(0)]).toEqual([stateOf(run), run.log.since(0)]);
    });
  });
});

const east = stepCode(1, Mover.Keys);
test.each([
  ['a step through the border', [stepCode(0, Mover.Keys)], [0]],
  ['a step after the win', [east, east, east], [0, 1, 2]],
  ['a clock that runs backwards', [east, east], [5, 4]],
  ['an undo before any step', [RunEvent.Undo], [0]],
  ['an unknown event', [12], [0]],
  ['a direction that the grid does not have', [stepCode(5, Mover.Keys)], [0]],
  ['a missing time', [east, east], [0]],
  ['a time too many', [east], [0, 1]],
])('a replay refuses %s', (_, codes, times) => {
  const log = { codes: Uint8Array.from(codes), times: Uint32Array.from(times) };
  expect(() => Run.replay(mazeFrom(framed('S . E .')), 'adventure', log)).toThrow(
    expect.objectContaining({ code: 'run.impossible' }),
  );
});
