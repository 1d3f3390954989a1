import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { JobId, OpenMaze } from '#shared/game/ids';
import type { ImportOptions } from '#shared/ipc/exchange';
import type { Commands } from '../shell/commands';
import type { Navigation, Services } from '../shell/services';

/** What both the game and a sent page give their widgets. */
export interface WidgetServices extends Services {
  readonly commands: Commands;
}

/** All that a widget of the game, or the panel of an activity, may use. */
export interface Shell extends WidgetServices {
  readonly director: Navigation;
  readonly editing: { edit(maze: OpenMaze): Promise<void> };
  readonly files: { exportRoute(file: JobId, options: ImportOptions): Promise<void> };
}

export const ShellContext = createContext<WidgetServices | undefined>(undefined);

export function useServices(): WidgetServices {
  return useContext(ShellContext) as WidgetServices;
}

export function useShell(): Shell {
  return useServices() as Shell;
}
