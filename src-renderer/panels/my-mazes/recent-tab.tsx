import { FileText, FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { PagedList } from '#renderer/widgets/paged-list.tsx';
import { usePages } from '#renderer/widgets/use-pages';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

export function RecentTab(): VNode {
  const { client, files, panels } = useApp();
  const pages = usePages(async () => ({ rows: await client.call('file.recent', {}), more: false }), null);
  const leaveFor = (opening: () => Promise<void>) => (): Promise<void> => {
    panels.closeDialog();
    return opening();
  };
  return (
    <>
      <PagedList pages={pages} empty={t('desktop.recent.none')}>
        {(rows) => (
          <div>
            {rows.map(({ id, name }) => (
              <button
                key={id}
                type="button"
                class="menu-item"
                title={name}
                onClick={leaveFor(() => files.openRecent(id))}
              >
                <FileText size={18} aria-hidden />
                <span class="one-line">{name}</span>
              </button>
            ))}
          </div>
        )}
      </PagedList>
      <div class="row">
        <Button icon={FolderOpen} label={t('command.open')} kind="primary" onClick={leaveFor(() => files.open())} />
        {client.host === 'browser' && <p class="muted">{t('desktop.recent.inBrowser')}</p>}
      </div>
    </>
  );
}
