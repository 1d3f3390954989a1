import { describe, expect, test } from 'vitest';
import { analyse } from '#main/engine/analysis/analyse';
import { heatMap } from '#main/engine/analysis/heat-map';
import { GENERATORS } from '#main/engine/generators/registry';
import { farthestEnds } from '#main/engine/making/ends';
import { makeMaze } from '#main/engine/making/make-maze';
import { SOLVERS } from '#main/engine/solvers/registry';
import { Mover, RunEvent } from '#shared/game/event-log';
import { Run } from '#shared/game/run';
import { WalkPlanner } from '#shared/game/walk-planner';
import { countDirections, Hazard, isCrossing, Side } from '#shared/grid/grid';
import { floorOf, KINDS, recipeOf } from '#tests/support/grids';
import { bruteForce, follow, openNeighbours, problemOf, shortestWalks } from '#tests/support/reference';

const SHORTEST = ['bfs', 'a-star', 'bidirectional', 'dead-end-filling'];
const HAZARDS = { monsters: 9, traps: 9, weakWallPercent: 30 };

const waysOf = (grid) => floorOf(grid).map((cell) => openNeighbours(grid, cell).length);
const passagesOf = (grid) => waysOf(grid).reduce((sum, ways) => sum + ways) / 2;
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

test('eight generators take any grid, and the others say that they need squares', () => {
  const general = GENERATORS.entries.filter(({ needsSquares }) => !needsSquares).map(({ id }) => id);
  expect(general.join(' ')).toBe('backtracker main-path kruskal prim wilson aldous-broder hunt-and-kill growing-tree');
  expect(() => makeMaze(recipeOf('hex', 5, 5, { generator: 'eller' }))).toThrow(
    `needs square cells. These work on any grid: ${general.join(', ')}`,
  );
});

describe.each(Object.keys(KINDS))('%s', (kind) => {
  const plain = (seed: number) => makeMaze(recipeOf(kind, 8, 7, { generator: 'kruskal', seed: String(seed) }));
  /** With loops, weak walls, monsters and traps. */
  const perilous = (seed: number) =>
    makeMaze(recipeOf(kind, 8, 7, { seed: String(seed), loops: (seed % 3) * 50, hazards: HAZARDS }));

  test.each(SOLVERS.entries)('$id solves it', (solver) => {
    for (const seed of seeds(6)) {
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
    for (const seed of seeds(30)) {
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
    // A triangle in a corner can have one neighbour, and no wall to open.
    const canLoop = floorOf(grid).filter((cell) => countDirections(grid.emptied().passages(cell)) > 1);
    if (seed === 2)
      expect(
        canLoop.map((cell) => openNeighbours(grid, cell).length),
        'with 100% loops',
      ).not.toContain(1);

    const reach = (from) => Math.max(...[...shortestWalks(grid, from).values()].map(({ steps }) => steps));
    const farthest = reach(start);
    const bandOf = (cell) => (walks.has(cell) ? 1 + Math.floor((63 * walks.get(cell).steps) / farthest) : 0);
    expect(heatMap(grid, start)).toEqual({ farthest, bands: new Uint8Array(grid.size).map((_, cell) => bandOf(cell)) });

    const ends = farthestEnds(grid, start);
    // An end that would lie in a crossing is moved by a step.
    const spans = floorOf(grid).flatMap((from) =>
      [...shortestWalks(grid, from)].map(([to, { steps }]) => ({ from, to, steps })),
    );
    const most = Math.max(...spans.map(({ steps }) => steps));
    const moved = Math.max(
      ...spans
        .filter(({ steps }) => steps === most)
        .map(({ from, to }) => +isCrossing(grid, from) + +isCrossing(grid, to)),
    );
    expect(most - shortestWalks(grid, ends.start).get(ends.exit).steps).toBeLessThanOrEqual(moved);
  });

  test.each(seeds(2))('it is played in fog, undone, won and replayed, seed %i', (seed) => {
    const maze = perilous(seed);
    const { grid, start, exits } = maze;
    const run = new Run(maze, 'adventure');
    const atStart = run.standing;
    let time = 0;
    run.signal(RunEvent.FogFromStart, time);
    expect(run.sight.covers(exits[0])).toBe(true);
    expect(WalkPlanner.for(run).plan(start, exits[0])).toBeUndefined();

    const clicked = [...shortestWalks(grid, start)].find(([, { steps }]) => steps === 2)[0];
    for (const way of WalkPlanner.for(run).plan(start, clicked).route.moves) run.step(way, Mover.Mouse, ++time);
    expect([run.cell, run.steps, run.control]).toEqual([clicked, 2, 'mouse']);
    while (run.canUndo) run.signal(RunEvent.Undo, ++time);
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
});
