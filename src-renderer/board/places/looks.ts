import type { Place } from '#shared/game/places';
import { cave } from './cave';
import { dungeon } from './dungeon';
import { forge } from './forge';
import { hedge } from './hedge';
import { ice } from './ice';
import type { Look } from './look';
import { temple } from './temple';

export const LOOKS: Readonly<Record<Place, Look>> = { hedge, dungeon, cave, ice, temple, forge };
