import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { JobId } from '#shared/ipc/contract';
import type { ImportOptions } from '#shared/ipc/exchange';
import type { Commands, Navigation, Services } from '../shell/services';

/** All that a widget, or the panel of an activity, may use. */
export interface Shell extends Services {
  readonly actions: Commands;
  readonly director: Navigation;
  readonly files: { exportRoute(file: JobId, options: ImportOptions): Promise<void> };
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  return useContext(ShellContext) as Shell;
}
