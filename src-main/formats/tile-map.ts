import type { Cell, Grid } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { UserError } from '#shared/text/user-error';

/** The library returns these numbers to its callers, and a tile set has its pictures in this order. */
const MapTile = { Floor: 0, Wall: 1, WeakWall: 2 } as const;

const MAX_TILES = 25_000_000;
/** Indexed by `Side`. */
const TILE_OF_SIDE = [MapTile.Floor, MapTile.WeakWall, MapTile.Wall, MapTile.Wall];

/** Square cells as tiles: each cell is a square of `corridor` tiles a side, between walls one tile thick. */
export class TileMap {
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly grid: Grid,
    readonly corridor = 1,
  ) {
    const { build } = grid;
    if (build && (build.kind !== 'square' || build.bridges)) throw new UserError('export.noTiles');
    [this.width, this.height] = TileMap.checkSize(grid.width, grid.height, corridor);
  }

  /** Returns the size in tiles, or throws if it is too large. */
  static checkSize(columns: number, rows: number, corridor = 1): [width: number, height: number] {
    const [width, height] = [columns, rows].map((cells) => cells * (corridor + 1) + 1);
    if (width * height > MAX_TILES) throw new UserError('export.tooManyTiles', { width, height, limit: MAX_TILES });
    return [width, height];
  }

  /** The top-left tile of a cell. */
  cornerOf(cell: Cell): [x: number, y: number] {
    const [x, y] = this.grid.pointOf(cell);
    return [1 + x * (this.corridor + 1), 1 + y * (this.corridor + 1)];
  }

  /** Yields the rows from the top. The equal rows of a wide corridor share one array. */
  *rows(floor = 0): Iterable<Uint8Array> {
    const { grid, corridor } = this;
    const walled = (): Uint8Array => new Uint8Array(this.width).fill(MapTile.Wall);
    yield walled();
    for (let y = 0; y < grid.height; y++) {
      const [through, below] = [walled(), walled()];
      for (let x = 0, left = 1; x < grid.width; x++, left += corridor + 1) {
        const cell = grid.cellOf([x, y, floor]);
        if (cell === undefined || grid.isSolid(cell)) continue;
        through.fill(MapTile.Floor, left, left + corridor);
        through[left + corridor] = TILE_OF_SIDE[grid.side(cell, Cardinal.East)];
        below.fill(TILE_OF_SIDE[grid.side(cell, Cardinal.South)], left, left + corridor);
      }
      for (let row = 0; row < corridor; row++) yield through;
      yield below;
    }
  }
}
