import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { WindowSize } from '../page/window-size';
import type { AccessControl } from './access-control';
import { findChromium, sandboxFlagsWithWarning } from './find-chromium';

const APP_FLAGS = [
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // A new profile would otherwise ask to unlock the system's key store.
  '--password-store=basic',
  '--use-mock-keychain',
];
const CLOSING_LIMIT_MS = 3000;

function succeeds(child: ChildProcess): Promise<boolean> {
  return new Promise((resolve) => {
    child.on('error', () => resolve(false));
    child.once('exit', (status) => resolve(status === 0));
  });
}

function systemOpener(address: string): [string, string[]] | undefined {
  if (process.platform === 'darwin') return ['open', [address]];
  if (process.platform === 'win32') return ['rundll32', ['url.dll,FileProtocolHandler', address]];
  // With no display, xdg-open would start a text browser.
  return process.env.DISPLAY || process.env.WAYLAND_DISPLAY ? ['xdg-open', [address]] : undefined;
}

/** The window that the browser host opens for the player. */
export class BrowserWindow {
  private app?: { readonly child: ChildProcess; readonly ended: Promise<boolean>; readonly profile: string };

  constructor(
    private readonly access: Pick<AccessControl, 'oneTimeAddress'>,
    private readonly size: WindowSize,
  ) {}

  /** Opens Chromium, Chrome or Edge without tabs or address bar. Resolves when it exits, to false if it failed. */
  async runAsApp(): Promise<boolean> {
    const program = findChromium();
    if (program === undefined) return false;
    // A separate profile gives a separate process, which can be closed without closing the player's other windows.
    const profile = mkdtempSync(join(tmpdir(), 'mazewright-window-'));
    const size = `--window-size=${this.size.width},${this.size.height}`;
    const args = [
      `--app=${this.access.oneTimeAddress()}`,
      `--user-data-dir=${profile}`,
      size,
      ...APP_FLAGS,
      ...sandboxFlagsWithWarning(),
    ];
    // Detached, so that Ctrl+C in the terminal does not close it before the page has saved or asked.
    const child = spawn(program, args, { stdio: 'ignore', detached: true });
    this.app = { child, ended: succeeds(child), profile };
    return this.app.ended;
  }

  async openInDefaultBrowser(): Promise<boolean> {
    const opener = systemOpener(this.access.oneTimeAddress());
    if (opener === undefined) return false;
    // This may become the player's everyday browser, which must outlive the game.
    const child = spawn(...opener, { stdio: 'ignore', detached: true });
    child.unref();
    return succeeds(child);
  }

  async close(): Promise<void> {
    if (this.app === undefined) return;
    const { child, ended, profile } = this.app;
    child.kill();
    const killTimer = setTimeout(() => child.kill('SIGKILL'), CLOSING_LIMIT_MS);
    await ended;
    clearTimeout(killTimer);
    // Browser subprocesses may still hold files open. Leftovers are harmless in the temporary folder.
    await rm(profile, { recursive: true, force: true, maxRetries: 5 }).catch(() => undefined);
  }
}
