/** What a program is stopped at. */
export interface Limits {
  readonly moves: number;
  /** In seconds: without a move, and in all. */
  readonly idle: number;
  readonly time: number;
  /** Between two moves. */
  readonly lines: number;
}

export const DEFAULT_IDLE = 10;
export const DEFAULT_TIME = 300;
export const LEAST_MOVES = 20_000;
/** A wall follower needs about five for each cell, and a flood fill draws each with a few lines. */
export const ALLOWANCE_PER_CELL = 20;
const LEAST_LINES = 100_000;

export const MAX_LINE_LENGTH = 4096;
export const MEGABYTE = 1_000_000;
export const SHOWN_LOG_BYTES = MEGABYTE;
export const MAX_LOG_BYTES = 50 * MEGABYTE;
/** Beyond what the system's own pipe holds. */
export const MAX_UNREAD_BYTES = 100_000;

export function limitsFor(cells: number, chosen: Partial<Limits> = {}): Limits {
  return {
    moves: chosen.moves ?? Math.max(LEAST_MOVES, ALLOWANCE_PER_CELL * cells),
    idle: chosen.idle ?? DEFAULT_IDLE,
    time: chosen.time ?? DEFAULT_TIME,
    lines: Math.max(LEAST_LINES, ALLOWANCE_PER_CELL * cells),
  };
}
