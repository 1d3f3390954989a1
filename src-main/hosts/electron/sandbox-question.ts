import { app, dialog } from 'electron';
import { t } from '#shared/text/translate';

/**
 * The AppImage's start script silently adds this switch wherever `unshare -Ur true` fails. An unpackaged app
 * gets it only from `play`, which says so in the terminal.
 */
export function lacksSandbox(): boolean {
  return app.isPackaged && app.commandLine.hasSwitch('no-sandbox');
}

/** Call it before loading any page. Enter and Esc both mean no. */
export async function agreesToNoSandbox(): Promise<boolean> {
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    title: t('host.title'),
    message: t('host.noSandbox.question'),
    detail: t('host.noSandbox.detail'),
    buttons: [t('cancel'), t('host.noSandbox.start')],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}
