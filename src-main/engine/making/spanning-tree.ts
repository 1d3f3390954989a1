import { type Cell, firstDirection, type Grid, Side } from '#shared/grid/grid';
import { DisjointSets } from '../carving/disjoint-sets';
import type { Recorder } from '../recording/observers';

/** A side encoded as its lower cell number times 8, plus its direction. */
export type SideNumber = number;

/** Groups the sides between walkable cells by the number that `rank` gives each. */
export function rankedSides(grid: Grid, rank: (cell: Cell, way: number) => number): SideNumber[][] {
  const ranks: SideNumber[][] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    if (grid.isSolid(cell)) continue;
    for (let ways = grid.laterNeighbours(cell); ways; ways &= ways - 1) {
      const way = firstDirection(ways);
      if (grid.side(cell, way) === Side.Sealed) continue;
      const own = rank(cell, way);
      while (ranks.length <= own) ranks.push([]);
      ranks[own].push(8 * cell + way);
    }
  }
  return ranks;
}

/** Builds a spanning tree as Kruskal's algorithm does: sides that are offered earlier are preferred as passages. */
export class SpanningTree {
  private readonly sets: DisjointSets;

  constructor(
    private readonly grid: Grid,
    private readonly recorder?: Recorder,
  ) {
    this.sets = new DisjointSets(grid.size);
  }

  /** Adds passages that must stay open, even if they make a loop. */
  keep(sides: readonly SideNumber[] = []): void {
    for (const side of sides) this.joins(side);
  }

  /** Opens each side that joins two separate regions, and closes the others. */
  offer(sides: readonly SideNumber[]): void {
    const { grid, recorder } = this;
    for (const side of sides) {
      const [cell, way] = [side >> 3, side & 7];
      const isOpen = this.joins(side);
      if (isOpen === (grid.side(cell, way) === Side.Passage)) continue;
      grid.setSide(cell, way, isOpen ? Side.Passage : Side.Strong);
      recorder?.side(cell, way);
      recorder?.step(cell);
    }
  }

  private joins(side: SideNumber): boolean {
    return this.sets.unite(side >> 3, this.grid.neighbour(side >> 3, side & 7));
  }
}
