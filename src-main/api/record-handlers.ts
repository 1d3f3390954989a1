import { RULES_VERSION } from '../../src-shared/game/rules';
import type { MazeId } from '../../src-shared/ipc/handles';
import type { RecordedRun } from '../../src-shared/ipc/records';
import { UserError } from '../../src-shared/text/user-error';
import { unpackLog } from '../store/log-codec';
import type { StoredRun } from '../store/score-store';
import type { Store, Tables } from '../store/store';
import type { HandlersOf } from './handlers';
import { renameScore } from './players';
import type { Referee } from './referee';
import { saveSession } from './save-session';
import type { StoredMazes } from './stored-mazes';
import type { Turns } from './turns';

export interface Records {
  readonly store: Store;
  readonly referee: Referee;
  /** Storing a maze takes a while, and no later request may overtake it. */
  readonly turns: Turns;
}

export function recordHandlers(
  { store, referee, turns }: Records,
  mazes: StoredMazes,
): HandlersOf<'session' | 'library' | 'score' | 'store'> {
  const read = <Value>(work: (tables: Tables) => Value): Promise<Value> => turns.take(() => store.read(work));
  const readRanked = <Value>(work: (tables: Tables) => Value): Promise<Value> =>
    referee.finished().then(() => read(work));
  const inTurn = (work: () => unknown): Promise<null> => turns.take(work).then(() => null);
  const write = (work: (tables: Tables) => void): Promise<null> => inTurn(() => store.write(work));

  return {
    'session.save': (update) => inTurn(() => saveSession(store, mazes, update)),
    'session.list': ({ offset }) => read(({ sessions }) => sessions.list(offset)),
    'session.load': async ({ job, session }) => {
      const stored = await read(({ sessions }) => {
        const id = session ?? sessions.latest();
        return id !== undefined && sessions.has(id) ? sessions.load(id) : undefined;
      });
      if (!stored) return null;
      const { rulesVersion: _, ...saved } = stored;
      return { ...saved, maze: await mazes.load(job, saved.maze) };
    },
    'session.noteSeen': ({ maze }) => write(({ sessions }) => sessions.noteSeen(maze)),
    'session.rename': ({ session, name }) => write(({ sessions }) => sessions.rename(session, name)),
    'session.delete': ({ session }) =>
      write((tables) => {
        const maze = tables.sessions.delete(session);
        if (maze !== undefined) tables.mazes.collect(maze);
      }),

    'library.keep': ({ maze: id, name }) =>
      inTurn(async () => {
        const maze = { id, data: await mazes.find(id) };
        await mazes.writeWith(maze, ({ library }) => library.keep(maze, name));
      }),
    'library.list': (query) => readRanked(({ library }) => library.list(query)),
    'library.load': ({ job, maze }) => turns.finished().then(() => mazes.load(job, maze)),
    'library.change': (change) => write(({ library }) => library.change(change)),

    'score.submit': ({ session }) => turns.finished().then(() => referee.submit(session)),
    'score.rename': ({ score, player }) =>
      store.write((tables) => {
        renameScore(tables, score, player);
        return tables.leaderboard.ranking(score);
      }),
    'score.list': ({ table, offset }) => readRanked(({ leaderboard }) => leaderboard.list(table, offset)),
    'score.replay': async ({ job, score }) => {
      const stored = store.read(({ scores }) => scores.run(score));
      const [maze, run] = await Promise.all([mazes.load(job, stored.maze), recorded(stored)]);
      if (stored.control === 'assisted') noteWatched(store, stored.maze);
      return { maze, run };
    },
    'score.ghost': async ({ maze, rules }) => {
      const stored = await readRanked(({ scores, settings }) => scores.bestRun(maze, rules, settings.get('player')));
      return stored ? recorded(stored) : null;
    },

    'store.restoreBackup': () =>
      inTurn(async () => {
        await referee.finished();
        store.restoreBackup();
        referee.catchUp();
      }),
  };
}

async function recorded({ rules, level, player, rulesVersion, packed }: StoredRun): Promise<RecordedRun> {
  if (rulesVersion !== RULES_VERSION) throw new UserError('store.otherRules');
  return { rules, level, player, events: await unpackLog(packed) };
}

/** An assisted run shows a solver's route as well as the solver does. */
function noteWatched(store: Store, maze: MazeId): void {
  try {
    store.write(({ attempts, settings }) => attempts.noteAssistance(maze, settings.get('player')));
  } catch {
    // Where nothing can be written, no later run can be ranked either.
  }
}
