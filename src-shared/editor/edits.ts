import type { Cell, Direction, Hazard, Side } from '../grid/grid';
import type { MazeGrid } from '../maze/maze';
import type { Draft, DraftContents } from './draft';

/** One small change. It swaps its value with the draft's, so applying it a second time undoes it. */
export interface Edit {
  /** The cell round which the board must be repainted, or `all`. Undefined if the grid does not change. */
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

/** Make all sides of a cell strong walls before making it solid, because an undo brings it back with strong walls. */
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

export class ContentsEdit implements Edit {
  constructor(private contents: DraftContents) {}

  swap(draft: Draft): void {
    [draft.contents, this.contents] = [this.contents, draft.contents];
  }
}

/** Replaces the whole grid. It is for changes to most cells, or to their numbering. */
export class GridEdit implements Edit {
  readonly touches = 'all';

  constructor(private grid: MazeGrid) {}

  swap(draft: Draft): void {
    [draft.grid, this.grid] = [this.grid, draft.grid];
  }
}
