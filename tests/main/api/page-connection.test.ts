import { describe, expect, test, vi } from 'vitest';
import { mazeHandlers } from '#main/api/maze-handlers';
import { OpenMazes } from '#main/api/open-mazes';
import { PageJobs } from '#main/api/page-jobs';
import { REQUEST_SCHEMAS } from '#main/api/request-schemas';
import { PageConnection } from '#main/api/service';
import { TASKS } from '#main/jobs/tasks';

const refused = (code) => ({ ok: false, fault: expect.objectContaining({ code }) });
const CHANNELS = Object.keys(REQUEST_SCHEMAS);

/** A connection on which one function handles every channel. */
function connectTo(handler) {
  return new PageConnection(Object.fromEntries(CHANNELS.map((channel) => [channel, handler])), () => {});
}

test.each(['', 'no.such', 'constructor', '__proto__', 7, null, undefined, { toString: () => 'app.quit' }])(
  'refuses the channel %j',
  async (channel) => {
    const handler = vi.fn();
    expect(await connectTo(handler).handle(channel, {})).toEqual(refused('badRequest'));
    expect(handler).not.toHaveBeenCalled();
  },
);

test.each(CHANNELS)('%s lets no malformed request through', async (channel) => {
  const handler = vi.fn();
  const wrongFields = Object.keys(REQUEST_SCHEMAS[channel].shape ?? {}).map((field) => ({ [field]: () => {} }));
  for (const request of [undefined, null, 7, 'text', [], { unheardOf: 1 }, ...wrongFields]) {
    expect(await connectTo(handler).handle(channel, request)).toEqual(refused('store.refused'));
  }
  expect(handler).not.toHaveBeenCalled();
});

test('a text that is too long is refused in plain words, and the validator’s go to the log', async () => {
  const log = vi.fn();
  const connection = new PageConnection({} as never, () => {}, log);
  const result = await connection.handle('expedition.open', { job: 1, seed: 'x'.repeat(300) });
  expect(result).toEqual({ ok: false, fault: { code: 'store.tooLong', values: { limit: 200 } } });
  expect(log).toHaveBeenCalledWith(expect.stringContaining('seed'));
});

test('turns what a handler throws into a fault', async () => {
  const connection = connectTo(() => Promise.reject(new TypeError('broken')));
  expect(await connection.handle('app.quit', {})).toEqual(refused('unexpected'));
});

describe('with the real handlers', () => {
  const recipe = { generator: 'backtracker', seed: '1', width: 6, height: 5 };

  function connect() {
    const run = vi.fn(async (task, input) => TASKS[task](structuredClone(input), () => {}));
    const handlers = mazeHandlers(new PageJobs({ run }, { notify() {} }), new OpenMazes(), undefined);
    const connection = new PageConnection(handlers, () => {});
    const generate = (change = {}) =>
      connection.handle('maze.generate', { job: 1, record: false, recipe: { ...recipe, ...change } });
    const hint = ({ id, data }, change = {}) => {
      const standing = { rules: 'adventure', from: data.start, health: 100, monsters: true, spent: [], ...change };
      return connection.handle('route.hint', { job: 2, maze: id, standing });
    };
    return { run, generate, hint };
  }

  test.each([
    [{ width: 5001 }, 'maze.tooLarge'],
    [{ height: 1e12 }, 'maze.tooLarge'],
    [{ width: -3 }, 'maze.tooSmall'],
    [{ width: '6' }, 'store.refused'],
    [{ seed: 'x'.repeat(201) }, 'recipe.badSeed'],
    [{ generator: 'none' }, 'recipe.unknownGenerator'],
    [{ hazards: { monsters: -1, traps: 0, weakWallPercent: 0 } }, 'store.refused'],
  ])('refuses bad recipe %# before any worker starts', async (change, code) => {
    const { run, generate } = connect();
    expect(await generate(change)).toEqual(refused(code));
    expect(run).not.toHaveBeenCalled();
  });

  test('makes a maze 5000 cells wide', async () => {
    expect((await connect().generate({ width: 5000 })).value.maze.data.width).toBe(5000);
  });

  test.each([{ health: 0 }, { health: 101 }, { from: 1.5 }, { rules: 'easy' }])('refuses standing %j', async (bad) => {
    const { generate, hint } = connect();
    expect(await hint((await generate()).value.maze, bad)).toEqual(refused('store.refused'));
  });

  test('keeps the maze in use, and forgets one that is not', async () => {
    const { generate, hint } = connect();
    const [used, unused] = [(await generate()).value.maze, (await generate({ seed: 'other' })).value.maze];
    for (let seed = 2; seed < 20; seed++) {
      await generate({ seed: String(seed) });
      expect((await hint(used)).ok).toBe(true);
    }
    expect(await hint(unused)).toEqual(refused('maze.unknown'));
  });
});
