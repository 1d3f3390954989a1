import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, extname, resolve } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import type { FileDialogs } from '#main/api/page-host';
import { t } from '#shared/text/translate';
import { attempt } from '#shared/util/attempt';

const EXTENSION = 'maze';

function filterFor(extension: string): FileFilter {
  return { name: extension === EXTENSION ? t('host.mazeFiles') : extension.toUpperCase(), extensions: [extension] };
}

export class NativeDialogs implements FileDialogs {
  private lastFolder?: string;

  constructor(private readonly window: BrowserWindow) {}

  async askOpenPath(): Promise<string | undefined> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.folder,
      // Mazes are recognised by their content, so any file name is allowed.
      filters: [{ name: t('host.allFiles'), extensions: ['*'] }, filterFor(EXTENSION)],
      properties: ['openFile'],
    });
    return canceled ? undefined : this.remember(filePaths[0]);
  }

  async askSavePath(suggestion: string): Promise<string | undefined> {
    const extension = extname(suggestion).slice(1).toLowerCase() || EXTENSION;
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: resolve(this.folder, suggestion),
      filters: [filterFor(extension)],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return undefined;
    if (extname(filePath) !== '') return this.remember(filePath);
    // Linux dialogs add no extension, so we add it and must ask about overwriting ourselves.
    const path = `${filePath}.${extension}`;
    return !existsSync(path) || (await this.mayReplace(path)) ? this.remember(path) : undefined;
  }

  /** By default every dialog would open in Downloads. `getPath` throws if Documents is on a missing network drive. */
  private get folder(): string {
    return this.lastFolder ?? attempt(() => app.getPath('documents')) ?? homedir();
  }

  private remember(path: string): string {
    this.lastFolder = dirname(path);
    return path;
  }

  private async mayReplace(path: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'question',
      message: t('host.replaceQuestion', { name: basename(path) }),
      buttons: [t('cancel'), t('host.replace')],
      defaultId: 0,
      cancelId: 0,
    });
    return response === 1;
  }
}
