import { encodeInChunks } from '#main/formats/chunks';
import { TileMap } from '#main/formats/tile-map';
import { DataWriter, type MazeWriter, type WriteOptions } from '#main/formats/writer';
import type { Cell } from '#shared/grid/grid';
import type { Maze } from '#shared/maze/maze';
import { cellsOfPiece, type Piece } from '#shared/pieces/kind';
import { piecesIn } from '#shared/pieces/pieces';
import { PIECE_KINDS } from '#shared/pieces/table';
import { TILE_SIDE, TILE_TYPES, TILESET_FILE, type TileType } from './tileset';

/** A map numbers its tiles from here, since 0 stands for none. */
const FIRST_GID = 1;
const FORMAT_VERSION = '1.8';
/** The release of Tiled that we imitate. Some loaders fail without this field. */
const TILED_VERSION = '1.8.0';
const LAYER = { x: 0, y: 0, opacity: 1, visible: true };

/** A map in the JSON format of the Tiled editor: a layer of tiles, and one of objects. */
export class TmjWriter extends DataWriter implements MazeWriter {
  readonly id = 'tiled';
  readonly summary = 'A map for the Tiled editor and game engines, with ends and pieces as objects.';
  readonly extensions = ['.tmj'];
  readonly kind = 'text';
  override readonly anyGrid = false;
  readonly companion = 'tileset';

  checkSize(width: number, height: number, { corridor }: WriteOptions = {}): void {
    TileMap.checkSize(width, height, corridor);
  }

  write(maze: Maze, { corridor }: WriteOptions = {}): Iterable<Uint8Array> {
    return encodeInChunks(mapJson(maze, new TileMap(maze.grid, corridor)));
  }
}

function* mapJson(maze: Maze, map: TileMap): Iterable<string> {
  const { width, height } = map;
  const objects = objectsOf(maze, map);
  const head = {
    ...{ type: 'map', version: FORMAT_VERSION, tiledversion: TILED_VERSION, compressionlevel: -1 },
    ...{ orientation: 'orthogonal', renderorder: 'right-down', infinite: false },
    ...{ width, height, tilewidth: TILE_SIDE, tileheight: TILE_SIDE, nextlayerid: 3, nextobjectid: objects.length + 1 },
    properties: [
      { name: 'corridor', type: 'int', value: map.corridor },
      { name: 'health', type: 'int', value: maze.pieces.health },
      { name: 'trapsVisible', type: 'bool', value: maze.pieces.trapsVisible },
    ],
  };
  yield `${leftOpen(head)},\n"tilesets": [${JSON.stringify(tileset())}],\n"layers": [\n`;
  yield `${leftOpen({ id: 1, name: 'maze', type: 'tilelayer', ...LAYER, width, height })},\n"data": [`;
  let gap = '\n';
  for (const row of map.rows()) {
    yield gap + row.map((tile) => tile + FIRST_GID).join();
    gap = ',\n';
  }
  yield `\n]},\n${leftOpen({ id: 2, name: 'pieces', type: 'objectgroup', ...LAYER, draworder: 'index' })},\n"objects": [`;
  for (const [at, object] of objects.entries())
    yield `${at > 0 ? ',' : ''}\n${JSON.stringify({ id: at + 1, ...object })}`;
  yield '\n]}\n]}\n';
}

/** JSON without its closing brace, so that a long list can be streamed after it. */
function leftOpen(fields: object): string {
  return JSON.stringify(fields).slice(0, -1);
}

function tileset(): object {
  const count = TILE_TYPES.length;
  return {
    ...{ firstgid: FIRST_GID, name: 'mazewright', tilewidth: TILE_SIDE, tileheight: TILE_SIDE, margin: 0, spacing: 0 },
    // The picture must be a separate file, because Tiled 1.8 does not load a data: address.
    ...{ image: TILESET_FILE, imagewidth: count * TILE_SIDE, imageheight: TILE_SIDE, columns: count, tilecount: count },
    tiles: TILE_TYPES.map((type, id) => ({
      id,
      type,
      properties: [{ name: 'collides', type: 'bool', value: type.endsWith('wall') }],
    })),
  };
}

function objectsOf(maze: Maze, map: TileMap): object[] {
  const centreOf = (cell: Cell): number[] => map.cornerOf(cell).map((tile) => (tile + map.corridor / 2) * TILE_SIDE);
  const objectOf = (type: string, piece: Piece): object => {
    const common = { name: type, type, rotation: 0, visible: true };
    const points = cellsOfPiece(piece).map(centreOf);
    const [[x, y]] = points;
    const tile = TILE_TYPES.indexOf(type as TileType);
    // Tiled positions a tile object by its bottom-left corner.
    if (tile >= 0)
      return {
        ...common,
        gid: FIRST_GID + tile,
        x: x - TILE_SIDE / 2,
        y: y + TILE_SIDE / 2,
        width: TILE_SIDE,
        height: TILE_SIDE,
      };
    const polyline = points.map((point) => ({ x: point[0] - x, y: point[1] - y }));
    return { ...common, x, y, width: 0, height: 0, ...(points.length > 1 ? { polyline } : { point: true }) };
  };
  return [
    objectOf('start', maze.start),
    ...maze.exits.map((exit) => objectOf('exit', exit)),
    ...PIECE_KINDS.flatMap((kind) => piecesIn(maze, kind).map((piece) => objectOf(kind.name, piece))),
  ];
}
