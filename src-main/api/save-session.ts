import type { SessionUpdate } from '#shared/ipc/records';
import { UserError } from '#shared/text/user-error';
import { refuseIfStale } from '../store/stale-guard';
import type { Tables, Transactions } from '../store/store';
import type { StoredMazes } from './stored-mazes';

export async function saveSession(store: Transactions, mazes: StoredMazes, update: SessionUpdate): Promise<void> {
  // Waiting for the disk three times a second would be felt. A win is worth it, as is a life.
  const { status } = update.summary;
  const durability = status === 'won' || (status === 'dead' && update.expedition) ? 'flushed' : 'buffered';
  if (store.write((tables) => saveWithoutMaze(tables, update), durability)) return;
  await mazes.writeWith(
    { id: update.maze, data: await mazes.find(update.maze) },
    (tables) => {
      const { sessions, attempts, players, expeditions } = tables;
      const first = attempts.note(update.maze, update.session) && update.firstAttempt;
      if (!sessions.has(update.session)) {
        const player = players.find(update.player).id;
        sessions.begin(update, player, first);
        if (update.expedition) expeditions.begin(update.session, player, update.expedition.seed);
      }
      append(tables, update);
    },
    durability,
  );
}

/** Does all but begin a session, and returns false if that is what is needed. */
function saveWithoutMaze(tables: Tables, update: SessionUpdate): boolean {
  const { sessions, scores, attempts, players, expeditions } = tables;
  const { session, maze, eventsBefore, summary } = update;
  const exists = sessions.has(session);
  if (!exists && (scores.ofSession(session) ?? expeditions.resultOf(session)) !== undefined) {
    // Refusing a repeat of the winning save would have the page send the same win under a new id.
    if (summary.status !== 'playing' && update.events.codes.length === 0) return true;
    throw new UserError('store.outOfStep');
  }
  if (!exists) refuseIfStale(eventsBefore, 0);
  if (summary.control === 'assisted' && !update.puzzle) attempts.noteAssistance(maze, players.find(update.player).id);
  if (exists) {
    append(tables, update);
    return true;
  }
  if (summary.steps > 0 || update.redo?.length) return false;
  attempts.note(maze, session);
  if (update.replaces) sessions.retire(update.replaces);
  return true;
}

function append({ sessions, expeditions, players, streak }: Tables, update: SessionUpdate): void {
  sessions.append(update);
  if (update.replaces) sessions.retire(update.replaces);
  if (update.cleared && expeditions.isRanked(update.session))
    streak.noteSolved(players.find(update.player).id, update.expedition?.seed);
}
