import { Images, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { pickFiles, readFile } from '#renderer/host/file-access';
import { JobSlot } from '#renderer/host/jobs';
import { Button } from '#renderer/widgets/button.tsx';
import { choicesOf, SelectField } from '#renderer/widgets/fields.tsx';
import type { JobId } from '#shared/game/ids';
import { ART_EXTENSIONS, artAmong, checkArtCount } from '#shared/print/art-files';
import { THEMES } from '#shared/print/book';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { useApp } from '../app-context';

/** One list chooses between the preset with a picture on every page and the themes for plain mazes. */
export function PicturesField(): VNode {
  const { book } = useApp();
  const { preset, theme, art } = book.order;
  return (
    <SelectField
      label={t('booklet.theme')}
      choices={[
        { id: 'pictures' as const, title: t('booklet.everyPage') },
        { id: '' as const, title: t(art ? 'booklet.onlyArt' : 'booklet.byAge') },
        ...choicesOf(THEMES, 'booklet.themes'),
      ]}
      value={preset ?? theme ?? ''}
      onChange={(id) =>
        book.change(
          id === 'pictures' ? { preset: id, theme: undefined } : { preset: undefined, theme: id || undefined },
        )
      }
    />
  );
}

/** Adds the user's own pictures, several at a time. If one cannot be read, none of them is added. */
export function ArtChoice(): VNode {
  const { book, client, jobs } = useApp();
  const reading = useMemo(() => new JobSlot(jobs), [jobs]);
  const [error, setError] = useState<UserError>();
  const readAll = async (job: JobId, chosen: readonly File[]): Promise<Uint8Array[]> => {
    const files = artAmong(chosen);
    if (files.length === 0) throw new UserError('depiction.notPicture', { name: chosen[0].name });
    checkArtCount(files.length + (book.order.art?.length ?? 0));
    const art: Uint8Array[] = [];
    for (const file of files)
      if (reading.holds(job)) art.push(await client.call('export.bookArt', { job, ...(await readFile(file)) }));
    return art;
  };
  const load = async (files: readonly File[]): Promise<boolean> => {
    setError(undefined);
    const added = await reading.run(t('booklet.readingArt'), (job) =>
      readAll(job, files).catch((cause: unknown) => {
        if (reading.holds(job)) setError(UserError.wrap(cause));
        return undefined;
      }),
    );
    if (added) book.change({ art: [...(book.order.art ?? []), ...added] });
    return added !== undefined;
  };
  const choose = async (): Promise<void> => {
    const files = await pickFiles(ART_EXTENSIONS.join(','));
    if (files.length > 0) book.waitForPicture(load(files));
  };
  const count = book.order.art?.length ?? 0;
  return (
    <div class="whole-row stack">
      <div class="row">
        <Button icon={Images} label={t('booklet.addArt')} kind="outlined" disabled={reading.isBusy} onClick={choose} />
        {count > 0 && (
          <Button
            icon={X}
            label={t('booklet.removeArt', { amount: count })}
            kind="outlined"
            onClick={() => book.change({ art: undefined })}
          />
        )}
      </div>
      {error && (
        <p class="caution" role="alert">
          {error.message}
        </p>
      )}
    </div>
  );
}
