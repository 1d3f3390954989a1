import { app, BrowserWindow, screen } from 'electron';
import type { Settings } from '#shared/ipc/settings';
import { t } from '#shared/text/translate';
import { BUILT } from '../launch/folders';
import { windowSize } from '../page/window-size';
import { windowBackgroundOf } from './native-appearance';
import { centred, placeWithin, type WindowPlace } from './window-place';
import { type WindowStateFile, ZOOMS } from './window-state-file';

export type ZoomChange = 'larger' | 'smaller' | 'usual';

/** Opens the system's window as the player left it, and keeps track of its place and zoom. */
export class WindowFrame {
  readonly window: BrowserWindow;

  constructor(
    private readonly saved: WindowStateFile,
    settings: Settings,
  ) {
    const window = new BrowserWindow({
      title: t('host.title'),
      ...this.firstPlace(settings),
      // Windows and macOS take the icon from the program's file.
      ...(process.platform === 'linux' && { icon: BUILT.icon }),
      backgroundColor: windowBackgroundOf(settings.theme),
      webPreferences: {
        preload: BUILT.preload,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        devTools: !app.isPackaged,
        spellcheck: false,
      },
    });
    this.window = window;
    if (saved.state.maximised) window.maximize();
    window.on('move', this.savePlace);
    window.on('resize', this.savePlace);
    window.on('close', () => {
      this.savePlace();
      saved.write();
    });
    // A zoom belongs to the page's origin, so it cannot be set before there is a page.
    window.webContents.on('did-finish-load', () => this.applyZoom());
  }

  zoom(change: ZoomChange): void {
    const { zoom } = this.saved.state;
    const next = change === 'usual' ? 1 : ZOOMS[ZOOMS.indexOf(zoom) + (change === 'larger' ? 1 : -1)];
    this.saved.change({ zoom: next ?? zoom });
    this.applyZoom();
  }

  toggleFullScreen(): void {
    this.window.setFullScreen(!this.window.isFullScreen());
  }

  /** Returns whether the window was in full screen. */
  leaveFullScreen(): boolean {
    const wasFull = this.window.isFullScreen();
    if (wasFull) this.window.setFullScreen(false);
    return wasFull;
  }

  bringToFront(): void {
    if (this.window.isDestroyed()) return;
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  private firstPlace(settings: Settings): WindowPlace {
    const { bounds } = this.saved.state;
    // The screen that it was on may be disconnected or smaller now.
    const { workArea } = bounds ? screen.getDisplayMatching(bounds) : screen.getPrimaryDisplay();
    return placeWithin(bounds ?? centred(windowSize(settings), workArea), workArea);
  }

  private readonly savePlace = (): void => {
    const { window } = this;
    // In these states Electron does not report whether the window will be maximised when it is restored.
    if (window.isDestroyed() || window.isMinimized() || window.isFullScreen()) return;
    this.saved.change({ bounds: window.getNormalBounds(), maximised: window.isMaximized() });
  };

  private applyZoom(): void {
    if (!this.window.isDestroyed()) this.window.webContents.setZoomFactor(this.saved.state.zoom);
  }
}
