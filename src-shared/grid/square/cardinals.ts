import type { Direction } from '../grid';

/** The directions of a square grid. */
export const Cardinal = { North: 0, East: 1, South: 2, West: 3 } as const;

/** Clockwise from north. */
export const CARDINALS: readonly Direction[] = [0, 1, 2, 3];
export const DELTA_X: readonly number[] = [0, 1, 0, -1];
export const DELTA_Y: readonly number[] = [-1, 0, 1, 0];

export function opposite(direction: Direction): Direction {
  return direction ^ 2;
}

/** One of N, E, S and W for each move, and a dot for a wait. */
export function lettersOf(moves: Uint8Array): string {
  const codes = moves.map((direction) => 'NESW.'.charCodeAt(Math.min(direction, 4)));
  const parts: string[] = [];
  // The letters are converted in parts, because a call takes only a limited number of arguments.
  for (let at = 0; at < codes.length; at += 8192) parts.push(String.fromCharCode(...codes.subarray(at, at + 8192)));
  return parts.join('');
}
