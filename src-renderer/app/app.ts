import { effect } from '@preact/signals';
import { MENU_IDS, type Menu } from '#shared/commands/commands';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { Board } from '../board/board';
import { FrameLoop } from '../board/frame-loop';
import { Client, reportFaults } from '../host/client';
import { isCannotSave } from '../host/outbox';
import { connect } from '../host/socket-bridge';
import { listenForFiles } from '../input/file-drop';
import { Gamepads } from '../input/pad/gamepads';
import { PadControls } from '../input/pad/pad-controls';
import type { App } from '../panels/app-context';
import { chosenPaper } from '../panels/export/print-fields';
import { type Command, groupsOf } from '../shell/commands';
import { OpenBook } from '../shell/open-book';
import { followAppearance } from './appearance';
import { connectBoard, followAttention } from './input';
import { createParts } from './parts';

const RESIZE_SETTLES_MS = 400;

export type EndReason = 'quit' | 'lost';

/** Builds the page, and connects it to the window, the input devices and the host. */
export async function createApp(boardHost: HTMLElement, onEnd: (ending: EndReason) => void): Promise<App> {
  let ending: EndReason = 'lost';
  const frames = new FrameLoop();
  const [bridge, board] = await Promise.all([connect(() => onEnd(ending)), Board.create(boardHost, frames)]);
  const client = new Client(bridge);
  const welcome = await client.call('app.welcome', {});
  reportFaults(client);
  const quit = async (): Promise<void> => {
    stage.activity?.interrupt?.('blur');
    await director.save();
    if (outbox.saveError.value && !(await notices.ask(t('saving.quitLoses'), t('saving.quitAnyway')))) return;
    ending = 'quit';
    client.tell('app.quit', {});
  };
  const parts = createParts(client, board, welcome, quit);
  const language = followAppearance(parts, boardHost);
  const app = { ...parts, language, book: new OpenBook(client, parts.outbox, language, chosenPaper) };
  const { commands, director, files, notices, outbox, panels, preferences, stage, store } = app;

  const { ownership, pointer } = connectBoard(app, commands, frames, boardHost);
  const screen = document.getElementById('screen') as HTMLElement;
  const controls = new PadControls(app, commands, { board: boardHost, screen, onUse: () => pointer.leave() });
  new Gamepads(controls, notices).listen();
  listenForFiles(ownership, (given) => void files.receive(given));
  followHost(app);
  followAttention(app);
  if (client.host === 'browser') {
    rememberWindowSize(app);
    // Makes the browser ask before a reload or a close would lose unsaved writes.
    addEventListener('beforeunload', (event) => outbox.saveError.value && ending !== 'quit' && event.preventDefault());
  }
  if (store.backupFrom) panels.open('backups');
  else if (store.problem && isCannotSave(store.problem)) void outbox.write('store.check', {});
  else if (store.problem) notices.report(UserError.fromFault(store.problem));
  // An activity gets no frames during a load, so it needs a new one if the load is cancelled.
  effect(() => void (stage.isLoading || board.redraw()));
  effect(() => board.showMinimap(preferences.get('minimap')));
  return app;
}

function followHost({ client, commands, files, language, stage }: App): void {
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
      isLocked: stage.activity?.isLocked,
    }),
  );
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
