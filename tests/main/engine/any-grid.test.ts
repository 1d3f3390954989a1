// Hexagons share nothing with the square grid, so code that does square arithmetic fails here.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../../src-main/engine/analysis/analyse';
import { heatMap } from '../../../src-main/engine/analysis/heat-map';
import { GENERATORS } from '../../../src-main/engine/generators/registry';
import { cornersOf, farthestEnds } from '../../../src-main/engine/making/ends';
import { HazardScatter, weakenWalls } from '../../../src-main/engine/making/hazards';
import { openLoops } from '../../../src-main/engine/making/loops';
import { Random } from '../../../src-main/engine/random/random';
import { SOLVERS } from '../../../src-main/engine/solvers/registry';
import { Mover, Signal } from '../../../src-shared/game/event-log';
import { Run } from '../../../src-shared/game/run';
import { WalkPlanner } from '../../../src-shared/game/walk-planner';
import { Hazard, Side } from '../../../src-shared/grid/grid';
import { Pieces } from '../../../src-shared/maze/pieces';
import { HexGrid } from '../../support/hex-grid';
import { recipes } from '../../support/recipes';
import { bruteForce, follow, openNeighbours, problemOf, shortestWalks } from '../../support/reference';

const GENERAL = GENERATORS.entries.filter(({ needsSquares }) => !needsSquares);
const SHORTEST = ['bfs', 'a-star', 'bidirectional', 'dead-end-filling'];

function mazeOf(grid, start, exit) {
  return { grid, start, exits: [exit], pieces: Pieces.NONE, isExit: (cell) => cell === exit };
}

/** Where there is room, a solid cell stands in the middle. */
function carve({ generator, width, height, seed, options }, recorder = undefined) {
  const grid = new HexGrid(width, height);
  if (Math.min(width, height) > 4) grid.makeSolid(grid.at(2, 2));
  const { start, exit } = cornersOf(grid);
  const chosen = GENERATORS.get(generator).carve({ grid, options, recorder, random: new Random(seed, 'carving') });
  return mazeOf(grid, start, chosen ?? exit);
}

function plain(seed: number, generator = 'kruskal', width = 8, height = 7) {
  return carve({ generator, width, height, seed: String(seed), options: {} });
}

/** With loops, weak walls, monsters and traps. */
function perilous(seed: number) {
  const maze = plain(seed, 'backtracker');
  const random = new Random(String(seed), 'hazards');
  openLoops(maze.grid, (seed % 3) * 50, random);
  weakenWalls(maze.grid, 30, random);
  new HazardScatter(maze.grid, maze.start, maze.exits[0], random).scatter({
    monsters: 9,
    traps: 9,
    weakWallPercent: 30,
  });
  return maze;
}

const floorOf = (grid) => grid.all.filter((cell) => !grid.isSolid(cell));
const waysOf = (grid) => floorOf(grid).map((cell) => openNeighbours(grid, cell).length);
const passagesOf = (grid) => waysOf(grid).reduce((sum, ways) => sum + ways) / 2;
const wallsOf = (grid) => grid.all.map((cell) => grid.passages(cell)).join();
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

test('eight generators take any grid', () => {
  expect(GENERAL.map(({ id }) => id).join(' ')).toBe(
    'backtracker main-path kruskal prim wilson aldous-broder hunt-and-kill growing-tree',
  );
});

describe.each(GENERAL)('$id on hexagons', (generator) => {
  test('carves a spanning tree or, if it may loop, joins every cell', async () => {
    for (const recipe of await fc.sample(recipes(generator, 9), { seed: 2, numRuns: 25 })) {
      const { grid, start, exits } = carve(recipe);
      const floor = floorOf(grid);
      expect([...shortestWalks(grid, start).keys()].sort((a, b) => a - b)).toEqual(floor);
      expect(floor.slice(1)).toContain(exits[0]);
      if (generator.id !== 'main-path') expect(passagesOf(grid)).toBe(floor.length - 1);
    }
  });

  test('tells a recorder of every side that it changes', async () => {
    for (const recipe of await fc.sample(recipes(generator, 6), { seed: 3, numRuns: 6 })) {
      const shown = new HexGrid(recipe.width, recipe.height);
      let source = shown;
      const begin = (grid) => {
        source = grid;
      };
      const side = (cell, way) => shown.setSide(cell, way, source.side(cell, way));
      carve(recipe, { begin, side, mark() {}, step() {} });
      expect(wallsOf(shown)).toBe(wallsOf(carve(recipe).grid));
    }
  });
});

// Four hexagons have five walls between them, and by Kirchhoff's theorem eight spanning trees.
test.each(['wilson', 'aldous-broder'])('%s draws every tree of hexagons evenly', (generator) => {
  const trees = Map.groupBy(seeds(16_000), (seed) => wallsOf(plain(seed, generator, 2, 2).grid));
  const chiSquare = [...trees.values()].reduce((sum, { length }) => sum + (length - 2000) ** 2 / 2000, 0);
  expect(trees.size).toBe(8);
  expect(chiSquare, 'passed by chance once in a thousand times').toBeLessThan(24.3);
});

test.each(SOLVERS.entries)('$id solves hexagons', (solver) => {
  for (const seed of seeds(12)) {
    // A hand on the wall is sure to arrive only where there are no loops.
    const maze = solver.mayGiveUp || seed < 3 ? plain(seed) : perilous(seed);
    const { route } = solver.solve(problemOf(maze, { wallsPassable: false }));
    const { end, walls, steps } = follow(maze.grid, maze.start, route.moves);
    expect({ end, walls }).toEqual({ end: maze.exits[0], walls: 0 });
    if (SHORTEST.includes(solver.id)) expect(steps).toBe(shortestWalks(maze.grid, maze.start).get(end).steps);
  }
});

test('the autopilot equals brute force among hazards and weak walls', () => {
  const met = new Set();
  for (const seed of seeds(60)) {
    const problem = problemOf(perilous(seed), { health: 1 + ((seed * 17) % 100), wallsPassable: seed % 5 > 0 });
    const route = SOLVERS.get('optimal').solve(problem)?.route;
    const walked = route && follow(problem.grid, problem.from, route.moves);
    expect(walked && { steps: walked.steps, damage: walked.damage }).toEqual(bruteForce(problem));
    if (!route) met.add('no route');
    else expect(problem.goals).toContain(walked.end);
    route?.cellsOn(problem.grid).forEach((cell, step) => {
      met.add(`hazard ${problem.grid.hazardAt(cell)}`);
      if (step < route.steps) met.add(`side ${problem.grid.side(cell, route.moves[step])}`);
    });
  }
  // Each kind of case must occur, or the comparison says little.
  const kinds = [`side ${Side.Weak}`, `side ${Side.Strong}`, `hazard ${Hazard.Monster}`, `hazard ${Hazard.Trap}`];
  expect([...met]).toEqual(expect.arrayContaining([...kinds, 'no route']));
});

test.each(seeds(3))('figures, heat map and farthest ends match brute force, seed %i', (seed) => {
  const maze = perilous(seed);
  const { grid, start, exits } = maze;
  const ways = waysOf(grid);
  const walks = shortestWalks(grid, start);
  expect(analyse(maze)).toMatchObject({
    cells: ways.length,
    deadEnds: ways.filter((count) => count === 1).length,
    junctions: ways.filter((count) => count > 2).length,
    loops: passagesOf(grid) - ways.length + 1,
    solutionLength: walks.get(exits[0]).steps,
    difficulty: { score: expect.toSatisfy((score) => score > 0 && score <= 100) },
  });
  if (seed === 2) expect(ways, 'with 100% loops').not.toContain(1);

  const reach = (from) => Math.max(...[...shortestWalks(grid, from).values()].map(({ steps }) => steps));
  const farthest = reach(start);
  const bandOf = (cell) => (walks.has(cell) ? 1 + Math.floor((63 * walks.get(cell).steps) / farthest) : 0);
  expect(heatMap(grid, start)).toEqual({ farthest, bands: new Uint8Array(grid.size).map((_, cell) => bandOf(cell)) });

  const ends = farthestEnds(grid, start);
  expect(shortestWalks(grid, ends.start).get(ends.exit).steps).toBe(Math.max(...floorOf(grid).map(reach)));
});

test.each(seeds(4))('hexagons are played in fog, undone, won and replayed, seed %i', (seed) => {
  const maze = perilous(seed);
  const { grid, start, exits } = maze;
  const run = new Run(maze, 'adventure');
  const atStart = run.standing;
  let time = 0;
  run.signal(Signal.FogFromStart, time);
  expect(run.sight.covers(exits[0])).toBe(true);
  expect(WalkPlanner.for(run).plan(start, exits[0])).toBeUndefined();

  const clicked = [...shortestWalks(grid, start)].find(([, { steps }]) => steps === 2)[0];
  for (const way of WalkPlanner.for(run).plan(start, clicked).route.moves) run.step(way, Mover.Mouse, ++time);
  expect([run.cell, run.steps, run.control]).toEqual([clicked, 2, 'mouse']);
  while (run.canUndo) run.signal(Signal.Undo, ++time);
  expect(run.standing).toEqual(atStart);

  const best = bruteForce(problemOf(maze));
  for (const way of SOLVERS.get('optimal').solve(problemOf(maze)).route.moves) {
    expect(run.sight.covers(grid.neighbour(run.cell, way))).toBe(false);
    run.step(way, Mover.Keys, ++time);
  }
  expect(run.summary).toMatchObject({ status: 'won', steps: best.steps, health: 100 - best.damage, fog: 'unbroken' });

  const replayed = Run.replay(maze, 'adventure', run.log.since(0));
  expect([replayed.summary, replayed.standing]).toEqual([run.summary, run.standing]);
});
