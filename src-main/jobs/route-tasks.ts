import { COST, COST_UNIT, routeDamage } from '#shared/game/rules';
import type { Standing } from '#shared/game/run';
import { damageOf, stepsAlong } from '#shared/game/step';
import { type DamageOf, damageAmongPieces, WalkPlanner } from '#shared/game/walk-planner';
import { type Cell, Hazard } from '#shared/grid/grid';
import type { Exploration, FoundRoute } from '#shared/ipc/algorithms';
import { Maze, type MazeData } from '#shared/maze/maze';
import { FrameRecorder } from '../engine/recording/frame-recorder';
import type { Progress } from '../engine/recording/observers';
import { problemOf } from '../engine/search/problem';
import { type Problem, type Solution, tollOf } from '../engine/search/solver';
import { explore } from '../engine/solvers/explore';
import { SOLVERS } from '../engine/solvers/registry';

interface RouteTask {
  readonly maze: MazeData;
  readonly standing: Standing;
}

export const ROUTE_TASKS = {
  solve(task: RouteTask & { solver: string }, progress: Progress): FoundRoute | null {
    const problem = problemIn(task);
    return foundRouteOf(problem, SOLVERS.get(task.solver).solve(problem, { progress }));
  },

  explore(task: RouteTask & { solver: string; record: boolean }, progress: Progress): Exploration {
    const problem = problemIn(task);
    const recorder = task.record ? new FrameRecorder({ trace: 'steps' }) : undefined;
    const solver = SOLVERS.get(task.solver);
    const { solution, visited, gaveUp } = explore(solver, problem, { recorder, progress });
    return {
      found: foundRouteOf(problem, solution),
      visited,
      gaveUp: gaveUp && !solver.mindsHealth,
      recording: recorder?.finish(),
    };
  },

  hint(task: RouteTask, progress: Progress): FoundRoute | null {
    const problem = problemIn(task);
    const autopilot = SOLVERS.get('optimal');
    const wallFree =
      survivableShortestWalk(problem) ?? autopilot.solve({ ...problem, wallsPassable: false }, { progress });
    return foundRouteOf(problem, wallFree ?? autopilot.solve(problem, { progress }));
  },

  walk(task: RouteTask & { to: Cell }): FoundRoute | null {
    const { grid, from, amongPieces } = problemIn(task);
    const damageOf: DamageOf = amongPieces?.conditions.maze.pieces.interact
      ? damageAmongPieces({ ...amongPieces.conditions, hidesTraps: true }, amongPieces.position)
      : (cell) => (grid.hazardAt(cell) === Hazard.Monster ? COST.monster : 0);
    const walk = new WalkPlanner(grid, damageOf).plan(from, task.to);
    return walk ? { moves: walk.route.moves, damage: walk.knownDamage } : null;
  },
};

function problemIn({ maze, standing }: RouteTask): Problem {
  return problemOf(Maze.from(maze), standing);
}

/** A shortcut for hints: the shortest walk can usually be survived, and finding it takes only one search. */
function survivableShortestWalk({ grid, from, goals, health, amongPieces }: Problem): Solution | undefined {
  if (goals.length > 1 || amongPieces) return undefined;
  const walk = new WalkPlanner(grid, (cell) => (grid.hazardAt(cell) === Hazard.None ? 0 : COST_UNIT)).plan(
    from,
    goals[0],
  );
  return walk && routeDamage(grid, walk.route) < health ? walk : undefined;
}

function foundRouteOf(problem: Problem, solution: Solution | undefined): FoundRoute | null {
  if (!solution) return null;
  const { route, approximate, toll } = solution;
  const among = problem.amongPieces;
  if (!toll && among?.conditions.maze.pieces.interact) {
    // The solver has seen only the walls, so its route is played to find what the pieces do to it.
    const steps = stepsAlong(among.conditions, among.position, route.moves);
    const survives = steps.at(-1)?.after.health !== 0;
    return { moves: route.moves, damage: damageOf(steps), survives, isBlocked: survives && steps.length < route.steps };
  }
  return { moves: route.moves, damage: tollOf(problem, solution).damage, approximate, ...(toll && { survives: true }) };
}
