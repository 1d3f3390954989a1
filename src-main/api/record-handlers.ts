import { RULES_VERSION } from '#shared/game/rules';
import type { MazeId } from '#shared/ipc/handles';
import type { PlayerId, RecordedRun } from '#shared/ipc/records';
import { UserError } from '#shared/text/user-error';
import { unpackLog } from '../store/log-codec';
import type { StoredRun } from '../store/score-store';
import type { Store, Tables } from '../store/store';
import type { HandlersOf } from './handlers';
import type { OpenMazes } from './open-mazes';
import type { PageJobs } from './page-jobs';
import type { PuzzleShelf } from './puzzle-shelf';
import type { Referee } from './referee';
import { saveSession } from './save-session';
import type { SerialQueue } from './serial-queue';
import type { StoredMazes } from './stored-mazes';

export interface Records {
  readonly store: Store;
  readonly referee: Referee;
  readonly puzzles: PuzzleShelf;
  /** Storing a maze takes a while, and no later request may overtake it. */
  readonly queue: SerialQueue;
}

export function recordHandlers(
  { store, referee, puzzles, queue }: Records,
  mazes: StoredMazes,
  open: OpenMazes,
  jobs: PageJobs,
): HandlersOf<'session' | 'library' | 'score' | 'puzzle' | 'expedition' | 'progress' | 'player' | 'bin' | 'store'> {
  const read = <Value>(work: (tables: Tables) => Value): Promise<Value> => queue.take(() => store.read(work));
  const readRanked = <Value>(work: (tables: Tables) => Value): Promise<Value> =>
    referee.finished().then(() => read(work));
  const inOrder = (work: () => unknown): Promise<null> => queue.take(work).then(() => null);
  const write = (work: (tables: Tables) => void): Promise<null> => inOrder(() => store.write(work));

  return {
    'session.save': (update) =>
      inOrder(() => mazes.holdUntilWritten(update.maze, () => saveSession(store, mazes, update))),
    'session.list': ({ player, offset }) =>
      read(({ sessions, players }) => sessions.list(players.find(player).id, offset)),
    'session.load': async ({ job, session, maze, player }) => {
      const stored = await read(({ sessions, players }) => {
        const owner = players.find(player).id;
        const id = session ?? (maze ? sessions.resumableOn(maze, owner) : sessions.latest(owner));
        return id !== undefined && sessions.has(id) ? sessions.load(id) : undefined;
      });
      if (!stored) return null;
      const { rulesVersion: _, player: __, ...saved } = stored;
      const opened = saved.expedition && (await jobs.run(job, 'expedition', saved.expedition.seed));
      return { ...saved, plan: opened?.plan, maze: await mazes.load(job, saved.maze) };
    },
    'session.noteSeen': ({ maze }) => write(({ sessions }) => sessions.noteSeen(maze)),
    'session.rename': ({ session, name }) => write(({ sessions }) => sessions.rename(session, name)),

    'library.keep': ({ maze: id, name }) =>
      inOrder(() =>
        mazes.holdUntilWritten(id, async () => {
          const maze = { id, data: await mazes.find(id) };
          await mazes.writeWith(maze, ({ library }) => library.keep(maze, name));
        }),
      ),
    'library.list': (query) => readRanked(({ library }) => library.list(query)),
    'library.load': ({ job, maze }) => queue.finished().then(() => mazes.load(job, maze)),
    'library.change': (change) => write(({ library }) => library.change(change)),

    'score.submit': ({ session }) => queue.finished().then(() => referee.submit(session)),
    'score.list': ({ table, offset }) => readRanked(({ leaderboard }) => leaderboard.list(table, offset)),
    'score.nearestTable': ({ table, anywhere }) =>
      readRanked(({ leaderboard }) => leaderboard.nearest(table, anywhere)),
    'score.replay': async ({ job, score, player }) => {
      const stored = store.read(({ scores }) => scores.run(score));
      const [maze, run] = await Promise.all([mazes.load(job, stored.maze), recorded(stored)]);
      if (stored.control === 'assisted') noteWatched(store, stored.maze, player);
      return { maze, run };
    },
    'score.ghost': async ({ maze, rules, player }) => {
      const stored = await readRanked(({ scores, players }) => scores.bestRun(maze, rules, players.find(player).id));
      return stored ? recorded(stored) : null;
    },

    'puzzle.open': async ({ puzzle }) => {
      const found = await puzzles.get(puzzle);
      open.add(found.maze);
      return found;
    },
    'puzzle.prepare': ({ puzzle }) => puzzles.get(puzzle).then(() => null),
    'puzzle.submit': ({ session }) =>
      queue
        .finished()
        .then(() => referee.submitPuzzle(session))
        .then(() => null),

    'expedition.open': async ({ job, seed }) => {
      const found = await jobs.run(job, 'expedition', seed);
      open.add(found.maze);
      return found;
    },
    'expedition.submit': ({ session }) => queue.finished().then(() => referee.submitExpedition(session)),
    'expedition.list': ({ seed, offset }) => readRanked(({ expeditions }) => expeditions.list(seed, offset)),
    'expedition.log': ({ session }) => read(({ expeditions }) => expeditions.packedLog(session)).then(unpackLog),

    'progress.get': ({ player, rules, monsters }) =>
      readRanked(({ progress, players, expeditions, sessions, streak }) => {
        const { id } = players.find(player);
        return {
          ...progress.of(id, rules, monsters),
          expeditions: expeditions.firstAttemptsOf(id),
          expeditionsUnderWay: sessions.expeditionsUnderWay(id),
          expeditionTries: expeditions.triesOf(id),
          streakDays: streak.daysOf(id),
        };
      }),

    'player.list': () => read(({ players }) => players.list()),
    'player.add': ({ name }) => write(({ players }) => void players.add(name)),
    'player.choose': ({ player }) => write(({ players }) => players.choose(player)),
    'player.rename': ({ player, name }) => write(({ players }) => players.rename(player, name)),
    'player.hadHelp': ({ maze, player }) =>
      read(({ attempts, players }) => attempts.hadAssistance(maze, players.find(player).id)),

    'bin.put': (item) => write(({ bin }) => bin.put(item)),
    'bin.takeBack': (item) => write(({ bin }) => bin.takeBack(item)),
    'bin.list': ({ kind, player }) => read(({ bin, players }) => bin.list(kind, players.find(player).id)),

    'store.check': () => inOrder(() => store.check()),
    'store.backups': () => store.listBackups(),
    'store.restoreBackup': ({ backup }) =>
      inOrder(async () => {
        await referee.finished();
        store.restoreBackup(backup);
        referee.catchUp();
      }),
  };
}

async function recorded({ rules, level, player, rulesVersion, packed }: StoredRun): Promise<RecordedRun> {
  if (rulesVersion !== RULES_VERSION) throw new UserError('store.otherRules');
  return { rules, level, player, events: await unpackLog(packed) };
}

/** An assisted run shows a solver's route as well as the solver does. */
function noteWatched(store: Store, maze: MazeId, player?: PlayerId): void {
  try {
    store.write(({ attempts, players }) => attempts.noteAssistance(maze, players.find(player).id));
  } catch {
    // Where nothing can be written, no later run can be ranked either.
  }
}
