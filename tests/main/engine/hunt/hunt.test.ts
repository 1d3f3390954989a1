import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { makeHuntFloor } from '#main/engine/hunt/hunt';
import { buildRoom } from '#main/engine/hunt/room';
import { CORNER_VAULT, LATER_VAULTS } from '#main/engine/hunt/rooms';
import { makeMaze } from '#main/engine/making/make-maze';
import { Random } from '#main/engine/random/random';
import { Camp } from '#shared/expedition/descent';
import { startOf, step } from '#shared/game/step';
import { Hunt } from '#shared/hunt/hunt';
import { HuntChase } from '#shared/hunt/hunt-chase';
import { Maze } from '#shared/maze/maze';
import { HUNTER } from '#shared/pieces/hunter';
import { walk } from '#tests/support/expeditions';
import { HUNT_STYLES } from '../../../../scripts/expeditions/hunt-player';
import { simulateHunt } from '../../../../scripts/expeditions/simulate-hunt';

const floorsOf = (seed: string) => [1, 2, 3, 4, 5, 6, 7].map((depth) => makeHuntFloor(seed, depth));
const planOf = (seed: string, made = floorsOf(seed)) => ({ seed, floors: made.map(({ floor }) => floor) });

test.each(['1', '2', '3', '2027-01-31', 'Ёж'])('the hunt %s is won by its ways, and only the dark hurts', (seed) => {
  const made = floorsOf(seed);
  const hunt = new Hunt(planOf(seed, made));
  for (const [at, { route }] of made.entries()) {
    hunt.apply(Camp.Descend);
    const { run, health } = hunt;
    expect(run.maze.pieces.of(HUNTER).length).toBeGreaterThan(0);
    walk(hunt, route.moves);
    expect([run.status, health - run.health]).toEqual(['won', at === 5 ? Math.floor((route.steps - 12) / 2) : 0]);
    if (at === 0) expect(hunt.offers.some((tool) => hunt.allows(hunt.purchaseOf(tool)))).toBe(true);
  }
  expect(Hunt.replay(hunt.plan, hunt.log.since(0)).status).toBe('won');
});

test('a seed keeps its floors', () => {
  const hash = createHash('sha256')
    .update(JSON.stringify(planOf('7')))
    .digest('hex');
  expect(hash.slice(0, 16)).toMatchInlineSnapshot(`"1767017e2d81afe7"`);
});

test.each([CORNER_VAULT, ...LATER_VAULTS].map((drawing, at) => [at, drawing]))(
  'vault %d can be emptied from inside its room, unhurt',
  (at, drawing) => {
    const { grid } = makeMaze({ generator: 'prim', seed: '1', width: 9, height: 9 });
    const { cells, pieces } = buildRoom(grid, drawing, new Random(String(at), 'hunt'));
    const maze = Maze.of(grid, { start: grid.cellOf([0, 0]), exits: [grid.cellOf([8, 8])], pieces });
    const conditions = { maze, rules: 'adventure', monsters: true } as const;
    const from = cells.find((cell) => !grid.hazardAt(cell) && !Object.values(pieces).flat().includes(cell));
    const queue = [{ ...startOf(maze), cell: from, chase: HuntChase.asleep(pieces.hunters.length) }];
    const seen = new Set();
    for (const position of queue) {
      for (const move of [0, 1, 2, 3, 8]) {
        const taken = step(conditions, position, move);
        if (taken?.damage !== 0 || !cells.includes(taken.after.cell)) continue;
        const { cell, pieceCells, spent, chase } = taken.after;
        const name = JSON.stringify([cell, pieceCells, spent.toSorted(), chase]);
        if (!seen.has(name)) queue.push(taken.after);
        seen.add(name);
      }
    }
    expect(queue.some(({ spent }) => pieces.gems.every((gem) => spent.includes(gem)))).toBe(true);
  },
);

test('the log of a simulated player, with its tools, plays again to the same end', () => {
  const hunt = simulateHunt(planOf('2'), HUNT_STYLES.careful);
  expect(hunt.uses.length).toBeGreaterThan(2);
  expect(Hunt.replay(hunt.plan, hunt.log.since(0)).score).toEqual(hunt.score);
});
