import type { Cell } from '#shared/grid/grid';
import type { MazeGrid } from '#shared/maze/maze';
import { CellQueue } from '#shared/util/lists';

/** In `marks`. A cell in the gaps holds the direction from which it was reached. */
const WAY_BACK = 7;
const LAND = 8;
const GAP = 16;

/** Makes an uncarved floor one piece. All shores spread at once, and a bridge is laid where two first meet. */
export class IslandJoiner {
  private readonly marks: Uint8Array;
  /** The island, from 1, that each shore or gap cell belongs to. Pages that are never written take no memory. */
  private readonly owners: Int32Array;
  private readonly joinedTo: number[] = [0];
  private readonly front = new CellQueue();
  private readonly flood = new CellQueue();

  constructor(private readonly grid: MazeGrid) {
    this.marks = new Uint8Array(grid.size);
    this.owners = new Int32Array(grid.size);
  }

  join(): void {
    const { grid, marks, owners, front, joinedTo } = this;
    for (let cell = 0; cell < marks.length; cell++) if (!marks[cell] && !grid.isSolid(cell)) this.chartIsland(cell);
    for (let pieces = joinedTo.length - 1; pieces > 1; ) {
      const cell = front.shift();
      for (let direction = 0; direction < grid.degree; direction++) {
        const next = grid.neighbour(cell, direction);
        if (!marks[next] && grid.holds(next)) {
          marks[next] = GAP | grid.back(cell, direction);
          owners[next] = owners[cell];
          front.push(next);
        } else if (owners[next] && this.unite(owners[cell], owners[next])) {
          this.layBridge(cell);
          this.layBridge(next);
          pieces--;
        }
      }
    }
  }

  private chartIsland(first: Cell): void {
    const { grid, marks, flood, joinedTo } = this;
    const island = joinedTo.length;
    joinedTo.push(island);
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

  /** False if the two were joined already. */
  private unite(one: number, other: number): boolean {
    const a = this.leaderOf(one);
    const b = this.leaderOf(other);
    this.joinedTo[a] = b;
    return a !== b;
  }

  private leaderOf(island: number): number {
    const { joinedTo } = this;
    let at = island;
    for (; joinedTo[at] !== at; at = joinedTo[at]) joinedTo[at] = joinedTo[joinedTo[at]];
    return at;
  }

  private layBridge(end: Cell): void {
    const { grid, marks } = this;
    for (let cell = end; grid.isSolid(cell); cell = grid.neighbour(cell, marks[cell] & WAY_BACK)) grid.makeFloor(cell);
  }
}
