import type { PlayerId } from '#shared/game/ids';
import { UserError } from '#shared/text/user-error';
import { draftFrom } from '../jobs/editor-tasks';
import type { DraftBasis } from '../store/draft-store';
import { fromSentMaze, idOf, packMaze } from '../store/maze-codec';
import type { HandlersOf } from './handlers';
import type { RecordServices } from './record-handlers';

/**
 * Handlers for one page. They remember which draft the page has loaded, so that it can only replace what it has seen.
 */
export function draftHandlers({ store, queue }: RecordServices): HandlersOf<'draft'> {
  const loaded = new Map<PlayerId, DraftBasis | undefined>();
  const ownerOf = (player?: PlayerId): PlayerId => store.read(({ players }) => players.find(player).id);
  return {
    'draft.save': ({ player, draft }) =>
      queue.take(async () => {
        const owner = ownerOf(player);
        const basis = loaded.get(owner);
        if (!draft) {
          if (basis) store.write(({ drafts }) => drafts.drop(owner, basis), 'buffered');
          loaded.delete(owner);
          return;
        }
        const { data } = draftFrom(fromSentMaze(draft.maze));
        const work = { id: idOf(data), packed: await packMaze(data), way: draft.way, isOpen: draft.isOpen };
        const saved = store.write(({ drafts }) => drafts.save(owner, work, basis), 'buffered');
        loaded.set(owner, saved.basis);
        // The draft is saved despite this error, since the window may be closing and unable to try again.
        if (saved.isBeside) throw new UserError('store.draftBeside');
      }),
    'draft.load': ({ player }) =>
      queue.take(() => {
        const owner = ownerOf(player);
        const found = store.read(({ drafts }) => drafts.load(owner));
        loaded.set(owner, found?.basis);
        return found?.draft ?? null;
      }),
    'draft.list': ({ player }) =>
      queue.take(() => {
        const owner = ownerOf(player);
        return store.read(({ drafts }) => drafts.list(owner, loaded.get(owner)));
      }),
    'draft.choose': ({ player, draft }) =>
      queue.take(() => store.write(({ drafts, players }) => drafts.choose(players.find(player).id, draft))),
  };
}
