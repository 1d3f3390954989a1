import { dirname, join } from 'node:path';
import { t } from '#shared/text/translate';
import { announcedSandboxFlags } from './browser/find-chromium';
import { type Ending, runChild } from './launch/child.mjs';
import { ElectronDownload } from './launch/electron-download';
import { ElectronPackage } from './launch/electron-package.mjs';
import { BUILT, runtimeDir } from './launch/folders';
import { LauncherLine } from './launch/launcher-line';

/** Either Electron's exit status, or a message that says why the game falls back to a browser. */
type ElectronOutcome = { readonly status: number } | { readonly excuse: string };

/** How Chromium on Linux says that the system denies it a sandbox. */
const NO_SANDBOX = /SUID sandbox helper|No usable sandbox/;

function causeOf({ errors, signal, status }: Ending): string {
  const lines = errors.split('\n').filter((line) => line.trim() !== '');
  const telling = lines.find((line) => line.includes('FATAL')) ?? lines.at(-1);
  // Chromium begins a line with its process, the time and a source position.
  return telling?.replace(/^\[.*?\] /, '').trim() ?? signal ?? t('host.exitStatus', { status });
}

function excuseFor(ending: Ending, binary: string): string {
  const excuse = t('host.usingBrowser.diedAtStart', { detail: causeOf(ending) });
  if (!NO_SANDBOX.test(ending.errors)) return excuse;
  const helper = `'${join(dirname(binary), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`;
  const command = `sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
  return `${excuse}\n${t('host.sandboxRemedy', { command })}`;
}

async function runElectron(
  binary: string,
  dataDir: string,
  fileArguments: readonly string[],
): Promise<ElectronOutcome> {
  const line = new LauncherLine();
  const args = [BUILT.packageDir, ...announcedSandboxFlags(), `--data-dir=${dataDir}`, ...fileArguments];
  const ending = await runChild(binary, args, {
    // An editor's terminal may set this variable, which would make Electron start as plain Node.
    env: { ...process.env, ...line.environment, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'inherit', 'pipe'],
    line,
  });
  const shown = line.close();
  if (ending.status === 0 || ending.interrupted) return { status: ending.status };
  if (!shown) return { excuse: excuseFor(ending, binary) };
  process.stderr.write(ending.errors);
  return { status: ending.status };
}

export async function tryElectron(dataDir: string, fileArguments: readonly string[]): Promise<ElectronOutcome> {
  const electron = ElectronPackage.find(BUILT.packageDir);
  if (electron === undefined) return { excuse: t('host.usingBrowser.notInstalled') };
  const binary = electron.binary();
  const found = binary ? { binary } : await new ElectronDownload(electron, runtimeDir(), console.error).run();
  if ('cause' in found) return { excuse: t('host.usingBrowser.notDownloaded', { detail: found.cause }) };
  return runElectron(found.binary, dataDir, fileArguments);
}
