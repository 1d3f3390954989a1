import type { Place } from '#shared/game/places';
import { cave } from './cave';
import { beach, farm, reef, sweets } from './child-places';
import { dungeon } from './dungeon';
import { forge } from './forge';
import { hedge } from './hedge';
import { ice } from './ice';
import type { PlaceStyle } from './place-style';
import { temple } from './temple';

export const PLACE_STYLES: Readonly<Record<Place, PlaceStyle>> = {
  hedge,
  dungeon,
  cave,
  ice,
  temple,
  forge,
  garden: hedge,
  beach,
  sweets,
  farm,
  snow: ice,
  reef,
};
