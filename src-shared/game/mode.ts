import type { Place } from './places';

/** What both main and the page know about a mode. `T` is the mode's terms: what tells one of its games from another. */
export interface Mode<T> {
  /** Whether a clock runs. A game without one cannot be paused. */
  readonly isTimed: boolean;
  /**
   * - `assisted`: an undo makes the run assisted. A death can be undone until the player starts another game.
   * - `free`: an undo costs nothing, so a death does not end the game.
   * - `never`: a death ends the game, which is then judged like a win.
   */
  readonly undo: 'assisted' | 'free' | 'never';
  /** Set if the program does not resume its games at start-up, because the mode decides itself when to do so. */
  readonly resumesItself?: boolean;
  /** The mode's part of the progress of a player who has not played it. */
  readonly noProgress: object;
  /** Undefined for a game that goes by the name of its maze. */
  nameOf(terms: T): string | undefined;
  /** Undefined for a game that looks like any other on that maze. */
  placeOf?(terms: T): Place | undefined;
}
