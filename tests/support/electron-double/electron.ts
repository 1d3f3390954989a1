import { existsSync } from 'node:fs';
import type { BrowserWindowConstructorOptions, CustomScheme, MenuItemConstructorOptions, Rectangle } from 'electron';
import type { Page } from 'playwright-core';
import { MenuDouble } from './menu';
import { isWhole, Screens, USUAL_WORK_AREA } from './screen';
import { Events, Rules } from './strict';
import { type Sender, type Surroundings, WindowDouble } from './window';

type Handler = (...args: unknown[]) => unknown;

export interface DoubleOptions {
  readonly args: readonly string[];
  /** Without it the system has no such folder, and asking for it throws. */
  readonly documents: string | undefined;
  readonly platform?: NodeJS.Platform;
  /** Of each display, the primary one first. */
  readonly workAreas?: readonly Rectangle[];
  /** Chromium's own language, which need not be among the system's. By default the first of those. */
  readonly locale?: string;
  /** Another instance holds the lock. */
  readonly locked?: boolean;
  /** The system's, in order of preference. */
  readonly languages?: readonly string[];
  /** The folder of an unpacked app.asar, to run instead of the checkout. */
  readonly packaged?: string;
}

/** As `navigator.languages` in Electron: the locale, then the system's other languages. */
export function pageLanguages({ languages = ['en-US'], locale = languages[0] }: DoubleOptions): string[] {
  return [...new Set([locale, ...languages])];
}

/** The part of the `electron` module that the app uses, with Electron's rules on what may be called when. */
export class ElectronDouble implements Surroundings {
  readonly rules: Rules = new Rules();
  readonly events = new Events(this.rules, [
    'open-file',
    'second-instance',
    'window-all-closed',
    'will-quit',
    'web-contents-created',
  ]);
  /** What the app sent to the first responder of macOS. */
  readonly nativeActions: string[] = [];
  readonly errorBoxes: string[] = [];
  /** Every dialog that was shown, with its options. */
  readonly dialogs: { kind: string; defaultPath?: string; detail?: string }[] = [];
  /** What the player does in the next dialogs: a path, a button's number, or undefined to back out. */
  readonly answers: (string | number | undefined)[] = [];
  readonly permissions: { request?: Handler; check?: Handler } = {};
  readonly recentDocuments: string[] = [];
  readonly themeEvents = new Events(this.rules, ['updated']);
  readonly nativeTheme = {
    on: this.themeEvents.on,
    themeSource: 'system',
    shouldUseDarkColors: false,
    shouldUseHighContrastColors: false,
  };
  readonly powerEvents: Events;
  readonly screens: Screens;
  readonly platform: NodeJS.Platform;
  /** The context menus that were shown. */
  readonly popups: MenuDouble[] = [];
  appUserModelId?: string;
  lockData?: unknown;
  window?: WindowDouble;
  menu?: MenuDouble;
  exitStatus?: number;

  private readonly readiness = Promise.withResolvers<void>();
  private ready = false;
  private schemes?: CustomScheme[];
  private readonly protocols = new Map<string, (request: Request) => Promise<Response>>();
  private readonly handlers = new Map<string, Handler>();

  constructor(
    readonly page: Page,
    private readonly options: DoubleOptions,
  ) {
    this.platform = options.platform ?? 'linux';
    this.screens = new Screens(options.workAreas ?? [USUAL_WORK_AREA]);
    this.powerEvents = new Events(this.rules, this.platform === 'linux' ? ['suspend'] : ['suspend', 'lock-screen']);
  }

  becomeReady(): void {
    this.ready = true;
    this.readiness.resolve();
  }

  quit(): void {
    if (this.exitStatus !== undefined) return;
    // A window that refuses to close calls the quitting off.
    if (this.window?.state.destroyed === false && this.window.frameEvents.emit('close')) return;
    this.window?.destroy();
    if (!this.events.emit('will-quit')) this.exitStatus = 0;
  }

  async fetch(url: string): Promise<Response> {
    const scheme = new URL(url).protocol.slice(0, -1);
    const { standard, secure, bypassCSP } = this.schemes?.find((known) => known.scheme === scheme)?.privileges ?? {};
    const handler = this.protocols.get(scheme);
    this.rules.demand(
      handler && standard && secure && !bypassCSP,
      `${scheme} is not a served, standard, secure scheme`,
    );
    return handler(new Request(url));
  }

  async invoke(from: Sender, channel: string, args: unknown[]): Promise<unknown> {
    const handler = this.handlers.get(channel);
    this.rules.demand(handler, `Nothing handles ${channel}`);
    return structuredClone(await handler(from, ...structuredClone(args)));
  }

  /** What `require('electron')` gives. */
  module(): object {
    const parts = { app: this.app(), protocol: this.protocol(), dialog: this.dialog(), ...this.others() };
    const strictParts = Object.entries(parts).map(([name, part]) => [name, this.rules.strict(name, part)]);
    const BrowserWindow = new Proxy(Object, { construct: (_class, [options]) => this.openWindow(options) });
    return this.rules.strict('electron', { ...Object.fromEntries(strictParts), BrowserWindow });
  }

  private when(ready: boolean, what: string): void {
    this.rules.demand(this.ready === ready, `${what} must come ${ready ? 'after' : 'before'} the app is ready`);
  }

  private app(): object {
    const setAppUserModelId = (id: string): void => {
      this.rules.demand(/^\S{1,128}$/.test(id) && !this.window, 'An app id is one short word, set before any window');
      this.appUserModelId = id;
    };
    return {
      on: this.events.on,
      whenReady: () => this.readiness.promise,
      isPackaged: this.options.packaged !== undefined,
      getPreferredSystemLanguages: () => this.options.languages ?? ['en-US'],
      getLocale: () => {
        this.when(true, 'getLocale');
        return pageLanguages(this.options)[0];
      },
      // Elsewhere the method does not exist.
      ...(this.platform === 'win32' && { setAppUserModelId }),
      addRecentDocument: (path: string) => void this.recentDocuments.push(path),
      // It has no appendSwitch, so an app that adds a switch fails every test.
      commandLine: { hasSwitch: (name: string) => this.options.args.includes(`--${name}`) },
      getPath: (name: string) => {
        this.rules.demand(name === 'documents', `The path ${name} is not modelled`);
        if (this.options.documents === undefined) throw new Error(`Failed to get '${name}' path`);
        return this.options.documents;
      },
      setPath: (_name: string, path: string) => {
        this.when(false, 'setPath');
        this.rules.demand(existsSync(path) && !this.lockData, 'setPath needs an existing folder, before the lock');
      },
      requestSingleInstanceLock: (data: unknown) => {
        this.lockData = structuredClone(data);
        return !this.options.locked;
      },
      quit: () => this.quit(),
      exit: (status: number) => {
        this.window?.destroy();
        this.exitStatus ??= status;
      },
    };
  }

  private protocol(): object {
    return {
      registerSchemesAsPrivileged: (schemes: CustomScheme[]) => {
        this.when(false, 'registerSchemesAsPrivileged');
        this.rules.demand(this.schemes === undefined, 'Schemes can be registered only once');
        this.schemes = schemes;
      },
      handle: (scheme: string, handler: (request: Request) => Promise<Response>) => {
        this.when(true, 'protocol.handle');
        this.protocols.set(scheme, handler);
      },
    };
  }

  private dialog(): object {
    const show =
      (kind: string, reply: (answer: string | number | undefined) => object) =>
      async (...args: object[]): Promise<object> => {
        const [options, parent] = args.toReversed();
        this.when(true, 'A dialog');
        this.rules.demand(parent === this.window?.api, 'A dialog must belong to the window, once there is one');
        this.rules.demand(this.answers.length > 0, `Nobody expected the ${kind} dialog`);
        this.dialogs.push({ kind, ...options });
        return reply(this.answers.shift());
      };
    return {
      showOpenDialog: show('open', (path) => ({ canceled: !path, filePaths: path ? [path] : [] })),
      showSaveDialog: show('save', (path) => ({ canceled: !path, filePath: path ?? '' })),
      showMessageBox: show('message', (response) => ({ response })),
      showErrorBox: (title: string, text: string) => void this.errorBoxes.push(`${title}: ${text}`),
    };
  }

  private others(): Record<string, object> {
    const keep = (kind: 'request' | 'check') => (handler: Handler) => {
      this.when(true, 'Using the session');
      this.permissions[kind] = handler;
    };
    const display = (workArea: Rectangle): object => {
      this.when(true, 'Using the screen');
      return this.rules.strict('Display', { workArea });
    };
    const defaultSession = { setPermissionRequestHandler: keep('request'), setPermissionCheckHandler: keep('check') };
    return {
      session: { defaultSession },
      nativeTheme: this.nativeTheme,
      powerMonitor: {
        on: (name: string, listener: () => void) => {
          this.when(true, 'Using the power monitor');
          this.powerEvents.on(name, listener);
        },
      },
      screen: {
        getPrimaryDisplay: () => display(this.screens.workAreas[0]),
        getDisplayMatching: (bounds: Rectangle) => {
          this.rules.demand(isWhole(bounds), 'A rectangle is made of integers');
          return display(this.screens.matching(bounds));
        },
      },
      ipcMain: {
        handle: (channel: string, handler: Handler) => {
          this.rules.demand(!this.handlers.has(channel), `${channel} has a handler already`);
          this.handlers.set(channel, handler);
        },
      },
      Menu: {
        buildFromTemplate: (template: MenuItemConstructorOptions[]) => new MenuDouble(this, template),
        ...(this.platform === 'darwin' && { sendActionToFirstResponder: (action: string) => this.actNatively(action) }),
        setApplicationMenu: (menu: MenuDouble) => {
          this.when(true, 'setApplicationMenu');
          this.menu = menu;
        },
      },
    };
  }

  /** Such as `undo:`. It edits the text of the page, unless one of the system's dialogs is in front. */
  private actNatively(action: string): void {
    this.rules.demand(/^(undo|redo):$/.test(action), `The action ${action} is not modelled`);
    this.nativeActions.push(action);
    if (!this.window?.state.behindDialog) void this.page.evaluate(`document.execCommand('${action.slice(0, -1)}')`);
  }

  private openWindow(options: BrowserWindowConstructorOptions): object {
    this.when(true, 'A window');
    this.rules.demand(this.window === undefined, 'Only one window is modelled');
    this.window = new WindowDouble(options, this);
    this.events.emit('web-contents-created', this.window.webContents);
    return this.window.api;
  }
}
