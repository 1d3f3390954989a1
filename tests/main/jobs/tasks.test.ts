import { describe, expect, test } from 'vitest';
import { TASKS } from '#main/jobs/tasks';
import { LEVELS, levelRecipe } from '#shared/game/levels';
import { lettersOf } from '#shared/grid/square/cardinals';
import { mazeFrom } from '#tests/support/picture';

/** Straight through the weak wall, or the long way round past a monster and a trap. */
const maze = mazeFrom(`
  +-+-+-+
  |S: :E|
  + +-+ +
  |M T  |
  +-+-+-+`);
const [monster, trap] = [maze.grid.cellAt(0, 1), maze.grid.cellAt(1, 1)];
const quiet = () => {};

function ask(task, changes = {}, rest = {}) {
  const standing = { rules: 'adventure', from: maze.start, health: 100, monsters: true, spent: [], ...changes };
  // A worker gets a copy of its input.
  const found = TASKS[task](structuredClone({ maze: maze.data, standing, ...rest }), quiet);
  return found && `${lettersOf(found.moves)} ${found.damage}`;
}

test.each([
  [{}, 'SEEN 35'],
  [{ health: 36 }, 'SEEN 35'],
  [{ health: 35 }, 'EE 10'],
  [{ health: 11 }, 'EE 10'],
  [{ health: 10 }, null],
  [{ health: 11, monsters: false }, 'SEEN 10'],
  [{ health: 10, monsters: false }, null],
  [{ health: 26, spent: [trap] }, 'SEEN 25'],
  [{ health: 25, spent: [trap] }, 'EE 10'],
  [{ health: 5, spent: [monster, trap] }, 'SEEN 0'],
  [{ health: 11, from: monster }, 'EEN 10'],
  [{ health: 1, rules: 'classic' }, 'SEEN 0'],
])('the hint for %j is %s', (standing, expected) => {
  expect(ask('hint', standing)).toBe(expected);
});

test('the autopilot passes walls, but not in Classic', () => {
  expect(ask('solve', {}, { solver: 'optimal' })).toBe('EE 10');
  expect(ask('solve', { rules: 'classic' }, { solver: 'optimal' })).toBe('SEEN 0');
});

describe('a walk', () => {
  const to = maze.exits[0];

  test('counts only the monsters that can be seen', () => {
    expect(ask('walk', { health: 5 }, { to })).toBe('SEEN 25');
    for (const standing of [{ monsters: false }, { spent: [monster] }, { rules: 'classic' }]) {
      expect(ask('walk', standing, { to })).toBe('SEEN 0');
    }
  });

  test.each([maze.start + 1, 0, 1e9])('to cell %i does not exist', (unreachable) => {
    expect(ask('walk', {}, { to: unreachable })).toBeNull();
  });
});

test.each([{ from: 0 }, { from: 1e9 }, { spent: [0] }])('a standing with %j is refused', (standing) => {
  expect(() => ask('hint', standing)).toThrow(expect.objectContaining({ code: 'run.impossible' }));
});

test('a maze keeps its id through a file, and another maze has another', async () => {
  const make = (seed) => TASKS.generate({ recipe: levelRecipe(LEVELS[1], seed), record: false }, quiet).maze;
  const { id, data } = make('1');
  expect((await TASKS.decode({ name: 'a.maze', bytes: TASKS.encode(data) })).id).toBe(id);
  expect(make('2').id).not.toBe(id);
});
