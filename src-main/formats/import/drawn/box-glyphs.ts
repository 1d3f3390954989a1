import type { WallGlyphs } from './post-rows';

export const UP = 1;
export const RIGHT = 2;
export const DOWN = 4;
export const LEFT = 8;

/** Indexed by the bits of the directions that a glyph points in. Each entry lists every line style. */
const GLYPHS: readonly string[] = [
  '',
  '╵╹',
  '╶╺',
  '└┕┖┗╘╙╚╰',
  '╷╻',
  '│┃║┆┇┊┋╎╏╽╿',
  '┌┍┎┏╒╓╔╭',
  '├┝┞┟┠┡┢┣╞╟╠',
  '╴╸',
  '┘┙┚┛╛╜╝╯',
  '─━═┄┅┈┉╌╍╼╾',
  '┴┵┶┷┸┹┺┻╧╨╩',
  '┐┑┒┓╕╖╗╮',
  '┤┥┦┧┨┩┪┫╡╢╣',
  '┬┭┮┯┰┱┲┳╤╥╦',
  '┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬',
];
const FIRST = 0x2500;
const ARMS = new Uint8Array(0x80);
for (const [arms, glyphs] of GLYPHS.entries()) for (const glyph of glyphs) ARMS[glyph.charCodeAt(0) - FIRST] = arms;

export const BOX_STROKES: WallGlyphs = {
  across: GLYPHS[LEFT | RIGHT],
  upright: GLYPHS[UP | DOWN],
  posts: ` ─│┌┐└┘├┤┬┴┼${GLYPHS.join('')}·•+`,
};

/** The direction bits of a character, or 0 if it is not a box-drawing stroke. */
export function armsAt(text: string, index: number): number {
  const code = text.charCodeAt(index) - FIRST;
  return code >= 0 && code < ARMS.length ? ARMS[code] : 0;
}
