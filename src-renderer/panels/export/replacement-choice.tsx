import { FolderOpen, Gamepad2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { openingOf, pickFile } from '#renderer/host/file-access';
import { JobSlot } from '#renderer/host/jobs';
import { Button } from '#renderer/widgets/button.tsx';
import { useEscape } from '#renderer/widgets/hooks';
import { PagedList } from '#renderer/widgets/paged-list.tsx';
import type { JobId, MazeId } from '#shared/game/ids';
import { Arrangement, type EntryKey } from '#shared/print/arrangement';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { useApp } from '../app-context';
import { TilePicture } from '../records/tile-picture';
import { titleOfRow, useLibrary } from './book-own';

interface ChoiceProps {
  readonly entry: EntryKey;
  readonly page: number;
  readonly onDone: () => void;
}

/** Offers the maze in play, a file and the library, in place of one maze of the open book. */
export function ReplacementChoice({ entry, page, onDone }: ChoiceProps): VNode {
  const { book, client, director, jobs } = useApp();
  const library = useLibrary();
  const slot = useMemo(() => new JobSlot(jobs), [jobs]);
  const ref = useRef<HTMLDivElement>(null);
  const [error, setError] = useState<UserError>();
  useEscape(onDone);
  useEffect(() => () => slot.cancel(), [slot]);
  useLayoutEffect(() => {
    ref.current?.querySelector<HTMLElement>('button:enabled')?.focus();
    return () => document.querySelector<HTMLElement>('.page-grid [aria-current=true]')?.focus();
  }, []);

  const replace = async (find: (job: JobId) => MazeId | Promise<MazeId>): Promise<void> => {
    setError(undefined);
    const maze = await slot.run(t('work.printing'), async (job) => {
      try {
        const copy = await client.call('book.copyMaze', { maze: await find(job) });
        // The page is made on trial, so that a maze that is too fine or has no way out never gets into the book.
        const order = { ...book.order, changes: new Arrangement(book.order).replace(entry, copy) };
        await client.call('export.bookPage', { job, order, page });
        return copy;
      } catch (cause) {
        if (slot.holds(job)) setError(UserError.wrap(cause));
        return undefined;
      }
    });
    if (!maze) return;
    book.change({ changes: new Arrangement(book.order).replace(entry, maze) });
    onDone();
  };
  const fromFile = async (): Promise<void> => {
    const file = await pickFile();
    if (!file) return;
    await replace(async (job) => {
      const reading = await openingOf(client, file)(job);
      if (!reading || reading.question) throw new UserError('book.unsettledFile', { name: file.name });
      return reading.id;
    });
  };
  const played = director.setup.value?.id;

  return (
    <div ref={ref} class="replacement-choice">
      <h3>{t('booklet.replaceWith')}</h3>
      {played && (
        <Button icon={Gamepad2} label={t('booklet.played')} kind="outlined" onClick={() => replace(() => played)} />
      )}
      <Button icon={FolderOpen} label={t('booklet.file')} kind="outlined" onClick={fromFile} />
      {error && (
        <p class="caution" role="alert">
          {error.message}
        </p>
      )}
      <PagedList pages={library} empty={t('booklet.emptyLibrary')}>
        {(rows) =>
          rows.map((row) => (
            <button key={row.id} type="button" class="button plain" onClick={() => replace(() => row.id)}>
              <TilePicture maze={row} />
              <span class="one-line">{titleOfRow(row)}</span>
            </button>
          ))
        }
      </PagedList>
      <Button label={t('cancel')} onClick={onDone} />
    </div>
  );
}
