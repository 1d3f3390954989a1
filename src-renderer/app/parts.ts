import type { Welcome } from '#shared/ipc/contract';
import { Narrator } from '../activities/play/narrator';
import type { Board } from '../board/board';
import type { Client } from '../host/client';
import { COMMANDS, PAGE_MODES } from '../modes/registry';
import { Director } from '../navigation/director';
import { EditorNavigation } from '../navigation/editor-navigation';
import { FileCommands } from '../navigation/file-commands';
import type { App } from '../panels/app-context';
import { CommandRunner } from '../shell/commands';
import { createServices } from '../shell/services';

/** Builds the page's services, navigation and commands. It touches no DOM, so unit tests can call it. */
export function createParts(
  client: Client,
  board: Board,
  welcome: Welcome,
  quit: () => unknown,
): Omit<App, 'language' | 'book'> {
  const services = createServices(client, board, welcome);
  const director = new Director(services, PAGE_MODES);
  const editing = new EditorNavigation(services, director);
  const files = new FileCommands(services, director, editing);
  const context = { ...services, director, editing, files, narrator: new Narrator(services), quit };
  return { ...context, commands: new CommandRunner(COMMANDS, context), modes: PAGE_MODES, store: welcome.store };
}
