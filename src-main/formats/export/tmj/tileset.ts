/* The tile set, as a map declares it and as its picture shows it. */

export const TILESET_FILE = 'mazewright-tiles.png';
/** In pixels. */
export const TILE_SIDE = 16;

/** They lie in one row, beginning with those of `MapTile`. Users replace the picture, so the order must never change. */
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
