import type { MadeMaze, MakeRequest } from '#shared/ipc/studio';
import { MAX_GAME_SIDE } from '#shared/maze/limits';
import { checkRecipe } from '../engine/making/check-recipe';
import { Workload } from '../engine/making/workload';
import { parseShareCode } from '../formats/share-code/share-code';
import type { HandlersOf } from './handlers';
import type { OpenMazes } from './open-mazes';
import type { PageJobs } from './page-jobs';

/** Checked here as well as in the worker, so that a refusal waits for no thread. */
export function make(jobs: PageJobs, { job, recipe, ...rest }: MakeRequest): Promise<MadeMaze> {
  checkRecipe(recipe, MAX_GAME_SIDE);
  return jobs.run(job, 'generate', { recipe, ...rest });
}

export function studioHandlers(jobs: PageJobs, mazes: OpenMazes): HandlersOf<'studio' | 'share'> {
  return {
    'studio.preview': (request) => make(jobs, request),
    'studio.weigh': ({ job, recipe, ...rest }) => {
      const checked = checkRecipe(recipe, MAX_GAME_SIDE);
      // Only a mask has a floor to lay, which is work for a thread.
      if (checked.mask === undefined) return new Workload(checked).slowness(rest.aim) ?? null;
      return jobs.run(job, 'weigh', { recipe: checked, ...rest });
    },
    'studio.explore': ({ job, maze, ...rest }) => jobs.run(job, 'explore', { maze: mazes.get(maze), ...rest }),
    'studio.analyse': ({ job, maze }) => jobs.run(job, 'analyse', mazes.get(maze)),
    'studio.heat': ({ job, maze, from }) => jobs.run(job, 'heat', { maze: mazes.get(maze), from }),
    'share.code': ({ job, maze }) => jobs.run(job, 'shareCode', mazes.get(maze)),
    'share.message': ({ job, maze }) => jobs.run(job, 'message', mazes.get(maze)),
    'share.read': ({ code }) => checkRecipe(parseShareCode(code), MAX_GAME_SIDE),
  };
}
