import type { Area } from '../area';
import type { Box, Edge, Geometry, Spot } from '../geometry';
import type { Cell, Direction, DirectionSet } from '../grid';
import { NO_TILE, type Tiling } from '../tilings/tiling';
import type { Adjacency } from './adjacency';

/** The gap between floors. It exceeds the player's sight, so fog is never lifted on a neighbouring floor. */
const GAP = 4;

/** Lays a tiling's floors out side by side, in reading order. */
export class TiledGeometry implements Geometry {
  readonly width: number;
  readonly height: number;
  readonly floors: readonly Box[];
  private readonly tiling: Tiling;

  constructor(private readonly adjacency: Adjacency) {
    this.tiling = adjacency.tiling;
    const { width, height } = this.tiling;
    const across = Math.ceil(Math.sqrt(adjacency.floors));
    this.floors = Array.from({ length: adjacency.floors }, (_, floor) => {
      const [column, row] = [floor % across, Math.floor(floor / across)];
      return { x: column * (Math.ceil(width) + GAP), y: row * (Math.ceil(height) + GAP), width, height };
    });
    this.width = this.floors[across - 1].x + width;
    this.height = this.floors[adjacency.floors - 1].y + height;
  }

  floorOf(cell: Cell): number {
    return this.adjacency.floorOf(cell);
  }

  centre(cell: Cell): Spot {
    return this.placed(cell, this.tiling.centre(this.adjacency.tileOf(cell)));
  }

  corners(cell: Cell): readonly Spot[] {
    return this.tiling.corners(this.adjacency.tileOf(cell)).map((corner) => this.placed(cell, corner));
  }

  sidesOf(cell: Cell): DirectionSet {
    const { tiling, adjacency } = this;
    let sides = 0;
    for (let way = 0; way < tiling.degree; way++)
      if (adjacency.neighbour(cell, way) || tiling.edge(adjacency.tileOf(cell), way)) sides |= 1 << way;
    return sides;
  }

  edge(cell: Cell, direction: Direction): Edge {
    return this.moved(cell, this.tiling.edge(this.adjacency.tileOf(cell), direction) as Edge);
  }

  link(cell: Cell, direction: Direction): readonly Edge[] {
    const { tiling, adjacency } = this;
    if (direction >= tiling.degree) return [];
    const next = adjacency.neighbour(cell, direction);
    return tiling.link(adjacency.tileOf(cell), adjacency.tileOf(next)).map((edge) => this.moved(cell, edge));
  }

  cellAt({ x, y }: Spot): Cell | undefined {
    const floor = this.floors.findLastIndex((box) => x >= box.x && y >= box.y && y < box.y + box.height);
    const tile =
      floor < 0 ? NO_TILE : this.tiling.tileUnder({ x: x - this.floors[floor].x, y: y - this.floors[floor].y });
    return tile === NO_TILE ? undefined : this.adjacency.cellOn(floor, tile);
  }

  /** A tunnel comes just before its bridge. */
  *cellsIn({ left, top, right, bottom }: Area): Iterable<Cell> {
    const { adjacency } = this;
    for (const [floor, { x, y, width, height }] of this.floors.entries()) {
      if (left > x + width || top > y + height || right + 1 < x || bottom + 1 < y) continue;
      for (const tile of this.tiling.tilesIn({ left: left - x, top: top - y, right: right - x, bottom: bottom - y })) {
        const cell = adjacency.cellOn(floor, tile);
        const tunnel = adjacency.tunnels.size > 0 ? adjacency.tunnels.get(cell) : undefined;
        if (tunnel) yield tunnel;
        yield cell;
      }
    }
  }

  *sidesIn(area: Area): Iterable<readonly [Cell, Direction]> {
    const { tunnels, fixtures } = this.adjacency;
    const isCrossing = (cell: Cell): boolean => tunnels.has(cell) || fixtures.get(cell) === 'tunnel';
    const all = [...this.cellsIn(area)];
    const cells = new Set(tunnels.size > 0 ? all.filter((cell) => !isCrossing(cell)) : all);
    for (const cell of cells) {
      for (let way = 0, sides = this.sidesOf(cell); way < this.tiling.degree; way++) {
        const other = this.adjacency.neighbour(cell, way);
        if (sides & (1 << way) && (other > cell || !cells.has(other))) yield [cell, way];
      }
    }
  }

  private placed(cell: Cell, spot: Spot): Spot {
    if (this.floors.length === 1) return spot;
    const { x, y } = this.floors[this.floorOf(cell)];
    return { x: x + spot.x, y: y + spot.y };
  }

  private moved(cell: Cell, edge: Edge): Edge {
    if (this.floors.length === 1) return edge;
    const { from, to, round } = edge;
    return {
      from: this.placed(cell, from),
      to: this.placed(cell, to),
      ...(round && { round: this.placed(cell, round) }),
    };
  }
}
