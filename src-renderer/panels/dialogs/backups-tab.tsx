import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { useJob } from '#renderer/widgets/use-job';
import type { BackupRow } from '#shared/ipc/records';
import { formatDate } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { useApp } from '../app-context';

/** Restores any backup. It opens by itself, with the latest on offer, after a damaged database was set aside. */
export function BackupsTab(): VNode {
  const { client, director, notices, outbox, panels, store } = useApp();
  const { value: backups, error } = useJob(() => client.call('store.backups', {}), []);
  const restore = async (backup?: string): Promise<void> => {
    // Save first, since the data that is replaced goes into a backup too.
    await director.save();
    if (!(await outbox.writeNow('store.restoreBackup', { backup }))) return;
    outbox.close();
    location.reload();
  };
  const confirm = async ({ id, takenAt }: BackupRow): Promise<void> => {
    const question = t('backups.confirm', { date: formatDate(takenAt) });
    if (await notices.ask(question, t('backups.goAhead'), () => panels.dialog.value === 'backups')) await restore(id);
  };
  return (
    <>
      {store.problem && store.backupFrom && (
        <>
          <p class="selectable">{UserError.fromFault(store.problem).message}</p>
          <p>{t('recovery.offer', { date: formatDate(store.backupFrom) })}</p>
          <div class="row">
            <Button label={t('recovery.restore')} kind="primary" onClick={() => restore()} />
            <Button label={t('recovery.decline')} kind="outlined" onClick={() => panels.closeDialog()} />
          </div>
        </>
      )}
      <p class="muted">{error?.message ?? t(backups?.length === 0 ? 'backups.none' : 'backups.about')}</p>
      <ul class="entries backups">
        {backups?.map((backup) => (
          <li key={backup.id}>
            <span>
              <strong>{formatDate(backup.takenAt)}</strong>
              <small>{t(`backups.reason.${backup.reason}`)}</small>
              <small>{t('backups.holds', { wins: backup.wins, games: backup.games, mazes: backup.mazes })}</small>
            </span>
            <Button label={t('backups.restore')} kind="outlined" onClick={() => confirm(backup)} />
          </li>
        ))}
      </ul>
    </>
  );
}
