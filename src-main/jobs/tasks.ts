import { routeDamage } from '../../src-shared/game/damage';
import { WalkPlanner } from '../../src-shared/game/walk-planner';
import type { FoundRoute, NamedBytes, OpenMaze, Reply, Standing } from '../../src-shared/ipc/contract';
import { type Cell, Hazard } from '../../src-shared/maze/grid';
import { MAX_GAME_SIDE } from '../../src-shared/maze/limits';
import { Maze, type MazeData } from '../../src-shared/maze/maze';
import type { Recipe } from '../../src-shared/maze/recipe';
import { readMaze, WRITERS } from '../formats/registry';
import { makeMaze } from '../making/make-maze';
import { FrameRecorder } from '../recording/frame-recorder';
import { SOLVERS } from '../solvers/registry';
import type { Problem, Solution } from '../solvers/solver';
import { idOf, type PackedMaze, unpackMaze } from '../store/maze-codec';
import { judge, parOf } from './judge';
import { problemOf } from './problem';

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
    const problem = problemIn(task);
    return describe(problem, SOLVERS.get(task.solver).solve(problem, { progress }));
  },

  hint(task: RouteTask, progress: Progress): FoundRoute | null {
    const problem = problemIn(task);
    const autopilot = SOLVERS.get('optimal');
    const wallFree = autopilot.solve({ ...problem, wallsPassable: false }, { progress });
    return describe(problem, wallFree ?? autopilot.solve(problem, { progress }));
  },

  walk(task: RouteTask & { to: Cell }): FoundRoute | null {
    const { grid, from } = problemIn(task);
    const walk = new WalkPlanner(grid, (cell) => grid.hazardAt(cell) === Hazard.Monster).plan(from, task.to);
    return walk ? { moves: walk.route.moves, damage: walk.knownDamage } : null;
  },

  unpack(maze: PackedMaze): MazeData {
    return unpackMaze(maze).data;
  },

  judge,
  par: parOf,
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

function identify({ data }: Maze): OpenMaze {
  return { id: idOf(data), data };
}

function problemIn({ maze, standing }: RouteTask): Problem {
  return problemOf(Maze.from(maze), standing);
}

function describe({ grid }: Problem, solution: Solution | undefined): FoundRoute | null {
  if (!solution) return null;
  const { route, approximate } = solution;
  return { moves: route.moves, damage: routeDamage(grid, route), approximate };
}
