import { BOULDER } from './boulder';
import { GATE } from './gate';
import { GEM } from './gem';
import { HUNTER } from './hunter';
import { KEY } from './key';
import type { PieceKind } from './kind';
import { MONSTER } from './monster';
import { PATROL } from './patrol';
import { PLATE } from './plate';
import { POTION } from './potion';
import { TRAP } from './trap';

/**
 * Pieces act, are drawn and are listed in this order. A maze's id depends on it, so never reorder released kinds.
 * `pieces.ts` reads this table as it loads, so a kind's file may import only types from there.
 */
export const PIECE_KINDS: readonly PieceKind[] = [
  MONSTER,
  TRAP,
  KEY,
  POTION,
  GEM,
  PATROL,
  PLATE,
  GATE,
  BOULDER,
  HUNTER,
];
