/** The limits at which a mouse program is stopped. */
export interface Limits {
  readonly moves: number;
  /** The seconds allowed without a move. `time` is the seconds allowed for the whole run. */
  readonly idle: number;
  readonly time: number;
  /** The lines of output allowed between two moves. */
  readonly lines: number;
}

export const DEFAULT_IDLE = 10;
export const DEFAULT_TIME = 300;
export const MIN_MOVE_LIMIT = 20_000;
/** Moves or lines allowed per cell. A wall follower needs about five moves, and a flood fill prints a few lines. */
export const ALLOWANCE_PER_CELL = 20;
const MIN_LINE_LIMIT = 100_000;

export const MAX_LINE_LENGTH = 4096;
export const MEGABYTE = 1_000_000;
export const SHOWN_STDERR_BYTES = MEGABYTE;
export const MAX_STDERR_BYTES = 50 * MEGABYTE;
/** The replies that may wait unread, in addition to what the system's pipe holds. */
export const MAX_UNREAD_BYTES = 100_000;

export function limitsFor(cells: number, chosen: Partial<Limits> = {}): Limits {
  return {
    moves: chosen.moves ?? Math.max(MIN_MOVE_LIMIT, ALLOWANCE_PER_CELL * cells),
    idle: chosen.idle ?? DEFAULT_IDLE,
    time: chosen.time ?? DEFAULT_TIME,
    lines: Math.max(MIN_LINE_LIMIT, ALLOWANCE_PER_CELL * cells),
  };
}
