import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { runChild, whenLauncherGone } from './launch/child.mjs';
import { prepareDataDir, runtimeDir } from './launch/folders';
import { locateGameFile } from './launch/game-file';
import { isNewEnough, obtainNode } from './launch/node-runtime.mjs';
import { tryElectron } from './try-electron';

export interface PlayOptions {
  readonly file?: string;
  /** Opens the file in the editor. */
  readonly edit?: boolean;
  readonly browser?: boolean;
  /** If false, only prints the address. Setting this to false, or giving `port`, selects the browser host. */
  readonly open?: boolean;
  readonly port?: number;
  readonly dataDir?: string;
}

async function rerunOnNewerNode(): Promise<number> {
  const folder = runtimeDir();
  const { version } = process;
  const announce = (): void => console.error(t('host.gettingNode', { version, folder }));
  const node = await obtainNode(folder, announce).catch(() => undefined);
  if (node === undefined) throw new UserError('host.oldNode', { version });
  return (await runChild(node, process.argv.slice(1))).status;
}

/** Runs the game until it ends, and resolves to the exit status. */
export async function play(options: PlayOptions): Promise<number> {
  whenLauncherGone(() => process.kill(process.pid, 'SIGTERM'));
  if (!isNewEnough(process.version)) return rerunOnNewerNode();

  const { browser = false, open = true, port, edit = false } = options;
  const dataDir = prepareDataDir(options.dataDir);
  const file = options.file === undefined ? undefined : await locateGameFile(options.file, dataDir);
  if (!browser && open && port === undefined) {
    const outcome = await tryElectron(dataDir, file ? [...(edit ? ['--edit'] : []), file] : []);
    if ('status' in outcome) return outcome.status;
    console.error(outcome.fallbackReason);
  }
  // Imported after the version check, because SQLite crashes an old Node.
  const { runBrowserHost } = await import('./browser/run-browser-host');
  return runBrowserHost({ dataDir, file, edit, open, port: port ?? 0 });
}
