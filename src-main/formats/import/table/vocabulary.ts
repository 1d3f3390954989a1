import type { SymbolRole } from '#shared/ipc/exchange';

const WORDS: Readonly<Record<SymbolRole, RegExp>> = {
  wall: /^(walls?|block(ed)?|obstacles?|solid|barrier|closed|pared(es)?|pareti|muros?|murs?)$/,
  floor: /^(floor|path(way)?|passage|open|empty|free|space|road|corridor|ground|walkable|passable)$/,
  start: /^(start(ing)?|entrance|entry|begin|source|origin|spawn|player|initial|inicio|entrada|from|iniziali)$/,
  exit: /^(end(ing)?|exit|goal|finish|target|dest(ination)?|fin|fim|salida|saida|to|finale)s?$/,
};
const ROLES = Object.keys(WORDS) as SymbolRole[];

/** A field's name without case or punctuation, so that `start_x` is `startX`. */
export function normalName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

/** The role that a word or field name suggests, as in `isWall`, `startPosition` or `Goal`. */
export function roleOf(name: string): SymbolRole | undefined {
  const word = normalName(name)
    .replace(/^(is|maze)/, '')
    .replace(/(pos(ition)?|point|cell|node|tile|loc(ation)?|coord(inate)?|state|char(acter)?|symbol|value)s?$/, '');
  return ROLES.find((role) => WORDS[role].test(word));
}
