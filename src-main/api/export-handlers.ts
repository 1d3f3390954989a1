import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { inLanguage } from '#shared/text/tables';
import { t } from '#shared/text/translate';
import { WRITERS } from '../convert/writers';
import { writeAtomically } from '../files/atomic-write';
import type { PageAccess } from '../modes/common/mode';
import { fileNameFor, safeFileName } from './file-name';
import type { HandlersOf } from './handlers';
import type { MazeFiles } from './maze-files';
import type { FileDialogs } from './page-host';
import type { PageJobs } from './page-jobs';
import type { StoredMazes } from './stored-mazes';

/** The file is made first, so that nobody picks a place for one that is then refused. */
export function delivererOf(dialogs: FileDialogs | undefined): PageAccess['deliver'] {
  return async (name, bytes, companion) => {
    if (!dialogs) return { name, bytes, companion };
    const path = await dialogs.askSavePath(name);
    if (!path) return null;
    await writeAtomically(path, [bytes]);
    const beside = companion && join(dirname(path), companion.name);
    // A tile set that is there already may hold the user's own art, so it is kept.
    if (beside && !existsSync(beside)) await writeAtomically(beside, [companion.bytes]);
    return { name: basename(path) };
  };
}

export function exportHandlers(
  jobs: PageJobs,
  mazes: StoredMazes,
  dialogs: FileDialogs | undefined,
  files: Pick<MazeFiles, 'drawRoute'>,
): HandlersOf<'export'> {
  const deliver = delivererOf(dialogs);
  return {
    'export.route': async ({ job, file, options }) => {
      const { name, bytes } = await files.drawRoute(job, file, options);
      return deliver(name, bytes);
    },
    'export.file': async ({ job, ...order }) => {
      const maze = await mazes.findForExport(order.maze);
      const { extensions, fileName } = WRITERS.get(order.format);
      const answer = order.options.solution ? `-${inLanguage(order.language, () => t('printing.answerFile'))}` : '';
      const named = { ...maze, name: order.challenge?.title ?? maze.name };
      const name = fileName ?? fileNameFor(named, answer + (extensions[0] ?? '.txt'));
      const { bytes, companion } = await jobs.run(job, 'export', { ...order, maze });
      return deliver(name, bytes, companion);
    },
    'export.gif': ({ title, bytes }) => deliver(safeFileName(title, '.gif'), bytes),
    'export.preview': async ({ job, ...order }) =>
      jobs.run(job, 'exportPreview', { ...order, maze: await mazes.findForExport(order.maze) }),
    'export.book': async ({ job, order }) =>
      deliver(safeFileName(order.title, '.pdf'), await jobs.run(job, 'book', order)),
    'export.cover': async ({ job, order }) => {
      const name = `${order.title}-${inLanguage(order.language, () => t('cover.file'))}`;
      return deliver(safeFileName(name, '.pdf'), await jobs.run(job, 'cover', order));
    },
    'export.coverPage': ({ job, order }) => jobs.run(job, 'coverPage', order),
    'export.bookOutline': ({ job, order }) => jobs.run(job, 'bookOutline', order),
    'export.bookPage': ({ job, ...wanted }) => jobs.run(job, 'bookPage', wanted),
    'export.bookPicture': ({ job, ...file }) => jobs.run(job, 'bookPicture', file),
    'export.bookArt': ({ job, ...file }) => jobs.run(job, 'bookArt', file),
  };
}
