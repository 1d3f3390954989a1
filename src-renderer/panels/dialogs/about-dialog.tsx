import type { VNode } from 'preact';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

export function AboutDialog(): VNode {
  const { client } = useApp();
  const { value: about } = useJob(async () => (await client.call('app.welcome', {})).about, []);
  return (
    <Dialog title={t('desktop.about.title')}>
      <p>{t('desktop.about.summary')}</p>
      {about && <p class="selectable">{t('desktop.about.version', { version: about.version })}</p>}
      <p class="muted">{t('desktop.about.licence')}</p>
      <p class="muted">{t('desktop.about.translations')}</p>
      {about?.logPath && (
        <p class="muted selectable" style={{ overflowWrap: 'anywhere' }}>
          {t('desktop.about.log', { path: about.logPath })}
        </p>
      )}
    </Dialog>
  );
}
