import { setupOf } from '#renderer/activities/play/setup';
import type { GameRequest } from '#renderer/navigation/mode';
import type { Services } from '#renderer/shell/services';

/** Asks for the player's unfinished maze of Little ones, or else their next. */
export function littleRequest({ client, outbox, players }: Services): GameRequest {
  return {
    isRepeatable: true,
    async fetch(job) {
      // The next maze depends on the last win, which may still be on its way to main.
      await outbox.settled();
      const isTall = innerHeight > innerWidth;
      const { maze, terms } = await client.call('little.open', { job, player: players.id, isTall });
      return { setup: setupOf(maze, 'classic', terms) };
    },
  };
}
