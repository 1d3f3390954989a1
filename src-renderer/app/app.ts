import { effect, untracked } from '@preact/signals';
import type { Menu } from '#shared/commands/commands';
import { MENU_IDS } from '#shared/commands/commands';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { Narrator } from '../activities/play/narrator';
import { Board } from '../board/board';
import { FrameLoop } from '../board/frame-loop';
import { Client, reportFaults } from '../host/client';
import { Jobs } from '../host/jobs';
import { isCannotSave, Outbox } from '../host/outbox';
import { connect } from '../host/socket-bridge';
import { listenForFiles } from '../input/file-drop';
import { Keyboard } from '../input/keyboard';
import { Ownership } from '../input/ownership';
import { Gamepads } from '../input/pad/gamepads';
import { PadControls } from '../input/pad/pad-controls';
import { Pointer } from '../input/pointer';
import { COMMANDS, PAGE_MODES } from '../modes/registry';
import { Director } from '../navigation/director';
import { EditorNavigation } from '../navigation/editor-navigation';
import { FileCommands } from '../navigation/file-commands';
import type { App } from '../panels/app-context';
import { Assistance } from '../shell/assistance';
import type { Command } from '../shell/commands';
import { CommandRunner, groupsOf } from '../shell/commands';
import { Notices } from '../shell/notices';
import { PanelStack } from '../shell/panel-stack';
import { Players } from '../shell/players';
import { Preferences } from '../shell/preferences';
import type { Services } from '../shell/services';
import { Stage } from '../shell/stage';
import { followAppearance } from './appearance';

const RESIZE_SETTLES_MS = 400;

export type Ending = 'quit' | 'lost';

/** Builds the page's parts and wires them together. */
export async function createApp(boardHost: HTMLElement, onEnd: (ending: Ending) => void): Promise<App> {
  let ending: Ending = 'lost';
  const frames = new FrameLoop();
  const [bridge, board] = await Promise.all([connect(() => onEnd(ending)), Board.create(boardHost, frames)]);
  const client = new Client(bridge);
  const { settings, catalogue, store, players: roster } = await client.call('app.welcome', {});
  reportFaults(client);
  const panels = new PanelStack();
  const notices = new Notices({ turn: () => stage.turn, dialog: () => panels.dialog.value });
  const report = (error: unknown): void => notices.report(error);
  const jobs = new Jobs(client, report);
  const stage: Stage = new Stage(jobs);
  const outbox = new Outbox(client, report);
  const players = new Players(client, outbox, roster);
  const services: Services = {
    ...{ board, catalogue, client, jobs, notices, outbox, panels, players, stage },
    assistance: new Assistance(client, notices, players),
    preferences: new Preferences(outbox, settings, COMMANDS),
  };
  const director = new Director(services, PAGE_MODES);
  const editing = new EditorNavigation(services, director);
  const files = new FileCommands(services, director, editing);
  const language = followAppearance(services, boardHost);
  const quit = async (): Promise<void> => {
    services.stage.activity?.interrupt?.('blur');
    await director.save();
    if (outbox.trouble.value && !(await notices.ask(t('saving.quitLoses'), t('saving.quitAnyway')))) return;
    ending = 'quit';
    client.tell('app.quit', {});
  };
  const context = { ...services, director, editing, files, narrator: new Narrator(services), quit };
  const commands = new CommandRunner(COMMANDS, context);
  const app = { ...context, commands, modes: PAGE_MODES, store, language };

  const ownership = new Ownership(services);
  ownership.listen();
  const pointer = new Pointer(services, ownership);
  frames.add((now, elapsed) => services.stage.live?.tick(now, elapsed) ?? false);
  frames.add((_, elapsed) => pointer.tick(elapsed));
  frames.add((_, elapsed) => board.draw(elapsed));
  new Keyboard(services, commands, ownership).listen();
  // A screen reader passes the arrow keys on only while the board has the focus.
  boardHost.tabIndex = 0;
  boardHost.focus();
  const screen = document.getElementById('screen') as HTMLElement;
  const controls = new PadControls(services, commands, { board: boardHost, screen, onUse: () => pointer.leave() });
  new Gamepads(controls, notices).listen();
  listenForFiles(ownership, (given) => void files.receive(given));
  followHost(app);
  followAttention(app);
  if (client.host === 'browser') {
    rememberWindowSize(app);
    // The browser then asks before a reload or its own close button loses what waits for the disk.
    addEventListener('beforeunload', (event) => outbox.trouble.value && ending !== 'quit' && event.preventDefault());
  }
  if (store.backupFrom) services.panels.open('backups');
  else if (store.problem && isCannotSave(store.problem)) void outbox.write('store.check', {});
  else if (store.problem) report(UserError.fromFault(store.problem));
  // An activity stands still while another is on its way, and needs a frame to go on if that one never comes.
  effect(() => void (services.stage.isLoading || board.redraw()));
  effect(() => board.showMinimap(services.preferences.get('minimap')));
  return app;
}

function followHost({ client, commands, files, language }: App): void {
  client.on('menu.command', ({ id }) => void commands.run(id));
  client.on('file.pending', () => void files.openPending());
  if (client.host !== 'electron') return;
  const groupOf = (group: readonly Command[]): Menu['groups'][number] => ({
    title: group[0].group === 'levels' ? t('menu.levels') : undefined,
    entries: group.map(({ id, label, shortcut, toggle }) => ({ id, label: label(), shortcut, toggle })),
  });
  language.subscribe(() =>
    client.tell('app.menus', {
      menus: MENU_IDS.map((id) => ({ id, groups: groupsOf(id, commands.all).map(groupOf) })),
    }),
  );
  const ids = commands.all.map(({ id }) => id);
  effect(() =>
    client.tell('app.commandStates', {
      checked: ids.filter((id) => commands.isChecked(id)),
      disabled: ids.filter((id) => !commands.isEnabled(id)),
    }),
  );
}

/** Nothing runs on while the player looks elsewhere. */
function followAttention({ stage, panels, board, client }: App): void {
  const leave = (): void => stage.setInterrupted('blur', true);
  addEventListener('blur', leave);
  addEventListener('pagehide', leave);
  document.addEventListener('visibilitychange', () => document.hidden && leave());
  client.on('app.suspended', leave);
  board.onContextLost = leave;
  for (const type of ['focus', 'keydown', 'pointerdown']) {
    addEventListener(type, () => stage.setInterrupted('blur', false), { capture: type !== 'focus' });
  }
  effect(() => {
    const open = panels.dialog.value !== undefined;
    untracked(() => stage.setInterrupted('dialog', open));
  });
}

function rememberWindowSize({ preferences }: App): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const remember = (): void => {
    const fillsScreen = innerWidth === screen.width && innerHeight === screen.height && outerHeight === innerHeight;
    if (!fillsScreen) preferences.change({ windowWidth: innerWidth, windowHeight: innerHeight });
  };
  addEventListener('resize', () => {
    clearTimeout(timer);
    timer = setTimeout(remember, RESIZE_SETTLES_MS);
  });
}
