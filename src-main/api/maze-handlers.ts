import type { HandlersOf } from './handlers';
import type { MazeFiles } from './maze-files';
import type { OpenMazes } from './open-mazes';
import type { PageJobs } from './page-jobs';
import { make } from './studio-handlers';

export function mazeHandlers(
  jobs: PageJobs,
  mazes: OpenMazes,
  files: MazeFiles,
): HandlersOf<'maze' | 'file' | 'route' | 'job' | 'import'> {
  return {
    'job.cancel': ({ job }) => {
      jobs.cancel(job);
      return null;
    },
    'maze.generate': async (request) => {
      const made = await make(jobs, request);
      mazes.add(made.maze);
      return made;
    },
    'maze.hold': ({ maze }) => {
      mazes.hold(maze);
      return null;
    },
    'maze.decode': ({ job, file }) => files.decode(job, file),
    'import.reread': ({ job, file, options, hasCopy }) => files.reread(job, file, options, hasCopy),
    'maze.encode': ({ maze }) => files.encode(maze),
    'file.takePending': ({ job }) => files.openPending(job),
    'file.open': ({ job }) => files.openChosen(job),
    'file.recent': () => files.listRecent(),
    'file.openRecent': ({ job, id }) => files.openRecent(job, id),
    'file.save': ({ maze, askForPath }) => files.save(maze, askForPath),
    'route.solve': ({ job, maze, ...rest }) => jobs.run(job, 'solve', { maze: mazes.get(maze), ...rest }),
    'route.shortestWalk': ({ job, maze }) => jobs.run(job, 'shortestWalk', mazes.get(maze)),
    'route.hint': ({ job, maze, ...rest }) => jobs.run(job, 'hint', { maze: mazes.get(maze), ...rest }),
    'route.walk': ({ job, maze, ...rest }) => jobs.run(job, 'walk', { maze: mazes.get(maze), ...rest }),
  };
}
