import type { Cell } from '../grid/grid';
import { CARDINALS } from '../grid/square/cardinals';
import { SquareGrid } from '../grid/square/square-grid';

/**
 * The maze as a player in fog knows it: an empty room, into which cells are copied as they are seen.
 * Whatever is drawn or planned from it cannot give away the rest.
 */
export class KnownGrid extends SquareGrid {
  private readonly uncovered: Uint8Array;

  constructor(width: number, height: number) {
    super(width, height, SquareGrid.walled(width, height).cells);
    this.removeInnerWalls();
    this.uncovered = new Uint8Array(this.cells.length);
  }

  /** Copies a cell and its four sides. Returns false if it was known already. */
  uncover(cell: Cell, whole: SquareGrid): boolean {
    if (this.uncovered[cell]) return false;
    this.uncovered[cell] = 1;
    if (whole.isSolid(cell)) this.makeSolid(cell);
    else this.setHazard(cell, whole.hazardAt(cell));
    for (const direction of CARDINALS) {
      const neighbour = this.neighbour(cell, direction);
      if (!whole.isSolid(neighbour)) this.setSide(cell, direction, whole.side(cell, direction));
      else if (!this.isSolid(neighbour)) this.makeSolid(neighbour);
    }
    return true;
  }

  covers(cell: Cell): boolean {
    return !this.uncovered[cell];
  }
}

export function isInFog(grid: SquareGrid, cell: Cell): boolean {
  return grid instanceof KnownGrid && grid.covers(cell);
}
