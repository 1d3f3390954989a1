import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { JobSlot } from '#renderer/host/jobs';
import type { JobId } from '#shared/game/ids';
import type { BookRequest, Delivery } from '#shared/ipc/exchange';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { useApp } from '../app-context';

interface BookSaving {
  /** Why the book could not be made, for as long as the dialog shows the order that failed. */
  readonly error?: UserError;
  save(): Promise<void>;
}

type FileMaker = (job: JobId, isWanted: () => boolean) => Promise<Delivery | null>;

/** `files.deliver` with a job slot of its own, so that an export from one dialog does not cancel another's. */
export function useSaving(label: string, keepsDialog = false): (make: FileMaker) => Promise<void> {
  const { files, jobs } = useApp();
  const slot = useMemo(() => new JobSlot(jobs), [jobs]);
  return (make) => files.deliver(label, (job) => make(job, () => slot.holds(job)), slot, keepsDialog);
}

export function useBookSaving(channel: 'export.book' | 'export.cover'): BookSaving {
  const { book, client } = useApp();
  // A bound book is two files, so its dialog stays open for the other one.
  const saveFile = useSaving(t('work.printing'), book.order.bound);
  const [failure, setFailure] = useState<{ order: BookRequest; error: UserError }>();
  const isOpen = useRef(true);
  const noteClosing = (): void => {
    isOpen.current = false;
  };
  useEffect(() => noteClosing, []);

  const make: FileMaker = async (job, isWanted) => {
    setFailure(undefined);
    if (!(await book.picturesAreReady()) || !isWanted()) return null;
    book.keep();
    const { order } = book;
    try {
      return await client.call(channel, { job, order });
    } catch (error) {
      // Once the dialog is closed, only a notice can tell of the failure.
      if (!isOpen.current || !isWanted()) throw error;
      setFailure({ order, error: UserError.wrap(error) });
      return null;
    }
  };
  const isCurrent = failure?.order === book.order;
  return { error: isCurrent ? failure?.error : undefined, save: () => saveFile(make) };
}
