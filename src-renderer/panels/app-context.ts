import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { StoreStatus } from '#shared/ipc/records';
import type { Language } from '#shared/text/languages';
import type { CommandContext } from '../navigation/commands';
import type { Modes } from '../navigation/mode';
import type { Shell } from '../widgets/shell-context';
import type { PageMode } from './page-mode';

/** What the bars and dialogs may use. They lie above all activities, and so may know them. */
export interface App extends CommandContext, Pick<Shell, 'commands'> {
  readonly modes: Modes<PageMode>;
  readonly language: ReadonlySignal<Language>;
  readonly store: StoreStatus;
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  return useContext(AppContext) as App;
}
