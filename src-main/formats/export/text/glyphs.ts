import type { Encoding } from '#main/formats/writer';

/** What stands between two cells in the picture. One bit each, so that junctions can test them. */
export const SideLook = { Open: 0, Wall: 1, Rock: 2, Solution: 4 } as const;
export type SideLook = (typeof SideLook)[keyof typeof SideLook];

/** What a cell shows. `Start` and `Exit` add up. A `Lane` is a solid cell between an end and the border. */
export const Filling = { Floor: 0, Start: 1, Exit: 2, Rock: 4, Solution: 5, Lane: 6 } as const;

export interface Glyphs {
  /** Indexed by `SideLook`. */
  readonly horizontal: readonly string[];
  readonly vertical: readonly string[];
  /** Indexed by `Filling`. */
  readonly fillings: readonly string[];
  /** Indexed by the set of directions in which walls leave the junction. The last is for one amid solid cells. */
  readonly junctions: readonly string[];
}

export const ROCK_JUNCTION = 16;

export const BOX_GLYPHS: Glyphs = {
  horizontal: ['   ', '───', '▒▒▒', '', ' · '],
  vertical: [' ', '│', '▒', '', '·'],
  fillings: ['   ', ' S ', ' E ', 'S E', '▒▒▒', ' · ', '░░░'],
  // Code page 866 has no half strokes, so the free end of a wall is a whole one.
  junctions: [...' │─└││┌├─┘─┴┐┤┬┼▒'],
};

export const ASCII_GLYPHS: Glyphs = {
  horizontal: ['   ', '---', '---', '', ' . '],
  vertical: [' ', '|', '|', '', '.'],
  fillings: ['   ', ' S ', ' E ', 'S E', '###', ' . ', ':::'],
  junctions: [...'+'.repeat(ROCK_JUNCTION + 1)],
};

export function encodeGlyphs(text: string, encoding: Encoding): Uint8Array {
  if (encoding === 'utf8') return new TextEncoder().encode(text);
  // The platform can only decode code pages, so this decodes all 256 bytes and looks each glyph up.
  const page = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (glyph) => page.indexOf(glyph));
}
