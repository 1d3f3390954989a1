import type { SessionUpdate } from '#shared/ipc/records';
import { MODES } from '#shared/modes/registry';
import { UserError } from '#shared/text/user-error';
import type { ModeService } from '../modes/common/mode';
import { refuseIfStale } from '../store/stale-guard';
import type { Tables, Transactions } from '../store/store';
import type { StoredMazes } from './stored-mazes';

export async function saveSession(
  store: Transactions,
  mazes: StoredMazes,
  mode: ModeService,
  update: SessionUpdate,
): Promise<void> {
  const { session, maze, summary, terms } = update;
  // Waiting for the disk three times a second would be felt, so only the save that ends a game waits for it.
  const hasEnded = summary.status === 'won' || (summary.status === 'dead' && MODES[terms.mode].undo === 'never');
  const durability = hasEnded ? 'flushed' : 'buffered';
  if (store.write((tables) => saveWithoutMaze(tables, mode, update), durability)) return;
  const begin = (tables: Tables): void => {
    const { sessions, attempts, players } = tables;
    const isFirst = attempts.note(maze, session) && update.firstAttempt;
    const isNew = !sessions.has(session);
    if (isNew) sessions.begin(update, players.find(update.player).id, isFirst);
    append(tables, mode, update, isNew);
  };
  await mazes.writeWith({ id: maze, data: await mazes.find(maze) }, begin, durability);
}

/** Returns false if this save begins a session, for which the maze must be stored first. */
function saveWithoutMaze(tables: Tables, mode: ModeService, update: SessionUpdate): boolean {
  const { sessions, attempts, players } = tables;
  const { session, maze, terms, eventsBefore, summary } = update;
  const exists = sessions.has(session);
  if (!exists && mode.hasResult?.(tables, session)) {
    // Refusing a repeat of the winning save would have the page send the same win under a new id.
    if (summary.status !== 'playing' && update.events.codes.length === 0) return true;
    throw new UserError('store.outOfStep');
  }
  if (!exists) refuseIfStale(eventsBefore, 0);
  if (summary.control === 'assisted' && MODES[terms.mode].undo !== 'free')
    attempts.noteAssistance(maze, players.find(update.player).id);
  if (exists) {
    append(tables, mode, update, false);
    return true;
  }
  if (summary.steps > 0 || update.redo?.length) return false;
  attempts.note(maze, session);
  if (update.replaces) sessions.retire(update.replaces);
  return true;
}

function append(tables: Tables, mode: ModeService, update: SessionUpdate, isNew: boolean): void {
  const { session, terms, player, replaces } = update;
  tables.sessions.append(update);
  if (replaces) tables.sessions.retire(replaces);
  mode.onSave?.(tables, { session, terms, isNew, player: tables.players.find(player).id });
}
