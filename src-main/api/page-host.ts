import type { CommandStates, Menu } from '#shared/commands/commands';
import type { Notification } from '#shared/ipc/contract';
import type { Settings } from '#shared/ipc/settings';

/** The system's file dialogs. Each resolves to a path, or to undefined if the user backs out. */
export interface FileDialogs {
  askOpenPath(): Promise<string | undefined>;
  /** `suggestion` is a whole path or just a file name. */
  askSavePath(suggestion: string): Promise<string | undefined>;
}

/** What the handlers need from the host that shows the page. */
export interface PageHost {
  /** Absent in a browser, where the page picks and downloads files itself. */
  readonly dialogs?: FileDialogs;
  notify(notification: Notification): void;
  quit(): void;
  toggleFullScreen?(): void;
  /** Returns whether the window was in full screen. */
  leaveFullScreen?(): boolean;
  showMenus?(menus: readonly Menu[]): void;
  showCommandStates?(states: CommandStates): void;
  followSettings?(changes: Partial<Settings>): void;
  /** For the system's own list of recent files. */
  noteRecentFile?(path: string): void;
}
