import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { makeFloor, planOf } from '#main/engine/expedition/expedition';
import { problemOf } from '#main/engine/search/problem';
import { SOLVERS } from '#main/engine/solvers/registry';
import { Camp } from '#shared/expedition/descent';
import { Expedition } from '#shared/expedition/expedition';
import { FLOORS } from '#shared/expedition/plan';
import { Run } from '#shared/game/run';
import { Maze } from '#shared/maze/maze';
import { boardOf } from '#tests/support/boards';
import { walk } from '#tests/support/expeditions';
import { graphOf, parOfGraph, stepsOf } from '#tests/support/graph-play';
import { simulate } from '../../../../scripts/expeditions/simulate';
import { PLAY_STYLES, type PlayStyle } from '../../../../scripts/expeditions/simulated-player';

const seeds = (count: number) => Array.from({ length: count }, (_, at) => String(at + 1));
const floorsOf = (seed: string) => Array.from({ length: FLOORS }, (_, at) => makeFloor(seed, at + 1));

test('on 300 seeds, each floor’s route wins it unhurt and by torchlight', () => {
  for (const seed of seeds(300)) {
    const made = floorsOf(seed);
    const descent = new Expedition({ seed, floors: made.map(({ floor }) => floor) });
    for (const { floor, route } of made) {
      const { run } = descent;
      const key = run.maze.grid.geometry.centre(run.maze.pieces.keys[0]);
      const isRumoured = Math.hypot(key.x - floor.rumour.x, key.y - floor.rumour.y) < floor.rumour.radius;
      walk(descent, route.moves).apply(Camp.Descend);
      expect([run.status, run.health, route.steps <= floor.torch, isRumoured], seed).toEqual(['won', 100, true, true]);
    }
    expect(descent.status).toBe('won');
  }
});

test('by the tests’ own rules too, a floor can be won in the moves of its route with one point of health', () => {
  for (const { floor, route } of seeds(3).flatMap(floorsOf)) {
    const data = graphOf(Maze.from(floor.maze));
    const frail = { ...data, graph: { ...data.graph, health: 1, potions: [] } };
    expect(parOfGraph(frail, { limit: route.steps })?.par).toBe(route.steps);
  }
});

test('no cell lies on or beside two traps, so that cracks tell them apart', () => {
  for (const { floor } of seeds(10).flatMap(floorsOf)) {
    const data = graphOf(Maze.from(floor.maze));
    const steps = stepsOf(data);
    const marked = data.graph.traps.flatMap((trap: number) => [trap, ...steps.get(trap).map(([next]) => next)]);
    expect([new Set(marked).size, data.graph.traps.length > 1]).toEqual([marked.length, true]);
  }
});

test('the exact solver has a proof for the deepest floor', () => {
  for (const seed of seeds(20)) {
    const { floor, route } = makeFloor(seed, FLOORS);
    const maze = Maze.from(floor.maze);
    const best = SOLVERS.get('optimal').solve(problemOf(maze, new Run(maze, 'adventure').standing));
    expect(best.route.steps).toBeLessThanOrEqual(route.steps);
  }
});

test('a seed keeps its floors', () => {
  const hashOf = (seed: string) => {
    const floors = planOf(seed).floors.map(({ maze, wares, ...rest }) => [
      boardOf(Maze.from(maze)),
      wares.filter((at) => at < 12),
      rest,
    ]);
    return createHash('sha256').update(JSON.stringify(floors)).digest('hex').slice(0, 16);
  };
  expect(['1', '2027-01-31', 'Ёжик'].map(hashOf)).toMatchInlineSnapshot(`
    [
      "ad52984d4828335e",
      "348f88dde9ba602b",
      "e30f66bc615b318a",
    ]
  `);
});

test('care pays: the simulated players rank as the manual says', () => {
  const plans = seeds(40).map(planOf);
  const wins = (temper: PlayStyle) =>
    plans.filter((plan) => simulate(plan, temper).status === 'won').length / plans.length;
  const careful = wins(PLAY_STYLES.careful);
  expect(wins(PLAY_STYLES.dasher)).toBeLessThan(0.1);
  expect(wins(PLAY_STYLES['no walls'])).toBeLessThan(careful / 2);
  expect(careful).toBeGreaterThanOrEqual(0.5);
  expect(careful).toBeLessThanOrEqual(0.75);
});
