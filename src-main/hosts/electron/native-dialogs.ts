import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, extname, resolve } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import type { FileDialogs } from '#main/api/shell';
import { t } from '#shared/text/translate';

const EXTENSION = 'maze';

function filterFor(extension: string): FileFilter {
  return { name: extension === EXTENSION ? t('host.mazeFiles') : extension.toUpperCase(), extensions: [extension] };
}

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    // As when it lies on a network drive that is not there.
    return homedir();
  }
}

export class NativeDialogs implements FileDialogs {
  private lastFolder?: string;

  constructor(private readonly window: BrowserWindow) {}

  async askOpenPath(): Promise<string | undefined> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.folder,
      // Mazes are told by their content, and come under any name.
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
    // Linux dialogs add no extension, and so have not asked about the file that would be replaced.
    const path = `${filePath}.${extension}`;
    return !existsSync(path) || (await this.mayReplace(path)) ? this.remember(path) : undefined;
  }

  /** Left to itself, every dialog would open in Downloads. */
  private get folder(): string {
    return this.lastFolder ?? documentsFolder();
  }

  private remember(path: string): string {
    this.lastFolder = dirname(path);
    return path;
  }

  private async mayReplace(path: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'question',
      message: t('host.replaceQuestion', { name: basename(path) }),
      buttons: [t('host.cancel'), t('host.replace')],
      defaultId: 0,
      cancelId: 0,
    });
    return response === 1;
  }
}
