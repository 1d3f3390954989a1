import { ImagePlus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { pickFile, readFile } from '#renderer/host/file-access';
import { JobSlot } from '#renderer/host/jobs';
import { Button } from '#renderer/widgets/button.tsx';
import { sizeOfSummary } from '#renderer/widgets/describe';
import { CheckField, TextField } from '#renderer/widgets/fields.tsx';
import { PagedList } from '#renderer/widgets/paged-list.tsx';
import { type Pages, usePages } from '#renderer/widgets/use-pages';
import type { MazeId } from '#shared/game/ids';
import type { LibraryRow } from '#shared/ipc/records';
import { MAX_PHRASE_LENGTH } from '#shared/maze/phrase';
import { Arrangement } from '#shared/print/arrangement';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { useApp } from '../app-context';
import { ArtChoice } from './book-art';
import { BitmapView } from './page-view';

/* The fields for the user's own word, pictures and mazes. */

export function OwnFields(): VNode {
  const { book } = useApp();
  return (
    <>
      <div class="whole-row">
        <TextField label={t('booklet.word')} maxLength={MAX_PHRASE_LENGTH} {...book.field('text', '')} />
      </div>
      <ArtChoice />
      <PictureChoice end="startPicture" />
      <PictureChoice end="finishPicture" />
    </>
  );
}

function PictureChoice({ end }: { end: 'startPicture' | 'finishPicture' }): VNode {
  const { book, client, jobs } = useApp();
  const reading = useMemo(() => new JobSlot(jobs), [jobs]);
  const [error, setError] = useState<UserError>();
  const load = async (file: File): Promise<boolean> => {
    setError(undefined);
    const bitmap = await reading.run(undefined, async (job) => {
      try {
        return await client.call('export.bookPicture', { job, ...(await readFile(file)) });
      } catch (cause) {
        if (reading.holds(job)) setError(UserError.wrap(cause));
        return undefined;
      }
    });
    if (bitmap) book.change({ [end]: bitmap });
    return bitmap !== undefined;
  };
  const choose = async (): Promise<void> => {
    const file = await pickFile('image/png,image/jpeg');
    if (file) book.waitForPicture(load(file));
  };
  const remove = (): void => book.change({ [end]: undefined });
  const bitmap = book.order[end];
  if (!bitmap) {
    return (
      <div class="stack">
        <Button icon={ImagePlus} label={t(`booklet.${end}`)} kind="outlined" onClick={choose} />
        {error && (
          <p class="caution" role="alert">
            {error.message}
          </p>
        )}
      </div>
    );
  }
  return (
    <div class="row own-picture">
      <BitmapView bitmap={bitmap} />
      <Button icon={X} label={t('booklet.removePicture')} kind="outlined" onClick={remove} />
    </div>
  );
}

export function useLibrary(): Pages<LibraryRow> {
  const { client } = useApp();
  return usePages(
    (offset) => client.call('library.list', { search: '', order: 'newest', favouritesOnly: false, offset }),
    '',
  );
}

export function titleOfRow(row: LibraryRow): string {
  return row.name || `${t('hud.ownMaze')} · ${sizeOfSummary(row)}`;
}

/** Mazes from the library go into the book in the order in which they are ticked. */
export function LibraryChoice(): VNode {
  const { book, client, notices } = useApp();
  const pages = useLibrary();
  const { keys } = new Arrangement(book.order);
  const tick = async (id: MazeId, wanted: boolean): Promise<void> => {
    const added = wanted ? [await client.call('book.copyMaze', { maze: id })] : [];
    const others = book.order.include?.filter((maze) => maze.id !== id) ?? [];
    book.change({ include: [...others, ...added], changes: new Arrangement(book.order).forget(id) });
  };
  return (
    <fieldset class="field whole-row book-library">
      <legend>{t('booklet.library')}</legend>
      <PagedList pages={pages} empty={t('booklet.emptyLibrary')}>
        {(rows) =>
          rows.map((row) => (
            <CheckField
              key={row.id}
              label={titleOfRow(row)}
              value={keys.includes(row.id)}
              onChange={(wanted) => tick(row.id, wanted).catch((error) => notices.report(error))}
            />
          ))
        }
      </PagedList>
    </fieldset>
  );
}
