/* The tile set, as a map declares it and as its picture shows it. */

export const TILESET_FILE = 'mazewright-tiles.png';
/** In pixels. */
export const TILE_SIDE = 16;

/** In one row, first those of `MapTile`. People replace the picture with their own, so the order is for good. */
export const TILE_TYPES = [
  'floor',
  'wall',
  'weak-wall',
  'start',
  'exit',
  'monster',
  'trap',
  'key',
  'potion',
  'gem',
] as const;
export type TileType = (typeof TILE_TYPES)[number];
