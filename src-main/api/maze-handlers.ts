import { MAX_GAME_SIDE } from '../../src-shared/maze/limits';
import { checkRecipe } from '../making/check-recipe';
import type { HandlersOf } from './handlers';
import type { MazeFiles } from './maze-files';
import type { OpenMazes } from './open-mazes';
import type { PageJobs } from './page-jobs';

export function mazeHandlers(
  jobs: PageJobs,
  mazes: OpenMazes,
  files: MazeFiles,
): HandlersOf<'maze' | 'file' | 'route' | 'job'> {
  return {
    'job.cancel': ({ job }) => {
      jobs.cancel(job);
      return null;
    },
    'maze.generate': async ({ job, recipe, record }) => {
      const made = await jobs.run(job, 'generate', { recipe: checkRecipe(recipe, MAX_GAME_SIDE), record });
      mazes.add(made.maze);
      return made;
    },
    'maze.decode': ({ job, file }) => files.decode(job, file),
    'maze.encode': ({ maze }) => files.encode(maze),
    'file.takePending': ({ job }) => files.openPending(job),
    'file.open': ({ job }) => files.openChosen(job),
    'file.save': ({ maze, askForPath }) => files.save(maze, askForPath),
    'route.solve': ({ job, maze, ...rest }) => jobs.run(job, 'solve', { maze: mazes.get(maze), ...rest }),
    'route.hint': ({ job, maze, ...rest }) => jobs.run(job, 'hint', { maze: mazes.get(maze), ...rest }),
    'route.walk': ({ job, maze, ...rest }) => jobs.run(job, 'walk', { maze: mazes.get(maze), ...rest }),
  };
}
