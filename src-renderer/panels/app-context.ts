import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { StoreStatus } from '#shared/ipc/records';
import type { Director } from '../navigation/director';
import type { FileCommands } from '../navigation/file-commands';
import type { Shell } from '../widgets/shell-context';

/** What the bars and dialogs may use. They lie above all activities, and so may know them. */
export interface App extends Shell {
  readonly director: Director;
  readonly files: FileCommands;
  readonly store: StoreStatus;
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  return useContext(AppContext) as App;
}
