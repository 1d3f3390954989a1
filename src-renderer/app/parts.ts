import type { Welcome } from '#shared/ipc/contract';
import { Narrator } from '../activities/play/narrator';
import type { Board } from '../board/board';
import type { Client } from '../host/client';
import { Jobs } from '../host/jobs';
import { Outbox } from '../host/outbox';
import { COMMANDS, PAGE_MODES } from '../modes/registry';
import { Director } from '../navigation/director';
import { EditorNavigation } from '../navigation/editor-navigation';
import { FileCommands } from '../navigation/file-commands';
import type { App } from '../panels/app-context';
import { Assistance } from '../shell/assistance';
import { CommandRunner } from '../shell/commands';
import { Notices } from '../shell/notices';
import { PanelStack } from '../shell/panel-stack';
import { Players } from '../shell/players';
import { Preferences } from '../shell/preferences';
import type { Services } from '../shell/services';
import { Stage } from '../shell/stage';

/** Builds the page's services, navigation and commands. It touches no DOM, so unit tests can call it. */
export function createParts(
  client: Client,
  board: Board,
  welcome: Welcome,
  quit: () => unknown,
): Omit<App, 'language' | 'book'> {
  const { settings, catalogue, store } = welcome;
  const panels = new PanelStack();
  const notices = new Notices({ turn: () => stage.turn, dialog: () => panels.dialog.value });
  const report = (error: unknown): void => notices.report(error);
  const jobs = new Jobs(client, report);
  const stage: Stage = new Stage(jobs);
  const outbox = new Outbox(client, report);
  const players = new Players(client, outbox, welcome.players);
  const services: Services = {
    ...{ board, catalogue, client, jobs, notices, outbox, panels, players, stage },
    assistance: new Assistance(client, notices, players),
    preferences: new Preferences(outbox, settings, COMMANDS),
  };
  const director = new Director(services, PAGE_MODES);
  const editing = new EditorNavigation(services, director);
  const files = new FileCommands(services, director, editing);
  const context = { ...services, director, editing, files, narrator: new Narrator(services), quit };
  return { ...context, commands: new CommandRunner(COMMANDS, context), modes: PAGE_MODES, store };
}
