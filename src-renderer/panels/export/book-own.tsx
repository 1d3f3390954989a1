import { ImagePlus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { pickFile, readFile } from '#renderer/host/file-access';
import { JobSlot } from '#renderer/host/jobs';
import { Button } from '#renderer/widgets/button.tsx';
import { sizeOfSummary } from '#renderer/widgets/describe';
import { CheckField, TextField } from '#renderer/widgets/fields.tsx';
import { PagedList } from '#renderer/widgets/paged-list.tsx';
import { usePages } from '#renderer/widgets/use-pages';
import type { MazeId } from '#shared/game/ids';
import type { BookRequest } from '#shared/ipc/exchange';
import { MAX_PHRASE_LENGTH } from '#shared/maze/phrase';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { useApp } from '../app-context';
import { changeBook, fieldFor, waitForPicture } from './book-form';
import { BitmapView } from './page-view';

/* The fields for the user's own word, pictures and mazes. */

export function OwnFields({ order }: { order: BookRequest }): VNode {
  return (
    <>
      <div class="whole-row">
        <TextField label={t('booklet.word')} maxLength={MAX_PHRASE_LENGTH} {...fieldFor(order, 'text', '')} />
      </div>
      <PictureChoice order={order} end="startPicture" />
      <PictureChoice order={order} end="finishPicture" />
    </>
  );
}

function PictureChoice({ order, end }: { order: BookRequest; end: 'startPicture' | 'finishPicture' }): VNode {
  const { client, jobs } = useApp();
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
    if (bitmap) changeBook({ [end]: bitmap });
    return bitmap !== undefined;
  };
  const choose = async (): Promise<void> => {
    const file = await pickFile('image/png,image/jpeg');
    if (file) waitForPicture(load(file));
  };
  const remove = (): void => changeBook({ [end]: undefined });
  const bitmap = order[end];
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

interface LibraryProps {
  readonly chosen: readonly MazeId[];
  readonly onChange: (update: (chosen: readonly MazeId[]) => readonly MazeId[]) => void;
}

/** Mazes from the library go into the book in the order in which they are ticked. */
export function LibraryChoice({ chosen, onChange }: LibraryProps): VNode {
  const { assistance, client, panels } = useApp();
  const pages = usePages(
    (offset) => client.call('library.list', { search: '', order: 'newest', favouritesOnly: false, offset }),
    '',
  );
  const tick = (id: MazeId, wanted: boolean): void => {
    const apply = (): void => onChange((ids) => [...ids.filter((other) => other !== id), ...(wanted ? [id] : [])]);
    // The book shows the maze's answer and traps, which counts as help if that maze is being played.
    if (wanted) void assistance.permit('solution', id, apply, () => panels.dialog.value === 'book');
    else apply();
  };
  return (
    <fieldset class="field whole-row book-library">
      <legend>{t('booklet.library')}</legend>
      <PagedList pages={pages} empty={t('booklet.emptyLibrary')}>
        {(rows) =>
          rows.map((row) => (
            <CheckField
              key={row.id}
              label={row.name || `${t('hud.ownMaze')} · ${sizeOfSummary(row)}`}
              value={chosen.includes(row.id)}
              onChange={(wanted) => tick(row.id, wanted)}
            />
          ))
        }
      </PagedList>
    </fieldset>
  );
}
