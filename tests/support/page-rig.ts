import { onTestFinished, vi } from 'vitest';
import { Client } from '#renderer/host/client';
import { Mover } from '#shared/game/event-log';
import { firstDirection } from '#shared/grid/grid';
import { createParts } from './page-modes';
import { Copy } from './store-rig';

/** Stands in for the board: it has every member, and draws nothing. */
const BLANK = new Proxy(() => undefined, { get: (_, name) => (name === 'reducesMotion' ? false : BLANK) });

/** The page's real navigation, modes and commands, on a real main and database, without a browser. */
export async function openPage(copy = new Copy(), settings = {}) {
  // The editor asks whether a text field has the focus.
  vi.stubGlobal('document', {}).stubGlobal('HTMLInputElement', class {});
  const connection = copy.service.connect({ notify() {}, quit() {} });
  const interceptors = new Map();
  const client = new Client({
    host: 'browser',
    listen() {},
    invoke(channel, request) {
      const intercept = interceptors.get(channel) ?? ((reply) => reply);
      interceptors.delete(channel);
      return intercept(connection.handle(channel, request));
    },
  });
  const welcome = await client.call('app.welcome', {});
  const quiet = { ...welcome.settings, sound: false, animate: false, ...settings };
  const parts = createParts(client, BLANK, { ...welcome, settings: quiet }, () => undefined);
  const { director, stage, notices, commands } = parts;
  onTestFinished(async () => {
    stage.activity?.stop();
    notices.clear();
    await parts.outbox.settled();
  });
  return {
    ...parts,
    copy,
    /** Keeps the next reply on a channel from the page, until the returned function is called. */
    delay(channel: string): () => void {
      let release: () => void;
      const released = new Promise<void>((resolve) => (release = resolve));
      interceptors.set(channel, (reply) => released.then(() => reply));
      return release;
    },
    /** Replaces the next reply on a channel. */
    change(channel: string, change: (result) => unknown): void {
      interceptors.set(channel, (reply) => reply.then(change));
    },
    fail(channel: string): void {
      interceptors.set(channel, async () => ({ ok: false, fault: { code: 'maze.damaged', values: {} } }));
    },
    /** One step through an open passage. */
    step(): void {
      const { game } = director.game;
      game.step(firstDirection(game.run.maze.grid.passages(game.run.cell)), Mover.Keys);
    },
    /** Those of the commands, given with spaces between, that can be used now. */
    enabled: (ids: string): string =>
      ids
        .split(' ')
        .filter((id) => commands.isEnabled(id as never))
        .join(' '),
    notice: (): string | undefined => notices.current.value?.text,
  };
}

/** The same, showing what it shows at the start. */
export async function startPage(copy?: Copy, settings?: object) {
  const page = await openPage(copy, settings);
  await page.director.begin();
  return page;
}
