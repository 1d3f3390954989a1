import type { VNode } from 'preact';
import { formatDate } from '../../../src-shared/text/format';
import { t } from '../../../src-shared/text/translate';
import { UserError } from '../../../src-shared/text/user-error';
import { useApp } from '../app-context';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';

/** Offers the latest backup after a damaged database was set aside. */
export function RecoveryDialog(): VNode {
  const { client, notices, panels, store } = useApp();
  const restore = (): Promise<void> =>
    client.call('store.restoreBackup', {}).then(
      () => location.reload(),
      (error: unknown) => notices.report(error),
    );
  return (
    <Dialog title={t('recovery.title')}>
      <p class="selectable">{store.problem && UserError.fromFault(store.problem).message}</p>
      <p>{t('recovery.offer', { date: formatDate(store.backupFrom ?? 0) })}</p>
      <div class="row">
        <Button label={t('recovery.restore')} kind="primary" onClick={restore} />
        <Button label={t('recovery.decline')} kind="outlined" onClick={() => panels.closeDialog()} />
      </div>
    </Dialog>
  );
}
