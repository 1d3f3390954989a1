import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { simulate } from '../../../../scripts/expeditions/simulate';
import { TEMPERS, type Temper } from '../../../../scripts/expeditions/wanderer';
import { makeFloor, planOf } from '../../../../src-main/engine/expedition/expedition';
import { SOLVERS } from '../../../../src-main/engine/solvers/registry';
import { problemOf } from '../../../../src-main/jobs/problem';
import { Camp, Journey } from '../../../../src-shared/expedition/journey';
import { FLOORS } from '../../../../src-shared/expedition/plan';
import { Run } from '../../../../src-shared/game/run';
import { lettersOf } from '../../../../src-shared/grid/square/cardinals';
import { Maze } from '../../../../src-shared/maze/maze';
import { boardOf } from '../../../support/boards';
import { hasWon, play } from '../../../support/brute-force';
import { walk } from '../../../support/expeditions';

const seeds = (count: number) => Array.from({ length: count }, (_, at) => String(at + 1));
const floorsOf = (seed: string) => Array.from({ length: FLOORS }, (_, at) => makeFloor(seed, at + 1));

test('on 300 seeds, each floor’s route wins it unhurt and by torchlight', () => {
  for (const seed of seeds(300)) {
    const made = floorsOf(seed);
    const journey = new Journey({ seed, floors: made.map(({ floor }) => floor) });
    for (const { floor, route } of made) {
      const { run } = journey;
      const key = run.maze.grid.geometry.centre(run.maze.pieces.keys[0]);
      const isRumoured = Math.hypot(key.x - floor.rumour.x, key.y - floor.rumour.y) < floor.rumour.radius;
      walk(journey, route.moves).apply(Camp.Descend);
      expect([run.status, run.health, route.steps <= floor.torch, isRumoured], seed).toEqual(['won', 100, true, true]);
    }
    expect(journey.status).toBe('won');
  }
});

test('those routes also win with one point of health, by the tests’ own rules', () => {
  for (const { floor, route } of seeds(10).flatMap(floorsOf)) {
    const board = { ...boardOf(Maze.from(floor.maze)), health: 1 };
    expect(hasWon(board, play(board, lettersOf(route.moves)))).toBe(true);
  }
});

test('traps lie three steps apart or more, so that cracks tell them apart', () => {
  for (const { floor } of seeds(10).flatMap(floorsOf)) {
    const { traps } = boardOf(Maze.from(floor.maze));
    const gaps = traps.flatMap((a, at) => traps.slice(0, at).map((b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1])));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(3);
    expect(gaps).not.toEqual([]);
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
      "e5266eaa1a3242d9",
      "f938bb2a5a8c73e9",
      "9bbd98234a8cf418",
    ]
  `);
});

test('care pays: the simulated players rank as the manual says', () => {
  const plans = seeds(40).map(planOf);
  const wins = (temper: Temper) =>
    plans.filter((plan) => simulate(plan, temper).status === 'won').length / plans.length;
  const careful = wins(TEMPERS.careful);
  expect(wins(TEMPERS.dasher)).toBeLessThan(0.1);
  expect(wins(TEMPERS['no walls'])).toBeLessThan(careful / 2);
  expect(careful).toBeGreaterThanOrEqual(0.5);
  expect(careful).toBeLessThanOrEqual(0.75);
});
