import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { download } from '#renderer/host/file-access';
import { JobSlot } from '#renderer/host/jobs';
import type { JobId, MazeId } from '#shared/ipc/contract';
import type { Delivery } from '#shared/ipc/exchange';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { useApp } from '../app-context';
import { draftOrder, inputsOf, picturesAreReady } from './book-draft';

interface BookSaving {
  /** Why the book could not be made, for as long as the dialog shows the order that failed. */
  readonly error?: UserError;
  save(): Promise<void>;
}

type FileMaker = (job: JobId, isWanted: () => boolean) => Promise<Delivery | null>;

/** Returns a function that has main make a file, downloads it unless main has saved it, and closes the dialog. */
export function useSaving(label: string): (make: FileMaker) => Promise<void> {
  const { jobs, notices, panels } = useApp();
  const slot = useMemo(() => new JobSlot(jobs), [jobs]);
  return async (make) => {
    const closeDialog = panels.closerOfDialog();
    const delivery = await slot.run(label, (job) => make(job, () => slot.holds(job)));
    if (!delivery) return;
    if (delivery.bytes) download(delivery.name, delivery.bytes);
    if (delivery.companion) download(delivery.companion.name, delivery.companion.bytes);
    closeDialog();
    notices.inform(t('notice.saved', { name: delivery.name }));
  };
}

export function useBookSaving(include: readonly MazeId[]): BookSaving {
  const { client } = useApp();
  const saveFile = useSaving(t('work.printing'));
  const [failure, setFailure] = useState<{ inputs: readonly unknown[]; error: UserError }>();
  const isOpen = useRef(true);
  const noteClosing = (): void => {
    isOpen.current = false;
  };
  useEffect(() => noteClosing, []);

  const make: FileMaker = async (job, isWanted) => {
    setFailure(undefined);
    if (!(await picturesAreReady()) || !isWanted()) return null;
    const order = draftOrder(include);
    try {
      return await client.call('export.book', { job, order });
    } catch (error) {
      // Once the dialog is closed, only a notice can tell of the failure.
      if (!isOpen.current || !isWanted()) throw error;
      setFailure({ inputs: inputsOf(order), error: UserError.wrap(error) });
      return null;
    }
  };
  const isCurrent = inputsOf(draftOrder(include)).every((input, at) => input === failure?.inputs[at]);
  return { error: isCurrent ? failure?.error : undefined, save: () => saveFile(make) };
}
