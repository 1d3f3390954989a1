import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { JobId, OpenMaze } from '#shared/game/ids';
import type { ImportOptions } from '#shared/ipc/exchange';
import type { Commands } from '../shell/commands';
import type { Navigation, Services } from '../shell/services';

/** All that a widget, or the panel of an activity, may use. */
export interface Shell extends Services {
  readonly commands: Commands;
  readonly director: Navigation;
  readonly editing: { edit(maze: OpenMaze): Promise<void> };
  readonly files: { exportRoute(file: JobId, options: ImportOptions): Promise<void> };
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  return useContext(ShellContext) as Shell;
}
