import type { GridKind } from '#shared/grid/build';
import { type Cell, directionsOf, type Grid, Side } from '#shared/grid/grid';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';

/** A small maze for a picture. The page carves it itself, so that a picture never waits for main's threads. */
export class SampleMaze {
  readonly grid: Grid;
  private readonly cameFrom = new Map<Cell, Cell | undefined>();

  constructor(
    kind: GridKind,
    width: number,
    height: number,
    private seed: number,
    [x, y] = [0, 0],
  ) {
    this.grid =
      kind === 'square' ? SquareGrid.walled(width, height) : TiledGrid.walled(width, height, { kind, floors: 1 });
    this.carve(this.at(x, y));
  }

  at(x: number, y: number): Cell {
    return this.grid.cellOf([x, y]) as Cell;
  }

  /** From the cell where the carving began. */
  routeTo(cell: Cell): Cell[] {
    const before = this.cameFrom.get(cell);
    return before === undefined ? [cell] : [...this.routeTo(before), cell];
  }

  /** Changes each inner wall for which `choose` gives a side. */
  changeWalls(choose: (cell: Cell) => Side | false): this {
    const { grid } = this;
    for (const cell of this.cameFrom.keys())
      for (const way of directionsOf(grid)) {
        const side = grid.side(cell, way) === Side.Strong && grid.neighbour(cell, way) > cell && choose(cell);
        if (side !== false) grid.setSide(cell, way, side);
      }
    return this;
  }

  withWeakWalls(oneIn: number): this {
    return this.changeWalls(() => this.below(oneIn) === 0 && Side.Weak);
  }

  private carve(cell: Cell, from?: Cell): void {
    const { grid, cameFrom } = this;
    cameFrom.set(cell, from);
    const isNew = (way: number): boolean =>
      grid.side(cell, way) === Side.Strong && !cameFrom.has(grid.neighbour(cell, way));
    for (let ways = directionsOf(grid).filter(isNew); ways.length > 0; ways = ways.filter(isNew)) {
      const way = ways[this.below(ways.length)];
      grid.open(cell, way);
      this.carve(grid.neighbour(cell, way), cell);
    }
  }

  /** Park and Miller's generator. */
  private below(limit: number): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed % limit;
  }
}
