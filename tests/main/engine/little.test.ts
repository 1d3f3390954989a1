import { describe, expect, test } from 'vitest';
import { littleMaze } from '#main/engine/little/little-maze';
import { Random } from '#main/engine/random/random';
import { shortestWalkIn } from '#main/jobs/judge';
import { idOf } from '#main/store/maze-codec';
import { Mover } from '#shared/game/event-log';
import { Run } from '#shared/game/run';
import { nextTier, TIERS } from '#shared/modes/little/tiers';
import { openWays, walkInView, walkOnward, wayOfArrow } from '#shared/modes/little/ways';
import { mazeFrom } from '#tests/support/picture';

const TOP = TIERS.length - 1;

describe('the mazes', () => {
  test.each(TIERS.map((_, tier) => tier))('of tier %i are won by following the twinkles with four arrows', (tier) => {
    for (const seed of ['1', '2', '3']) {
      const maze = littleMaze({ tier, seed, isTall: seed === '2' });
      const { grid, start, exits, pieces } = maze;
      expect(new Set(pieces.keys).size).toBe(TIERS[tier].keys ?? 0);
      expect(walkInView(grid, start, exits[0])).toBeUndefined();
      const run = new Run(maze, 'classic');
      while (run.status === 'playing' && run.steps < 1000) {
        const way = walkOnward(run).directionAt(0);
        expect([0, 1, 2, 3].map((arrow) => wayOfArrow(grid, run.cell, arrow))).toContain(way);
        run.step(way, Mover.Keys, 0);
      }
      expect(run.status).toBe('won');
    }
  });

  test('begin at 4 x 4, and stand upright in a tall window', () => {
    const sizeOf = (tier: number, isTall: boolean) => {
      const { width, height } = littleMaze({ tier, seed: '1', isTall }).grid;
      return [width, height];
    };
    expect([sizeOf(0, false), sizeOf(1, false), sizeOf(1, true)].join(' ')).toBe('4,4 5,4 4,5');
  });

  test('stay the same, since stored games are judged against them', () => {
    const ids = TIERS.map((_, tier) => idOf(littleMaze({ tier, seed: '1', isTall: false }).data).slice(0, 4));
    expect(ids.join(' ')).toMatchInlineSnapshot(
      `"3567 4641 79f8 b28c a004 3ada 5cee 4dee b621 fd56 4d63 1b0a e536 72f2"`,
    );
  });
});

test('on squares, a cell is in view exactly if it lies in a straight line with no wall between', () => {
  const { grid } = mazeFrom('+-+-+-+-+\n|S    | |\n+ +-+ + +\n|   |  E|\n+-+-+-+-+');
  const inView = (from: [number, number]) =>
    [0, 1].map((y) => [0, 1, 2, 3].map((x) => (walkInView(grid, grid.cellOf(from), grid.cellOf([x, y])) ? 'o' : '.')));
  expect(inView([0, 0]).join(' ').replaceAll(',', '')).toBe('ooo. o...');
  expect(inView([2, 1]).join(' ').replaceAll(',', '')).toBe('..o. ..oo');
});

test('in a round maze, a ring is one corridor, and a turn off it is out of view', () => {
  const { grid } = littleMaze({ tier: 6, seed: '1', isTall: false });
  const ringOf = (cell: number) => grid.pointOf(cell)[1];
  let checked = 0;
  for (let cell = 1; cell < grid.size; cell++) {
    const near = grid.isFloor(cell) ? openWays(grid, cell).map((way) => grid.neighbour(cell, way)) : [];
    const [along, off] = [true, false].map((same) => near.filter((other) => (ringOf(other) === ringOf(cell)) === same));
    if (along.length === 2) expect(walkInView(grid, along[0], along[1])?.steps).toBe(2);
    for (const from of along) for (const to of off) expect(walkInView(grid, from, to)).toBeUndefined();
    checked += along.length * off.length;
  }
  expect(checked).toBeGreaterThan(5);
});

describe('the next maze', () => {
  test.each([
    ['the shortest way', { steps: 20, twinkles: 0 }, 6],
    ['one wrong turn', { steps: 30, twinkles: 0 }, 6],
    ['a pause', { steps: 20, twinkles: 1 }, 5],
    ['some searching', { steps: 50, twinkles: 0 }, 5],
    ['much searching', { steps: 60, twinkles: 0 }, 4],
    ['many pauses', { steps: 20, twinkles: 3 }, 4],
    ['being quite lost', { steps: 200, twinkles: 0 }, 3],
  ])('after %s', (_, effort, tier) => expect(nextTier(5, { ...effort, par: 20 })).toBe(tier));

  /** The tiers of 24 mazes, for a child who sees the way only when the goal is at most `sight` steps off. */
  function tiersOfChild(sight: number, first: number): number[] {
    const random = new Random(`${sight}`, 'aim');
    const tiers = [first];
    while (tiers.length < 24) {
      const tier = tiers.at(-1);
      const maze = littleMaze({ tier, seed: `${tiers.length}`, isTall: false });
      const run = new Run(maze, 'classic');
      for (let back = -1; run.status === 'playing'; ) {
        const onward = walkOnward(run);
        const guesses = openWays(maze.grid, run.cell).filter((way) => way !== back);
        const way =
          onward.steps <= sight ? onward.directionAt(0) : (guesses[random.below(guesses.length || 1)] ?? back);
        back = maze.grid.back(run.cell, way);
        run.step(way, Mover.Keys, 0);
      }
      tiers.push(nextTier(tier, { steps: run.steps, par: shortestWalkIn(maze), twinkles: 0 }));
    }
    return tiers;
  }

  test('grows with every win of a child who sees the way, up to the largest', () => {
    const tiers = tiersOfChild(Number.POSITIVE_INFINITY, 0);
    expect(tiers).toEqual(tiers.map((_, at) => Math.min(at, TOP)));
  });

  test('shrinks for a child who guesses, and stays small', () => {
    const later = tiersOfChild(1, TOP).slice(-10);
    expect(Math.max(...later)).toBeLessThan(TIERS.length / 2);
  });
});
