import { describe, expect, test } from 'vitest';
import { traceRun } from '#main/engine/learning/trace-run';
import { makeMaze } from '#main/engine/making/make-maze';
import { FrameRecorder } from '#main/engine/recording/frame-recorder';
import { SOLVERS } from '#main/engine/solvers/registry';
import { directionsOf, Side } from '#shared/grid/grid';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { Playback } from '#shared/recording/playback';
import { traceAt } from '#shared/recording/trace';

const GENERATOR_IDS = ['backtracker', 'prim', 'kruskal', 'division'];
const SOLVER_IDS = ['bfs', 'dfs', 'a-star'];
const SEEDS = Array.from({ length: 12 }, (_, seed) => String(seed));

const framesOf = ({ trace, steps }) =>
  Array.from({ length: steps }, (_, at) => traceAt(trace, at + 1)).map(({ lines, current, structures }) => ({
    line: lines.join(),
    current,
    ...structures[0],
    sets: structures[1],
  }));
const floorOf = (grid) => Array.from({ length: grid.size }, (_, cell) => cell).filter((cell) => !grid.isSolid(cell));
const neighbours = (grid, cell, isWanted) =>
  directionsOf(grid).flatMap((way) => (isWanted(grid.side(cell, way)) ? [grid.neighbour(cell, way)] : []));
const exitsFrom = (grid, cell) => neighbours(grid, cell, (side) => side === Side.Passage);
const besides = (grid, cell) => neighbours(grid, cell, (side) => side !== Side.Sealed);

function made(recipe, options = {}) {
  const recorder = new FrameRecorder({ trace: 'lines', ...options });
  const { grid } = makeMaze(recipe, { recorder });
  return { grid, recording: recorder.finish() };
}

function searched(id, grid, from, goal, options = {}) {
  const recorder = new FrameRecorder({ trace: 'lines', ...options });
  SOLVERS.get(id).search({ grid, from, goals: [goal], health: 100, wallsPassable: false }, { recorder });
  return recorder.finish();
}

/** Each yields, after every line, the line's name and the whole structure as rows of cell, value and estimate. */
const TEXTBOOK_SOLVERS = {
  *bfs(grid, start, goal) {
    const queue = [[start, 0, 0]];
    const seen = new Set([start]);
    yield ['start', queue];
    while (queue.length > 0) {
      const [cell, steps] = queue.shift();
      yield ['take', queue];
      if (cell === goal) return yield ['exit', queue];
      for (const next of exitsFrom(grid, cell)) if (!seen.has(next) && seen.add(next)) queue.push([next, steps + 1, 0]);
      yield ['add', queue];
    }
    yield ['done', queue];
  },
  *dfs(grid, start, goal) {
    const stack = [[start, 0, 0]];
    const seen = new Set([start]);
    yield ['start', stack];
    while (stack.length > 0) {
      if (stack[0][0] === goal) return yield ['exit', stack];
      const next = exitsFrom(grid, stack[0][0]).find((cell) => !seen.has(cell));
      if (next && seen.add(next)) stack.unshift([next, 0, 0]);
      else stack.shift();
      yield [next ? 'open' : 'back', stack];
    }
    yield ['done', stack];
  },
  *'a-star'(grid, start, goal) {
    const estimate = grid.distanceToNearest([goal]);
    let open = [[start, 0, estimate(start)]];
    const best = new Map([[start, 0]]);
    yield ['start', open];
    while (open.length > 0) {
      const [cell, g] = open.shift();
      yield ['take', open];
      if (cell === goal) return yield ['exit', open];
      for (const next of exitsFrom(grid, cell)) {
        if (best.get(next) <= g + 1) continue;
        best.set(next, g + 1);
        open = [[next, g + 1, estimate(next)], ...open.filter(([other]) => other !== next)];
      }
      open.sort((a, b) => a[1] + a[2] - b[1] - b[2]);
      yield ['add', open];
    }
    yield ['done', open];
  },
};

test.each(SOLVER_IDS)('%s records the lines and the structure of a textbook version', (id) => {
  for (const seed of SEEDS) {
    const kind = ['square', 'hex', 'square'][Number(seed) % 3];
    let { grid } = makeMaze({ generator: 'kruskal', seed, width: 9, height: 7, loops: 100, grid: kind });
    if (Number(seed) % 6 === 2) grid = grid.emptied();
    const cells = floorOf(grid);
    const [start, goal] = [cells[20 + Number(seed)], cells.at(-1)];
    // With the goal walled in, the search runs until its structure is empty.
    if (Number(seed) > 6) for (const way of directionsOf(grid)) grid.setSide(goal, way, Side.Strong);
    const expected = Array.from(TEXTBOOK_SOLVERS[id](grid, start, goal), ([line, rows]) => [
      line,
      rows.length,
      rows.slice(0, 40),
    ]);
    const recorded = framesOf(searched(id, grid, start, goal));
    const rowOf = ({ cell, value, estimate }) => [cell, value, estimate];
    expect(recorded.map(({ line, length, front }) => [line, length, front.map(rowOf)])).toEqual(expected);
  }
});

/** These take only the random choices from the recording, and work out all else for themselves. */
describe.each(SEEDS.slice(0, 6))('with seed %s', (seed) => {
  const run = (generator) => {
    const { grid, recording } = made({ generator, seed, width: 5, height: 5 });
    return { grid, frames: framesOf(recording) };
  };
  const isOpen = (grid, { cell, other }) => exitsFrom(grid, cell).includes(other);

  test('the backtracker keeps a textbook stack', () => {
    const { grid, frames } = run('backtracker');
    const stack = [frames[0].current.cell];
    const seen = new Set(stack);
    for (const { line, current, length, front } of frames.slice(1, -1)) {
      const fresh = besides(grid, stack[0]).filter((cell) => !seen.has(cell));
      expect(line).toBe(fresh.length > 0 ? 'open' : 'back');
      if (line === 'open')
        expect(fresh.filter((other) => isOpen(grid, { cell: stack[0], other }))).toContain(current.cell);
      if (line === 'open' && seen.add(current.cell)) stack.unshift(current.cell);
      else stack.shift();
      expect([length, front.map(({ cell }) => cell)]).toEqual([stack.length, stack]);
    }
    expect([seen.size, stack.length, frames.at(-1).line]).toEqual([25, 0, 'done']);
  });

  test('Prim keeps a textbook heap', () => {
    const { grid, frames } = run('prim');
    let newest = frames[0].current.cell;
    const tree = new Set([newest]);
    let heap = [];
    let taken = null;
    for (const { line, current, length, front } of frames.slice(1, -1)) {
      if (line === 'add') {
        const outside = besides(grid, newest).filter((cell) => !tree.has(cell));
        const added = outside.map((cell) => front.find((wall) => wall.cell === cell && wall.other === newest));
        heap = [...added.reverse(), ...heap].sort((a, b) => a.value - b.value);
      } else if (line === 'take') taken = heap.shift();
      else {
        expect([line, isOpen(grid, taken)]).toEqual(tree.has(taken.cell) ? ['skip', false] : ['open', true]);
        expect(current.cell).toBe(taken.cell);
        if (line === 'open') newest = taken.cell;
        tree.add(newest);
      }
      expect([length, front]).toEqual([heap.length, heap]);
    }
    expect(tree.size).toBe(25);
  });

  test('Kruskal keeps a textbook list and sets', () => {
    const { grid, frames } = run('kruskal');
    const walls = [...frames[0].front];
    expect(new Set(walls.map(({ cell, other }) => `${cell} ${other}`)).size).toBe(40);
    const setOf = new Map(floorOf(grid).map((cell) => [cell, [cell]]));
    let wall = null;
    for (const { line, length, front, sets } of frames.slice(1, -1)) {
      if (line === 'take') wall = walls.shift();
      else {
        const [one, other] = [setOf.get(wall.cell), setOf.get(wall.other)];
        expect([line, isOpen(grid, wall)]).toEqual(one === other ? ['skip', false] : ['open', true]);
        const joined = [...new Set([...one, ...other])];
        for (const cell of joined) setOf.set(cell, joined);
      }
      const all = new Set(setOf.values());
      expect([length, front, sets.length]).toEqual([walls.length, walls, all.size]);
      expect(new Set(sets.front.map(({ cell }) => setOf.get(cell)))).toEqual(
        new Set([...all].filter((set) => set.length > 1)),
      );
      for (const { cell, value } of sets.front) expect(value).toBe(setOf.get(cell).length);
    }
    expect(walls).toEqual([]);
  });

  test('division keeps a textbook stack of rooms', () => {
    const { grid, frames } = run('division');
    const boxOf = ({ cell, other }) => [...grid.pointOf(cell), ...grid.pointOf(other)];
    const stack = [[0, 0, 4, 4]];
    let room = null;
    for (const { line, length, front } of frames.slice(1, -1)) {
      if (line === 'take') room = stack.shift();
      const [left, top, right, bottom] = room;
      if (line !== 'take') expect(line === 'skip').toBe(left === right || top === bottom);
      if (line === 'add') {
        const [, , x, y] = boxOf(front[0]);
        const isUpright = x < right;
        stack.unshift(
          ...(isUpright
            ? [
                [left, top, x, bottom],
                [x + 1, top, right, bottom],
              ]
            : [
                [left, top, right, y],
                [left, y + 1, right, bottom],
              ]),
        );
        const along = Array.from({ length: (isUpright ? bottom - top : right - left) + 1 }, (_, at) =>
          isUpright ? grid.side(grid.cellAt(x, top + at), 1) : grid.side(grid.cellAt(left + at, y), 2),
        );
        expect(along.filter((side) => side === Side.Passage)).toHaveLength(1);
      }
      expect([length, front.map(boxOf)]).toEqual([stack.length, stack]);
    }
    expect(stack).toEqual([]);
  });
});

test.each(GENERATOR_IDS)('a trace of %s changes no maze, and names cells of the whole grid', (generator) => {
  for (const extra of [{}, { loops: 50 }, { mask: 'ring' }, { floors: 2 }, { weave: 40 }]) {
    const recipe = { generator, seed: 'same', width: 12, height: 12, ...extra };
    const { grid, recording } = made(recipe);
    const playback = new Playback(recording);
    playback.seek(playback.frameCount);
    const passagesOf = (of) => floorOf(grid).map((cell) => of.passages(cell));
    expect(passagesOf(grid)).toEqual(passagesOf(makeMaze(recipe).grid));
    expect(passagesOf(playback.grid)).toEqual(passagesOf(grid));
    const floors = framesOf(recording).flatMap(({ front }) => front.map(({ cell }) => grid.geometry.floorOf(cell)));
    expect(new Set(floors).size).toBe(recipe.floors ?? 1);
  }
});

test.each([...GENERATOR_IDS, ...SOLVER_IDS])('past its limits, a trace of %s keeps true fronts and counts', (id) => {
  const recipe = { generator: SOLVER_IDS.includes(id) ? 'kruskal' : id, seed: 'large', width: 40, height: 40 };
  const { grid } = makeMaze(recipe) as { grid: SquareGrid };
  const record = (options) =>
    SOLVER_IDS.includes(id)
      ? searched(id, grid, grid.topLeft, grid.bottomRight, options)
      : made(recipe, options).recording;
  const [whole, bounded] = [record({}), record({ limits: { cells: 200, changes: 2 ** 20, frames: 32 } })];
  const frames = bounded.frameEnds.length;
  expect(frames).toBeLessThan(32);
  expect(bounded.trace.words.length).toBeLessThanOrEqual(frames * (3 + 2 * (2 + 8 * 4)));
  const stride = 2 ** Math.ceil(Math.log2(whole.steps / frames));
  for (let frame = 0; frame <= frames; frame++)
    expect(traceAt(bounded.trace, frame)).toEqual(traceAt(whole.trace, Math.min(frame * stride, whole.steps)));
});

test('a trace for a race adds no steps, and a solver without pseudocode has none', () => {
  const { grid, start, exits } = makeMaze({ generator: 'prim', seed: 'race', width: 9, height: 9 });
  for (const { id } of SOLVERS.entries) {
    const [traced, plain] = ['steps', undefined].map((trace) => searched(id, grid, start, exits[0], { trace }));
    expect({ ...traced, trace: undefined }).toEqual(plain);
    expect(traced.trace?.algorithm).toBe(SOLVER_IDS.includes(id) ? id : undefined);
  }
});

test('a lesson’s run refuses a floor in two parts, and ends that are no cells', () => {
  const grid = SquareGrid.walled(3, 2);
  for (const y of [0, 1]) grid.makeSolid(grid.cellAt(1, y));
  const request = { seed: '1', width: 3, height: 2, cells: grid.cells, start: 0, exit: 99 };
  for (const algorithm of ['prim', 'bfs'] as const)
    expect(() => traceRun({ ...request, algorithm })).toThrow(expect.objectContaining({ code: 'run.impossible' }));
});
