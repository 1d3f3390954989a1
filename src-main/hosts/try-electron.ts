import { dirname, join } from 'node:path';
import { t } from '#shared/text/translate';
import { sandboxFlagsWithWarning } from './browser/find-chromium';
import { type ProcessExit, runChild } from './launch/child.mjs';
import { ElectronDownload } from './launch/electron-download';
import { ElectronPackage } from './launch/electron-package.mjs';
import { BUILT, runtimeDir } from './launch/folders';
import { LauncherChannel } from './launch/launcher-channel';

/** Either Electron's exit status, or a message that says why the game falls back to a browser. */
type ElectronOutcome = { readonly status: number } | { readonly fallbackReason: string };

/** How Chromium on Linux says that the system denies it a sandbox. */
const NO_SANDBOX = /SUID sandbox helper|No usable sandbox/;

function causeOf({ errors, signal, status }: ProcessExit): string {
  const lines = errors.split('\n').filter((line) => line.trim() !== '');
  const mostUseful = lines.find((line) => line.includes('FATAL')) ?? lines.at(-1);
  // Chromium begins a line with its process, the time and a source position.
  return mostUseful?.replace(/^\[.*?\] /, '').trim() ?? signal ?? t('host.exitStatus', { status });
}

function explainFailedStart(exit: ProcessExit, binary: string): string {
  const fallbackReason = t('host.usingBrowser.diedAtStart', { detail: causeOf(exit) });
  if (!NO_SANDBOX.test(exit.errors)) return fallbackReason;
  const helper = `'${join(dirname(binary), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`;
  const command = `sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
  return `${fallbackReason}\n${t('host.sandboxRemedy', { command })}`;
}

async function runElectron(
  binary: string,
  dataDir: string,
  fileArguments: readonly string[],
): Promise<ElectronOutcome> {
  const channel = new LauncherChannel();
  const args = [BUILT.packageDir, ...sandboxFlagsWithWarning(), `--data-dir=${dataDir}`, ...fileArguments];
  const exit = await runChild(binary, args, {
    // An editor's terminal may set this variable, which would make Electron start as plain Node.
    env: { ...process.env, ...channel.environment, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'inherit', 'pipe'],
    channel,
  });
  const shown = channel.close();
  if (exit.status === 0 || exit.interrupted) return { status: exit.status };
  if (!shown) return { fallbackReason: explainFailedStart(exit, binary) };
  process.stderr.write(exit.errors);
  return { status: exit.status };
}

export async function tryElectron(dataDir: string, fileArguments: readonly string[]): Promise<ElectronOutcome> {
  const electron = ElectronPackage.find(BUILT.packageDir);
  if (electron === undefined) return { fallbackReason: t('host.usingBrowser.notInstalled') };
  const binary = electron.binary();
  const found = binary ? { binary } : await new ElectronDownload(electron, runtimeDir(), console.error).run();
  if ('cause' in found) return { fallbackReason: t('host.usingBrowser.notDownloaded', { detail: found.cause }) };
  return runElectron(found.binary, dataDir, fileArguments);
}
