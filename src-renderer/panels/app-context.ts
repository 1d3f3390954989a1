import type { ReadonlySignal } from '@preact/signals';
import type { StoreStatus } from '#shared/ipc/records';
import type { Language } from '#shared/text/languages';
import type { CommandContext } from '../navigation/commands';
import type { Modes } from '../navigation/mode';
import type { OpenBook } from '../shell/open-book';
import { type Shell, useShell } from '../widgets/shell-context';
import type { PageMode } from './page-mode';

/** What the bars and dialogs may use. They are a layer above the activities, and so may import them. */
export interface App extends CommandContext, Pick<Shell, 'commands'> {
  readonly modes: Modes<PageMode>;
  readonly language: ReadonlySignal<Language>;
  readonly book: OpenBook;
  readonly store: StoreStatus;
}

export function useApp(): App {
  return useShell() as App;
}
