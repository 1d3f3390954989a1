import type { MadeMaze, MakeRequest } from '#shared/ipc/algorithms';
import { MAX_GAME_SIDE } from '#shared/maze/limits';
import { traceRun } from '../engine/learning/trace-run';
import { checkRecipe } from '../engine/making/check-recipe';
import { Workload } from '../engine/making/workload';
import { parseShareCode } from '../formats/share-code/share-code';
import type { HandlersOf } from './handlers';
import type { MazeFiles } from './maze-files';
import type { OpenMazes } from './open-mazes';
import type { PageJobs } from './page-jobs';

export function mazeHandlers(
  jobs: PageJobs,
  mazes: OpenMazes,
  files: MazeFiles,
): HandlersOf<'maze' | 'file' | 'route' | 'job' | 'import' | 'share'> {
  return {
    'job.cancel': ({ job }) => jobs.cancel(job),
    'maze.generate': async (request) => {
      const made = await make(jobs, request);
      mazes.add(made.maze);
      return made;
    },
    'maze.preview': (request) => make(jobs, request),
    'maze.trace': traceRun,
    'maze.estimate': ({ job, recipe, ...rest }) => {
      const checked = checkRecipe(recipe, MAX_GAME_SIDE);
      // Only a mask makes the estimate slow enough to need a worker.
      if (checked.mask === undefined) return new Workload(checked).slowness(rest.aim) ?? null;
      return jobs.run(job, 'weigh', { recipe: checked, ...rest });
    },
    'maze.hold': ({ maze }) => mazes.hold(maze),
    'maze.analyse': ({ job, maze }) => jobs.run(job, 'analyse', mazes.get(maze)),
    'maze.compare': ({ job, ...order }) => jobs.run(job, 'compare', order),
    'maze.heatMap': ({ job, maze, from }) => jobs.run(job, 'heat', { maze: mazes.get(maze), from }),
    'maze.decode': ({ job, file }) => files.decode(job, file),
    'import.reread': ({ job, file, options, hasCopy }) => files.reread(job, file, options, hasCopy),
    'maze.encode': ({ maze }) => files.encode(maze),
    'share.code': ({ job, maze }) => jobs.run(job, 'shareCode', mazes.get(maze)),
    'share.message': ({ job, maze }) => jobs.run(job, 'message', mazes.get(maze)),
    'share.read': ({ code }) => checkRecipe(parseShareCode(code), MAX_GAME_SIDE),
    'file.takePending': ({ job }) => files.openPending(job),
    'file.open': ({ job }) => files.openChosen(job),
    'file.recent': () => files.listRecent(),
    'file.openRecent': ({ job, id }) => files.openRecent(job, id),
    'file.save': ({ maze, askForPath }) => files.save(maze, askForPath),
    'route.solve': ({ job, maze, ...rest }) => jobs.run(job, 'solve', { maze: mazes.get(maze), ...rest }),
    'route.explore': ({ job, maze, ...rest }) => jobs.run(job, 'explore', { maze: mazes.get(maze), ...rest }),
    'route.shortestWalk': ({ job, maze }) => jobs.run(job, 'shortestWalk', mazes.get(maze)),
    'route.hint': ({ job, maze, ...rest }) => jobs.run(job, 'hint', { maze: mazes.get(maze), ...rest }),
    'route.walk': ({ job, maze, ...rest }) => jobs.run(job, 'walk', { maze: mazes.get(maze), ...rest }),
  };
}

/** Checked here as well as in the worker, so that a refusal waits for no thread. */
function make(jobs: PageJobs, { job, recipe, ...rest }: MakeRequest): Promise<MadeMaze> {
  checkRecipe(recipe, MAX_GAME_SIDE);
  return jobs.run(job, 'generate', { recipe, ...rest });
}
