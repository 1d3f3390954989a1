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

export function useBookSaving(include: readonly MazeId[]): BookSaving {
  const { client, jobs, notices, panels } = useApp();
  const slot = useMemo(() => new JobSlot(jobs), [jobs]);
  const [failure, setFailure] = useState<{ inputs: readonly unknown[]; error: UserError }>();
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );

  const make = async (job: JobId): Promise<Delivery | null> => {
    if (!(await picturesAreReady()) || !slot.holds(job)) return null;
    const order = draftOrder(include);
    try {
      return await client.call('export.book', { job, order });
    } catch (error) {
      // Once the dialog is closed, only a notice can tell of the failure.
      if (!isOpen.current || !slot.holds(job)) throw error;
      setFailure({ inputs: inputsOf(order), error: UserError.wrap(error) });
      return null;
    }
  };
  const save = async (): Promise<void> => {
    const closeDialog = panels.closerOfDialog();
    setFailure(undefined);
    const delivery = await slot.run(t('work.printing'), make);
    if (!delivery) return;
    if (delivery.bytes) download(delivery.name, delivery.bytes);
    closeDialog();
    notices.inform(t('notice.saved', { name: delivery.name }));
  };
  const isCurrent = inputsOf(draftOrder(include)).every((input, at) => input === failure?.inputs[at]);
  return { error: isCurrent ? failure?.error : undefined, save };
}
