import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { t } from '../../src-shared/text/translate';
import { sandboxFlags } from '../browser/find-chromium';
import { type Ending, runChild, runQuietly } from './child.mjs';
import { ElectronPackage } from './electron-package.mjs';
import { BUILT, runtimeDir } from './folders';
import { StartedSignal } from './started-signal';

/** Either Electron ran the game and ended with `status`, or `excuse` says in one line why it did not. */
export type ElectronOutcome = { readonly status: number } | { readonly excuse: string };

/** A firewall may swallow the download instead of refusing it. */
const DOWNLOAD_LIMIT_MS = 10 * 60_000;

/** One attempt for each version. A failure is noted, so that later starts do not wait for it again. */
async function download(electron: ElectronPackage): Promise<string | undefined> {
  const note = join(runtimeDir(), `electron-${electron.version()}-failed.txt`);
  if (existsSync(note)) return undefined;
  console.error(t('host.gettingElectron'));
  const { errors } = await runQuietly(process.execPath, [electron.installer()], {
    stdio: ['ignore', 2, 'pipe'],
    timeout: DOWNLOAD_LIMIT_MS,
  });
  const binary = electron.binary();
  if (binary !== undefined) return binary;
  try {
    mkdirSync(dirname(note), { recursive: true });
    writeFileSync(note, errors);
  } catch {
    // Without the note the next start is merely slower.
  }
  return undefined;
}

function causeOf({ errors, signal, status }: Ending): string {
  const lines = errors.split('\n').filter((line) => line.trim() !== '');
  const telling = lines.find((line) => line.includes('FATAL')) ?? lines.at(-1);
  // Chromium begins a line with its process, the time and a source position.
  return telling?.replace(/^\[.*?\] /, '').trim() ?? signal ?? t('host.exitStatus', { status });
}

export async function tryElectron(dataDir: string, file: string | undefined): Promise<ElectronOutcome> {
  const electron = ElectronPackage.find(BUILT.packageDir);
  if (electron === undefined) return { excuse: t('host.usingBrowser.notInstalled') };
  const binary = electron.binary() ?? (await download(electron));
  if (binary === undefined) return { excuse: t('host.usingBrowser.notDownloaded') };

  const started = new StartedSignal();
  const args = [BUILT.packageDir, ...sandboxFlags(), `--data-dir=${dataDir}`, ...(file ? [file] : [])];
  // Inherited from an editor's terminal, this variable would start plain Node instead of the app.
  const env = { ...process.env, ...started.environment, ELECTRON_RUN_AS_NODE: undefined };
  const ending = await runChild(binary, args, { env, stdio: ['ignore', 'inherit', 'pipe'] });
  const shown = started.collect();
  if (ending.status === 0 || ending.interrupted) return { status: ending.status };
  if (!shown) return { excuse: t('host.usingBrowser.diedAtStart', { detail: causeOf(ending) }) };
  process.stderr.write(ending.errors);
  return { status: ending.status };
}
