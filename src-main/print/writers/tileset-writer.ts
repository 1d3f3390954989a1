import { TILE_SIDE, TILE_TYPES, TILESET_FILE, type TileType } from '#main/formats/export/tmj/tileset';
import { DataWriter, type MazeWriter } from '#main/formats/writer';
import { encodePng } from '#main/pictures/png/encode';
import { EXIT_COLOUR, START_COLOUR } from './maze-image';

interface TileArt {
  readonly colour: string;
  /** Whether a pixel has that colour rather than the floor's. `x` and `y` count from the middle of the tile. */
  covers(x: number, y: number): boolean;
}

const { abs, hypot, max, min } = Math;

/** Simple placeholders, which differ in shape as well as in colour. */
const TILE_ART: Readonly<Record<TileType, TileArt>> = {
  floor: { colour: '#f1ead8', covers: () => true },
  wall: { colour: '#39415a', covers: () => true },
  'weak-wall': { colour: '#a58d6f', covers: (x, y) => (x + y + TILE_SIDE) % 8 !== 0 },
  start: { colour: START_COLOUR, covers: (x, y) => hypot(x, y) < 6 },
  exit: { colour: EXIT_COLOUR, covers: (x, y) => max(abs(x), abs(y)) < 6 && max(abs(x), abs(y)) > 3 },
  monster: {
    colour: '#8b3fc6',
    covers: (x, y) => hypot(x, min(y, 0)) < 6 && y < 6 && hypot(abs(x) - 2.5, y + 1) > 1.5,
  },
  trap: { colour: '#e8730c', covers: (x, y) => abs(abs(x) - abs(y)) < 2 && max(abs(x), abs(y)) < 6 },
  key: {
    colour: '#c79500',
    covers: (x, y) => abs(hypot(x + 3, y) - 2.5) < 1.2 || (x > 0 && x < 7 && y > -1 && y < (x > 4 ? 4 : 1)),
  },
  potion: { colour: '#e0479e', covers: (x, y) => hypot(x, y - 2) < 4.5 || (abs(x) < 2 && abs(y) < 6) },
  gem: { colour: '#1497d4', covers: (x, y) => abs(x) + abs(y) < 7 },
};

/** The picture that every Tiled map refers to. Tiled's JSON cannot hold one. */
export class TilesetWriter extends DataWriter implements MazeWriter {
  readonly id = 'tileset';
  readonly summary = 'The picture of the tiles of a Tiled map, the same for every maze.';
  readonly extensions = ['.png'];
  readonly kind = 'binary';
  override readonly anyGrid = false;
  readonly fileName = TILESET_FILE;

  write(): Iterable<Uint8Array> {
    const looks = TILE_TYPES.map((type) => TILE_ART[type]);
    const [width, middle] = [looks.length * TILE_SIDE, (TILE_SIDE - 1) / 2];
    const rows = Array.from({ length: TILE_SIDE }, (_, y): [Uint8Array, number] => {
      const pixels = Uint8Array.from({ length: width }, (_, x) => {
        const tile = Math.floor(x / TILE_SIDE);
        return looks[tile].covers((x % TILE_SIDE) - middle, y - middle) ? tile : 0;
      });
      return [pixels, 1];
    });
    const palette = looks.map(({ colour }) => colour);
    return encodePng(width, TILE_SIDE, palette, rows);
  }
}
