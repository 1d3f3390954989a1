import { FileText, FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

export function RecentDialog(): VNode {
  const { client, files, panels } = useApp();
  const { value: recent, error } = useJob(() => client.call('file.recent', {}), []);
  const leaveFor = (opening: () => Promise<void>) => (): Promise<void> => {
    panels.closeDialog();
    return opening();
  };
  return (
    <Dialog title={t('desktop.recent.title')}>
      {error && <p role="alert">{error.message}</p>}
      {recent?.length === 0 && <p class="muted">{t('desktop.recent.none')}</p>}
      <div>
        {recent?.map(({ id, name }) => (
          <button key={id} type="button" class="menu-item" title={name} onClick={leaveFor(() => files.openRecent(id))}>
            <FileText size={18} aria-hidden />
            <span class="one-line">{name}</span>
          </button>
        ))}
      </div>
      {client.host === 'browser' && <p class="muted">{t('desktop.recent.inBrowser')}</p>}
      <div class="row">
        <Button icon={FolderOpen} label={t('command.open')} kind="outlined" onClick={leaveFor(() => files.open())} />
      </div>
    </Dialog>
  );
}
