import { createHash } from 'node:crypto';
import { routeDamage } from '../../src-shared/game/damage';
import { WalkPlanner } from '../../src-shared/game/walk-planner';
import type { FoundRoute, NamedBytes, OpenMaze, Reply, Standing } from '../../src-shared/ipc/contract';
import { type Cell, HAZARD_BITS, Hazard } from '../../src-shared/maze/grid';
import { MAX_GAME_SIDE } from '../../src-shared/maze/limits';
import { Maze, type MazeData } from '../../src-shared/maze/maze';
import type { Recipe } from '../../src-shared/maze/recipe';
import { UserError } from '../../src-shared/text/user-error';
import { readMaze, WRITERS } from '../formats/registry';
import { makeMaze } from '../making/make-maze';
import { FrameRecorder } from '../recording/frame-recorder';
import { SOLVERS } from '../solvers/registry';
import type { Problem, Solution } from '../solvers/solver';

type Progress = (fraction: number) => void;

interface RouteTask {
  readonly maze: MazeData;
  readonly standing: Standing;
}

/** The work that is too heavy for the thread that serves the window. Each input is the worker's own copy. */
export const TASKS = {
  generate({ recipe, record }: { recipe: Recipe; record: boolean }, progress: Progress): Reply<'maze.generate'> {
    const recorder = record ? new FrameRecorder() : undefined;
    const maze = identify(makeMaze(recipe, { recorder, progress }));
    return { maze, recording: recorder?.finish() };
  },

  decode({ name, bytes }: NamedBytes): OpenMaze {
    return identify(readMaze(bytes, { name, maxSide: MAX_GAME_SIDE }));
  },

  encode(maze: MazeData): Uint8Array {
    return new Uint8Array(Buffer.concat([...WRITERS.get('maze').write(Maze.from(maze))]));
  },

  solve(task: RouteTask & { solver: string }, progress: Progress): FoundRoute | null {
    const problem = problemOf(task);
    return describe(problem, SOLVERS.get(task.solver).solve(problem, { progress }));
  },

  hint(task: RouteTask, progress: Progress): FoundRoute | null {
    const problem = problemOf(task);
    const autopilot = SOLVERS.get('optimal');
    const wallFree = autopilot.solve({ ...problem, wallsPassable: false }, { progress });
    return describe(problem, wallFree ?? autopilot.solve(problem, { progress }));
  },

  walk(task: RouteTask & { to: Cell }): FoundRoute | null {
    const { grid, from } = problemOf(task);
    const walk = new WalkPlanner(grid, (cell) => grid.hazardAt(cell) === Hazard.Monster).plan(from, task.to);
    return walk ? { moves: walk.route.moves, damage: walk.knownDamage } : null;
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

/** Name and recipe are left out of the id: they do not change how a maze plays. */
function identify({ data }: Maze): OpenMaze {
  const ends = JSON.stringify([data.width, data.height, data.start, data.exits.toSorted((a, b) => a - b)]);
  return { id: createHash('sha256').update(ends).update(data.cells).digest('hex').slice(0, 32), data };
}

function problemOf({ maze, standing }: RouteTask): Problem {
  const { grid, exits } = Maze.from(maze);
  const { from, health, spent } = standing;
  if (![from, ...spent].every((cell) => grid.isFloor(cell))) throw new UserError('run.impossible');
  const adventure = standing.rules === 'adventure';
  if (!adventure || !standing.monsters) grid.clearBits(adventure ? Hazard.Monster : HAZARD_BITS);
  for (const cell of spent) grid.setHazard(cell, Hazard.None);
  return { grid, from, goals: exits, health, wallsPassable: adventure };
}

function describe({ grid }: Problem, solution: Solution | undefined): FoundRoute | null {
  if (!solution) return null;
  const { route, approximate } = solution;
  return { moves: route.moves, damage: routeDamage(grid, route), approximate };
}
