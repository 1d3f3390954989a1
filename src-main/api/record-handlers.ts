import type { SessionId } from '#shared/game/ids';
import type { ModeChannels, Terms } from '#shared/modes/registry';
import type { HandlersFor, ModeServices, PageAccess } from '../modes/common/mode';
import type { Store, Tables } from '../store/store';
import type { HandlersOf } from './handlers';
import type { OpenMazes } from './open-mazes';
import type { PageJobs } from './page-jobs';
import type { Referee } from './referee';
import { saveSession } from './save-session';
import type { SerialQueue } from './serial-queue';
import type { StoredMazes } from './stored-mazes';

export interface RecordServices {
  readonly store: Store;
  readonly referee: Referee;
  readonly modes: ModeServices;
  /** Keeps requests in order, since storing a maze is asynchronous. */
  readonly queue: SerialQueue;
}

export function recordHandlers(
  { store, referee, modes, queue }: RecordServices,
  mazes: StoredMazes,
  open: OpenMazes,
  jobs: PageJobs,
  deliver: PageAccess['deliver'],
): HandlersOf<'session' | 'library' | 'progress' | 'player' | 'bin' | 'versus' | 'store'> & HandlersFor<ModeChannels> {
  const read = <Value>(work: (tables: Tables) => Value): Promise<Value> => queue.take(() => store.read(work));
  const readRanked = <Value>(work: (tables: Tables) => Value): Promise<Value> =>
    referee.finished().then(() => read(work));
  const write = (work: (tables: Tables) => void): Promise<void> => queue.take(() => store.write(work));

  const page: PageAccess = {
    run: (job, task, input) => jobs.run(job, task, input),
    open: (maze) => open.add(maze),
    load: (job, maze) => mazes.load(job, maze),
    read: readRanked,
    deliver,
    submit: (session) => queue.finished().then(() => referee.submit(session)),
  };
  const ofModes: HandlersFor<ModeChannels> = Object.assign(
    {},
    ...Object.values(modes).map((mode) => mode.handlers(page)),
  );

  return {
    ...ofModes,
    'session.save': (update) =>
      queue.take(() =>
        mazes.holdUntilWritten(update.maze, () => saveSession(store, mazes, modes[update.terms.mode], update)),
      ),
    'session.list': ({ player, offset }) =>
      read((tables) => {
        const { rows, more } = tables.sessions.list(tables.players.find(player).id, offset);
        const isRankedTry = (terms: Terms, session: SessionId): boolean =>
          modes[terms.mode].isRankedTry?.(tables, session) ?? false;
        return { more, rows: rows.map((row) => ({ ...row, isRankedTry: isRankedTry(row.terms, row.session) })) };
      }),
    'session.load': async ({ job, session, maze, player }) => {
      const stored = await read(({ sessions, players }) => {
        const owner = players.find(player).id;
        const id = session ?? (maze ? sessions.resumableOn(maze, owner) : sessions.latest(owner));
        return id !== undefined && sessions.has(id) ? sessions.load(id) : undefined;
      });
      if (!stored) return null;
      const { rulesVersion: _, player: __, ...saved } = stored;
      return { ...saved, maze: await mazes.load(job, saved.maze) };
    },
    'session.noteSeen': ({ maze }) => write(({ sessions }) => sessions.noteSeen(maze)),
    'session.rename': ({ session, name }) => write(({ sessions }) => sessions.rename(session, name)),

    'library.keep': ({ maze: id, name }) =>
      queue.take(() =>
        mazes.holdUntilWritten(id, async () => {
          const maze = { id, data: await mazes.find(id) };
          await mazes.writeWith(maze, ({ library }) => library.keep(maze, name));
        }),
      ),
    'library.list': (query) => readRanked(({ library }) => library.list(query)),
    'library.load': ({ job, maze }) => queue.finished().then(() => mazes.load(job, maze)),
    'library.change': (change) => write(({ library }) => library.change(change)),

    'progress.get': (query) =>
      readRanked((tables) => {
        const { id } = tables.players.find(query.player);
        const parts = Object.values(modes).map((mode) => mode.progress(tables, id, query));
        return Object.assign({ streakDays: tables.streak.daysOf(id) }, ...parts);
      }),

    'player.list': () => read(({ players }) => players.list()),
    'player.add': ({ name, keepsCurrent }) =>
      write(({ players }) => void (keepsCurrent ? players.findOrAdd(name) : players.add(name))),
    'player.choose': ({ player }) => write(({ players }) => players.choose(player)),
    'player.rename': ({ player, name }) => write(({ players }) => players.rename(player, name)),
    'player.hadHelp': ({ maze, player }) =>
      read(({ attempts, players }) => attempts.hadAssistance(maze, players.find(player).id)),

    'bin.put': (item) => write(({ bin }) => bin.put(item)),
    'bin.takeBack': (item) => write(({ bin }) => bin.takeBack(item)),
    'bin.list': ({ kind, player }) => read(({ bin, players }) => bin.list(kind, players.find(player).id)),

    'versus.addRound': (round) => write(({ versus }) => versus.addRound(round)),
    'versus.records': () => read(({ versus }) => versus.records()),

    'store.check': () => queue.take(() => store.check()),
    'store.backups': () => store.listBackups(),
    'store.restoreBackup': ({ backup }) =>
      queue.take(async () => {
        await referee.finished();
        store.restoreBackup(backup);
        referee.catchUp();
      }),
  };
}
