import type { Cell, Direction, Hazard, Side } from '../grid/grid';
import type { MazeGrid } from '../maze/maze';
import type { Draft, Furniture } from './draft';

/** One small change. It trades what it holds for what the draft has, so making it a second time undoes it. */
export interface Edit {
  /** The cell round which the terrain changes, or `all`. Undefined if none does. */
  readonly touches?: Cell | 'all';
  swap(draft: Draft): void;
}

export class SideEdit implements Edit {
  constructor(
    readonly touches: Cell,
    private readonly direction: Direction,
    private side: Side,
  ) {}

  swap({ grid }: Draft): void {
    const before = grid.side(this.touches, this.direction);
    grid.setSide(this.touches, this.direction, this.side);
    this.side = before;
  }
}

/** A cell becomes solid only once all its sides are strong walls, which is how it comes back. */
export class CellEdit implements Edit {
  constructor(
    readonly touches: Cell,
    private content: Hazard | 'solid',
  ) {}

  swap({ grid }: Draft): void {
    const { touches: cell, content } = this;
    this.content = grid.isSolid(cell) ? 'solid' : grid.hazardAt(cell);
    if (content === 'solid') return void grid.makeSolid(cell);
    if (grid.isSolid(cell)) grid.makeFloor(cell);
    grid.setHazard(cell, content);
  }
}

export class FurnitureEdit implements Edit {
  constructor(private furniture: Furniture) {}

  swap(draft: Draft): void {
    [draft.furniture, this.furniture] = [this.furniture, draft.furniture];
  }
}

/** For what changes most cells, or their numbers. */
export class GridEdit implements Edit {
  readonly touches = 'all';

  constructor(private grid: MazeGrid) {}

  swap(draft: Draft): void {
    [draft.grid, this.grid] = [this.grid, draft.grid];
  }
}
