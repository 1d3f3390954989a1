import { Run } from '#shared/game/run';
import type { SentGame } from '#shared/game/sent-page';
import type { Maze } from '#shared/maze/maze';
import { packedGame } from './read-game';

/*
 * A phone reloads a tab that was left for a moment, so the tab's own storage keeps the moves. All files may share that
 * storage, so the key is the game itself.
 */

/** `current` gives the try that is on the screen. */
export function keepTryWhenHidden(current: () => Run): void {
  const keep = (): void => {
    try {
      sessionStorage.setItem(packedGame(), current().log.since(0).codes.join());
    } catch {
      // A mail program's preview may have no storage, and the maze still plays.
    }
  };
  addEventListener('pagehide', keep);
  document.addEventListener('visibilitychange', keep);
}

/** Undefined if none was kept, or if it cannot be read. */
export function keptTry({ rules }: SentGame, maze: Maze): Run | undefined {
  try {
    const codes = Uint8Array.from(sessionStorage.getItem(packedGame())?.match(/\d+/g) ?? [], Number);
    return codes.length > 0 ? Run.replay(maze, rules, { codes, times: new Uint32Array(codes.length) }) : undefined;
  } catch {
    return undefined;
  }
}
