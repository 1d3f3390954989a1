import { join } from 'node:path';
import { t } from '#shared/text/translate';
import { findProgram } from '../launch/programs.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === 'darwin') {
    const folders = ['/Applications', join(env.HOME ?? '/', 'Applications')];
    return MAC_APPS.flatMap((app) => folders.map((folder) => join(folder, `${app}.app/Contents/MacOS/${app}`)));
  }
  if (process.platform === 'win32') {
    const folders = [env.LOCALAPPDATA, env.ProgramFiles, env['ProgramFiles(x86)']];
    return WINDOWS_APPS.flatMap((app) => folders.flatMap((folder) => (folder ? [join(folder, app)] : [])));
  }
  return NAMES;
}

/** Chromium, Chrome or Edge: the one that MAZEWRIGHT_BROWSER names, else the first on this machine. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const candidates = env.MAZEWRIGHT_BROWSER ? [env.MAZEWRIGHT_BROWSER] : usualPlaces(env);
  return candidates.map((candidate) => findProgram(candidate, env)).find((path) => path !== undefined);
}

/** Chromium refuses to start as root with its sandbox on, so only root runs without it. */
export function sandboxFlags(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

/** Like `sandboxFlags`, but prints a warning if the sandbox is turned off. */
export function sandboxFlagsWithWarning(): string[] {
  const flags = sandboxFlags();
  if (flags.length > 0) console.error(t('host.noSandbox.asRoot'));
  return flags;
}
