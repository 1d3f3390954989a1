import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Run } from '#shared/game/run';
import { WalkPlanner } from '#shared/game/walk-planner';
import { Hazard } from '#shared/grid/grid';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { Maze } from '#shared/maze/maze';
import { cellsOf, follow, problems, shortestWalks } from '#tests/support/reference';

function plannerFor(grid, from) {
  const run = new Run(Maze.of(grid, { start: from, exits: [from] }), 'adventure');
  return WalkPlanner.for(run);
}

test('takes a shortest way within the limit, with the fewest monsters among equals', async () => {
  const check = ({ grid, from }, maxSteps) => {
    grid.clearBits(Hazard.Trap);
    const walks = shortestWalks(grid, from, (cell) => (grid.hazardAt(cell) === Hazard.Monster ? 25 : 0));
    const planner = plannerFor(grid, from);
    const planned = cellsOf(grid).map((to) => {
      const walk = planner.plan(from, to, maxSteps);
      return walk && { ...follow(grid, from, walk.route.moves), known: walk.knownDamage };
    });
    const best = cellsOf(grid).map((end) => {
      const { steps, cost } = walks.get(end) ?? {};
      return steps <= maxSteps ? { end, steps, walls: 0, damage: cost, known: cost } : undefined;
    });
    expect(planned).toEqual(best);
  };
  await fc.assert(fc.property(problems(9), fc.oneof(fc.nat(9), fc.constant(Infinity)), check), {
    seed: 8,
    numRuns: 300,
  });
});

test('gives the same walk in two mazes that differ by one hidden trap on it', async () => {
  let compared = 0;
  for (const { grid, from, goals } of await fc.sample(problems(9), { seed: 9, numRuns: 300 })) {
    const walk = plannerFor(grid, from).plan(from, goals[0]);
    for (const cell of walk?.route.cellsOn(grid).slice(1) ?? []) {
      if (grid.hazardAt(cell) !== Hazard.None) continue;
      const trapped = grid.clone();
      trapped.setHazard(cell, Hazard.Trap);
      expect(plannerFor(trapped, from).plan(from, goals[0])).toEqual(walk);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(100);
});

test('finds no way to a cell just outside the maze', () => {
  const grid = SquareGrid.walled(4, 4);
  grid.removeInnerWalls();
  const planner = plannerFor(grid, grid.topLeft);
  const outside = [grid.cellAt(4, 1), grid.cellAt(-1, 2), grid.cellAt(1, -1), grid.cellAt(1, 4)];
  expect(outside.filter((cell) => planner.plan(grid.topLeft, cell))).toEqual([]);
});
