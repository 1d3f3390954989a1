import { z } from 'zod';
import type { EditingContract } from '#shared/ipc/editing';
import { MAX_SEED_LENGTH } from '#shared/maze/limits';
import { draftFrom } from '../jobs/editor-tasks';
import type { SchemasFor } from '../modes/common/mode';
import { fromSentMaze, idOf } from '../store/maze-codec';
import { bytes, uint32s as cells, count, job, mazeId, player, word } from '../store/schemas';
import type { HandlersOf } from './handlers';
import type { MazeFiles } from './maze-files';
import type { OpenMazes } from './open-mazes';
import type { PageJobs } from './page-jobs';
import type { RecordServices } from './record-handlers';

const maze = z.strictObject({ head: z.string(), cells: bytes });

export const EDITOR_SCHEMAS: SchemasFor<EditingContract> = {
  'editor.judge': z.strictObject({ job, maze }),
  'editor.carve': z.strictObject({
    job,
    maze,
    generator: word,
    seed: z.string().max(MAX_SEED_LENGTH / 2),
    way: cells,
    area: cells.optional(),
  }),
  'editor.open': z.strictObject({ maze, after: mazeId.optional() }),
  'editor.noteHelp': z.strictObject({ player, maze: mazeId }),
  'draft.save': z.strictObject({ player, draft: z.strictObject({ maze, way: cells, isOpen: z.boolean() }).optional() }),
  'draft.load': z.strictObject({ player }),
  'draft.list': z.strictObject({ player }),
  'draft.choose': z.strictObject({ player, draft: count }),
};

export function editorHandlers(
  jobs: PageJobs,
  mazes: OpenMazes,
  files: MazeFiles,
  { store, queue }: RecordServices,
): HandlersOf<'editor'> {
  return {
    'editor.judge': ({ job, maze }) => jobs.run(job, 'verdict', fromSentMaze(maze)),
    'editor.carve': ({ job, maze, ...order }) => jobs.run(job, 'recarve', { maze: fromSentMaze(maze), ...order }),
    'editor.open': ({ maze, after }) => {
      const { data } = draftFrom(fromSentMaze(maze));
      const id = idOf(data);
      // The draft may equal the maze of the waiting game, which must keep its recipe.
      mazes.add({ id, data: mazes.has(id) ? { ...data, recipe: mazes.get(id).recipe } : data });
      files.moveSavePath(after, id);
      return id;
    },
    'editor.noteHelp': ({ player, maze }) =>
      queue.take(() => store.write(({ attempts, players }) => attempts.noteAssistance(maze, players.find(player).id))),
  };
}
