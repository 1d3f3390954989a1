import type { Cell } from '#shared/grid/grid';
import type { MazeGrid } from '#shared/maze/maze';
import { CellQueue } from '#shared/util/lists';
import { DisjointSets } from '../carving/disjoint-sets';

/** Flags in `marks`. A solid cell between islands also holds the direction from which it was reached. */
const WAY_BACK = 7;
const LAND = 8;
const GAP = 16;

/** Connects a mask's separate regions: it searches outwards from all at once, and links two where they meet. */
export class IslandJoiner {
  private readonly marks: Uint8Array;
  /** The island, counted from 1, that each shore cell or reached solid cell belongs to. */
  private readonly owners: Int32Array;
  private readonly front = new CellQueue();
  private readonly flood = new CellQueue();

  constructor(private readonly grid: MazeGrid) {
    this.marks = new Uint8Array(grid.size);
    this.owners = new Int32Array(grid.size);
  }

  join(): void {
    const { grid, marks, owners, front } = this;
    let islands = 0;
    for (let cell = 0; cell < marks.length; cell++)
      if (!marks[cell] && !grid.isSolid(cell)) this.markIsland(cell, ++islands);
    const joined = new DisjointSets(islands + 1);
    for (let regions = islands; regions > 1; ) {
      const cell = front.shift();
      for (let direction = 0; direction < grid.degree; direction++) {
        const next = grid.neighbour(cell, direction);
        if (!marks[next] && grid.holds(next)) {
          marks[next] = GAP | grid.back(cell, direction);
          owners[next] = owners[cell];
          front.push(next);
        } else if (owners[next] && joined.unite(owners[cell], owners[next])) {
          this.layBridge(cell);
          this.layBridge(next);
          regions--;
        }
      }
    }
  }

  private markIsland(first: Cell, island: number): void {
    const { grid, marks, flood } = this;
    marks[first] = LAND;
    flood.push(first);
    while (!flood.isEmpty) {
      const cell = flood.shift();
      let isShore = false;
      for (let direction = 0; direction < grid.degree; direction++) {
        const next = grid.neighbour(cell, direction);
        if (grid.isSolid(next)) isShore = true;
        else if (!marks[next]) {
          marks[next] = LAND;
          flood.push(next);
        }
      }
      if (!isShore) continue;
      this.owners[cell] = island;
      this.front.push(cell);
    }
  }

  private layBridge(end: Cell): void {
    const { grid, marks } = this;
    for (let cell = end; grid.isSolid(cell); cell = grid.neighbour(cell, marks[cell] & WAY_BACK)) grid.makeFloor(cell);
  }
}
