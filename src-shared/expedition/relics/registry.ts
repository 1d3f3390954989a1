import { amulet } from './amulet';
import { boots } from './boots';
import { chisel } from './chisel';
import { compass } from './compass';
import { flask } from './flask';
import { hammer } from './hammer';
import { lantern } from './lantern';
import { map } from './map';
import { owl } from './owl';
import type { Relic } from './relic';
import { shield } from './shield';
import { spyglass } from './spyglass';
import { sword } from './sword';

/** A log names a relic by its index here, so a new one goes last. */
export const RELICS: readonly Relic[] = [
  chisel,
  hammer,
  lantern,
  compass,
  spyglass,
  shield,
  sword,
  boots,
  flask,
  owl,
  amulet,
  map,
];
