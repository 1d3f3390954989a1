import { createHash } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { analyse } from '#main/engine/analysis/analyse';
import { GENERATORS } from '#main/engine/generators/registry';
import { aimAt } from '#main/engine/making/difficulty-search';
import { makeMaze } from '#main/engine/making/make-maze';
import { OUTLINES } from '#main/engine/making/outlines';
import { DIFFICULTIES } from '#shared/maze/analysis';
import { EXIT_PLACES } from '#shared/maze/recipe';
import { bruteForce, cellsOf, openNeighbours, problemOf, shortestWalks, WAYS } from '#tests/support/reference';

const floorOf = (grid) => cellsOf(grid).filter((cell) => !grid.isSolid(cell));
const deadEnds = ({ grid }) => floorOf(grid).filter((cell) => openNeighbours(grid, cell).length === 1).length;
const longestFrom = (grid, cell) => [...shortestWalks(grid, cell).values()].at(-1).steps;

describe.each(GENERATORS.entries)('$id', ({ id, needsRectangle }) => {
  const base = { generator: id, seed: '7', width: 13, height: 11 };
  const masks = [undefined, ...(needsRectangle ? [] : OUTLINES.ids)];

  test('every shape and exit gives one piece that can be won without passing a wall', () => {
    const hazards = { monsters: 40, traps: 20, weakWallPercent: 15 };
    for (const mask of masks) {
      for (const exit of EXIT_PLACES) {
        const maze = makeMaze({ ...base, mask, exit, loops: 30, hazards });
        const { grid, start, exits } = maze;
        expect(shortestWalks(grid, start).size).toBe(floorOf(grid).length);
        expect(exits[0]).not.toBe(start);
        expect(bruteForce(problemOf(maze, { wallsPassable: false }))).toBeDefined();
        if (exit === 'edge') expect(WAYS.some((way) => grid.isSolid(grid.neighbour(exits[0], way)))).toBe(true);
      }
    }
  });

  test.each([0, 20, 100])('with %i% loops, the dead ends go and the farthest cells are found', (loops) => {
    const before = deadEnds(makeMaze(base));
    const maze = makeMaze({ ...base, loops, exit: 'farthest' });
    expect([0, 1]).toContain(before - deadEnds(maze) - Math.round((before * loops) / 100));
    const longest = Math.max(...floorOf(maze.grid).map((cell) => longestFrom(maze.grid, cell)));
    expect(shortestWalks(maze.grid, maze.start).get(maze.exits[0]).steps).toBe(longest);
  });

  test('a recorder is told of every opened loop', () => {
    let grid = null;
    let seen = null;
    const touch = (cell) => seen.fill(grid.cells[cell] & 3, cell, cell + 1);
    const begin = (given) => {
      grid = given;
      seen = given.cells.map((bits) => bits & 3);
    };
    const maze = makeMaze(
      { ...base, loops: 60, mask: masks.at(-1) },
      { recorder: { begin, side: (cell, way) => touch(grid.ownerOf(cell, way)), mark: touch, note() {}, step() {} } },
    );
    expect(seen).toEqual(maze.grid.cells.map((bits) => bits & 3));
  });
});

test.each(DIFFICULTIES)('aiming reaches %s, the same way each time, and keeps what was set', (band) => {
  for (const generator of ['backtracker', 'division', 'kruskal', 'wilson']) {
    const wish = { generator, seed: '1', width: 24, height: 18 };
    const recipe = aimAt(wish, band);
    expect(analyse(makeMaze(recipe)).difficulty.band).toBe(band);
    expect(aimAt(wish, band)).toEqual({ ...recipe, generator, width: 24, height: 18 });
    const fixed = aimAt({ ...wish, loops: 0, exit: 'corner' }, band);
    expect([fixed.loops, fixed.exit]).toEqual([undefined, undefined]);
  }
});

test('bad values and the limits of a generator are refused', () => {
  const base = { generator: 'backtracker', seed: '1', width: 9, height: 9 };
  for (const loops of [-1, 101, 0.5]) expect(() => makeMaze({ ...base, loops })).toThrow('from 0 to 100');
  expect(() => makeMaze({ ...base, exit: 'up' })).toThrow('corner, edge, farthest');
  expect(() => makeMaze({ ...base, mask: 'blob' })).toThrow('circle, heart');
  const entries = GENERATORS.entries;
  entries.push({ id: 'stiff', options: [], needsRectangle: true, maxCells: 81 });
  onTestFinished(() => void entries.pop());
  expect(() => makeMaze({ ...base, generator: 'stiff', mask: 'ring' })).toThrow('These can: backtracker');
  expect(() => makeMaze({ ...base, generator: 'stiff', mask: 'ring', width: 10 })).toThrow('limit is 81');
});

test('shapes, loops and exits keep their mazes', () => {
  const hashes = OUTLINES.ids.map((mask, at) => {
    const hazards = { monsters: 9, traps: 5, weakWallPercent: 15 };
    const maze = makeMaze({
      generator: 'backtracker',
      seed: '42',
      width: 31,
      height: 26,
      mask,
      loops: 10 * at,
      exit: EXIT_PLACES[at % 3],
      hazards,
    });
    return `${mask} ${createHash('sha256').update(maze.grid.cells).update(`${maze.start} ${maze.exits}`).digest('hex').slice(0, 12)}`;
  });
  expect(hashes).toMatchInlineSnapshot(`
    [
      "circle 9cc570e3ad88",
      "heart eb5a6b95b446",
      "star d4648d394d30",
      "ring 98c348199d92",
      "diamond 7221185fef7f",
      "cross 18b7d7cb67e1",
      "hexagon 9c43586fd2cd",
      "triangle 3b3b8539aa57",
    ]
  `);
});
