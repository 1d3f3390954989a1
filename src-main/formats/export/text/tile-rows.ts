import type { EdgeRows } from './edge-rows';
import { Filling, SideLook } from './glyphs';

export const Tile = { Floor: 0, Wall: 1, Start: 2, Exit: 3, Trail: 4, StartAndExit: 5 } as const;

const TILE_OF_EDGE = lookUp({ [SideLook.Wall]: Tile.Wall, [SideLook.Rock]: Tile.Wall, [SideLook.Trail]: Tile.Trail });
const TILE_OF_FILLING = lookUp({
  [Filling.Start]: Tile.Start,
  [Filling.Exit]: Tile.Exit,
  [Filling.Start | Filling.Exit]: Tile.StartAndExit,
  [Filling.Rock]: Tile.Wall,
  [Filling.Trail]: Tile.Trail,
});

/** The maze as 2H+1 rows of 2W+1 tiles, in which every post is a wall. Each row overwrites the one before. */
export function* tileRows(edges: EdgeRows): Iterable<Uint8Array> {
  const { width, height } = edges.grid;
  const tiles = new Uint8Array(2 * width + 1);
  const parts = new Uint8Array(width + 1);
  for (let y = 0; y <= height; y++) {
    tiles.fill(Tile.Wall);
    edges.horizontalEdges(y, parts);
    for (let x = 0; x < width; x++) tiles[2 * x + 1] = TILE_OF_EDGE[parts[x]];
    yield tiles;
    if (y === height) return;
    edges.verticalEdges(y, parts);
    for (let x = 0; x <= width; x++) tiles[2 * x] = TILE_OF_EDGE[parts[x]];
    edges.fillings(y, parts);
    for (let x = 0; x < width; x++) tiles[2 * x + 1] = TILE_OF_FILLING[parts[x]];
    yield tiles;
  }
}

/** Like `tileRows`, but blank where a tile touches no walkable cell. */
export function* tileRowsOnPaper(edges: EdgeRows): Iterable<Uint8Array> {
  const { grid } = edges;
  let y = 0;
  for (const tiles of tileRows(edges)) {
    const isRock = (x: number): boolean =>
      grid.isSolid(grid.cellAt(x, (y - 1) >> 1)) && grid.isSolid(grid.cellAt(x, y >> 1));
    for (let x = 0; x < tiles.length; x++) if (isRock((x - 1) >> 1) && isRock(x >> 1)) tiles[x] = Tile.Floor;
    yield tiles;
    y++;
  }
}

function lookUp(tiles: Readonly<Record<number, number>>): Uint8Array {
  return Uint8Array.from({ length: 8 }, (_, key) => tiles[key] ?? Tile.Floor);
}
