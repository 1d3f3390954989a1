import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { BrowserWindowConstructorOptions, Rectangle } from 'electron';
import type { Page } from 'playwright-core';
import { sandboxed } from './sandbox';
import { isWhole, type Screens } from './screen';
import { Events, type Rules } from './strict';

/** Chromium cannot load a custom scheme, so the page has this secure origin. No request for it leaves the browser. */
const STAND_IN = 'https://mazewright.test';

export interface Sender {
  readonly sender: unknown;
  readonly senderFrame: { readonly url: string; readonly parent: object | null } | null;
}

/** What a window needs from the rest of Electron. */
export interface Surroundings {
  readonly rules: Rules;
  readonly page: Page;
  readonly screens: Screens;
  fetch(url: string): Promise<Response>;
  invoke(from: Sender, channel: string, args: unknown[]): Promise<unknown>;
}

/** A BrowserWindow whose contents are a real Chromium page. */
export class WindowDouble {
  readonly events: Events;
  /** The window's own events, as against those of its contents. */
  readonly frameEvents: Events;
  readonly webContents: object;
  /** What the window shows to the app. */
  readonly api: object;
  readonly state = {
    fullScreen: false,
    minimized: false,
    maximized: false,
    zoom: 1,
    ignoresMenuShortcuts: false,
    focused: false,
    /** One of the system's dialogs has the keys. */
    behindDialog: false,
    destroyed: false,
    /** The page takes no message and runs no script. */
    hung: false,
    url: '',
    background: '',
  };
  /** With the frame, in the normal state. */
  private bounds: Rectangle;
  openHandler?: (details: { url: string }) => { action: string };
  private sending = Promise.resolve();

  constructor(
    readonly options: BrowserWindowConstructorOptions,
    private readonly around: Surroundings,
  ) {
    const { state } = this;
    const rules: Rules = around.rules;
    const { preload, sandbox, contextIsolation, nodeIntegration } = options.webPreferences ?? {};
    rules.demand(sandbox && contextIsolation && !nodeIntegration, 'Only a sandboxed, isolated page is modelled');
    rules.demand(preload && isAbsolute(preload), 'A preload needs an absolute path');
    const { x, y, width, height, minWidth = 0, minHeight = 0, icon, useContentSize } = options;
    this.bounds = { x, y, width, height } as Rectangle;
    rules.demand(isWhole(this.bounds) && !useContentSize, 'Only a window with whole outer bounds is modelled');
    rules.demand(around.screens.holds(this.bounds), 'The window reaches out of the work area');
    rules.demand(minWidth <= this.bounds.width && minHeight <= this.bounds.height, 'The least size would enlarge it');
    rules.demand(icon === undefined || (typeof icon === 'string' && existsSync(icon)), 'The icon is no file');
    const whileAlive =
      <Args extends unknown[], Value>(method: (...args: Args) => Value) =>
      (...args: Args): Value => {
        rules.demand(!state.destroyed, 'The window was used after it was destroyed');
        return method(...args);
      };
    const set = (change: Partial<typeof state>): void => void Object.assign(state, change);

    this.events = new Events(rules, [
      'context-menu',
      'did-finish-load',
      'did-navigate',
      'destroyed',
      'preload-error',
      'render-process-gone',
      'will-frame-navigate',
      'will-attach-webview',
    ]);
    this.webContents = rules.strict('webContents', {
      on: this.events.on,
      send: whileAlive((channel: string, ...args: unknown[]) => this.send(channel, structuredClone(args))),
      reload: whileAlive(
        () => void around.page.reload().catch((error: Error) => state.destroyed || rules.broken.push(error.message)),
      ),
      executeJavaScript: whileAlive((code: string) => this.execute(code)),
      setZoomFactor: whileAlive((zoom: number) => {
        rules.demand(zoom >= 0.25 && zoom <= 5 && state.url !== '', 'A zoom needs a page, and a factor of 0.25 to 5');
        set({ zoom });
      }),
      setIgnoreMenuShortcuts: whileAlive((ignoresMenuShortcuts: boolean) => set({ ignoresMenuShortcuts })),
      setWindowOpenHandler: (handler: WindowDouble['openHandler']) => {
        this.openHandler = handler;
      },
    });
    this.frameEvents = new Events(rules, ['close', 'move', 'resize']);
    this.api = rules.strict('BrowserWindow', {
      on: this.frameEvents.on,
      webContents: this.webContents,
      loadURL: whileAlive((url: string) => this.load(url, readFileSync(preload, 'utf8'))),
      isDestroyed: () => state.destroyed,
      isFullScreen: whileAlive(() => state.fullScreen),
      setFullScreen: whileAlive((fullScreen: boolean) => set({ fullScreen })),
      setBackgroundColor: whileAlive((background: string) => set({ background })),
      getNormalBounds: whileAlive(() => ({ ...this.bounds })),
      isMaximized: whileAlive(() => state.maximized && !state.minimized && !state.fullScreen),
      maximize: whileAlive(() => set({ maximized: true })),
      isMinimized: whileAlive(() => state.minimized),
      restore: whileAlive(() => set({ minimized: false })),
      isFocused: whileAlive(() => !state.behindDialog),
      focus: whileAlive(() => set({ focused: true })),
    });
  }

  /** How a call from the window's own page presents itself. */
  get ownSender(): Sender {
    return { sender: this.webContents, senderFrame: { url: this.state.url, parent: null } };
  }

  /** As the player drags it. */
  moveTo(bounds: Rectangle): void {
    this.bounds = bounds;
    this.frameEvents.emit('move');
  }

  destroy(): void {
    if (this.state.destroyed) return;
    this.state.destroyed = true;
    this.events.emit('destroyed');
  }

  private async load(url: string, preload: string): Promise<void> {
    const { page, rules } = this.around;
    const { protocol, host, pathname } = new URL(url);
    this.state.url = url;
    await page.route('**', async (route) => {
      const asked = new URL(route.request().url());
      if (asked.origin !== STAND_IN) {
        rules.broken.push(`The page asked for ${asked.href}`);
        return route.abort();
      }
      const response = await this.around.fetch(`${protocol}//${host}${asked.pathname}`);
      const body = Buffer.from(await response.arrayBuffer());
      return route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body });
    });
    await page.exposeFunction('toMain', (channel: string, args: unknown[]) =>
      // A closed window's calls are never answered.
      this.state.destroyed ? new Promise(() => undefined) : this.around.invoke(this.ownSender, channel, args),
    );
    await page.exposeFunction('preloadFailed', (why: string) => this.events.emit('preload-error', '', new Error(why)));
    await page.addInitScript({ content: sandboxed(preload) });
    page.on('framenavigated', () => this.events.emit('did-navigate', url));
    page.on('load', () => this.events.emit('did-finish-load'));
    await page.goto(`${STAND_IN}${pathname}`);
  }

  /** A page that has hung or gone never answers. */
  private execute(code: string): Promise<unknown> {
    const never = new Promise(() => undefined);
    if (this.state.hung) return never;
    return this.around.page.evaluate(code).catch((error) => (this.state.destroyed ? never : Promise.reject(error)));
  }

  private send(channel: string, args: unknown[]): void {
    if (this.state.hung) return;
    const deliver = (message: unknown[]): void => Reflect.get(globalThis, 'fromMain')?.(...message);
    this.sending = this.sending
      .then(() => this.around.page.evaluate(deliver, [channel, args]))
      .catch((error: Error) => {
        if (!this.state.destroyed) this.around.rules.broken.push(error.message);
      });
  }
}
