import type { Encoding } from '../format';

/** Every glyph of the picture that ASCII lacks, with its byte in code page 866. */
const CP866: Readonly<Record<string, number>> = {
  '▒': 0xb1,
  '│': 0xb3,
  '┤': 0xb4,
  '┐': 0xbf,
  '└': 0xc0,
  '┴': 0xc1,
  '┬': 0xc2,
  '├': 0xc3,
  '─': 0xc4,
  '┼': 0xc5,
  '┘': 0xd9,
  '┌': 0xda,
};

/** What stands between two cells in the picture. */
export const Edge = { Open: 0, Wall: 1, Rock: 2 } as const;
export type Edge = (typeof Edge)[keyof typeof Edge];

/** What a cell shows. `Start` and `Exit` add up. */
export const Filling = { Floor: 0, Start: 1, Exit: 2, Rock: 4 } as const;

/** By `Edge`. */
export const HORIZONTAL_EDGES: readonly string[] = ['   ', '───', '▒▒▒'];
export const VERTICAL_EDGES: readonly string[] = [' ', '│', '▒'];
/** By `Filling`. */
export const FILLINGS: readonly string[] = ['   ', ' S ', ' E ', 'S E', '▒▒▒'];

/**
 * By the set of directions in which walls leave the junction, then one for a junction amid solid cells.
 * Code page 866 has no half strokes, so the free end of a wall is a whole one.
 */
export const JUNCTIONS: readonly string[] = [...' │─└││┌├─┘─┴┐┤┬┼▒'];
export const ROCK_JUNCTION = 16;

export function encodeGlyphs(text: string, encoding: Encoding): Uint8Array {
  if (encoding === 'utf8') return new TextEncoder().encode(text);
  return Uint8Array.from(text, (glyph) => CP866[glyph] ?? glyph.charCodeAt(0));
}
