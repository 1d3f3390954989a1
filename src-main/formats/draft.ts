import type { Cell } from '../../src-shared/grid/grid';
import type { SquareGrid } from '../../src-shared/grid/square/square-grid';
import type { Remark } from '../../src-shared/text/remark';

/** Where a family's mazes begin and end when the file marks nothing and its border has no gaps that tell. */
export type UsualEnds = 'corners' | 'reversedCorners' | 'micromouse' | 'none';

/** What a reader found in a foreign file, before anything is assumed. */
export interface Draft {
  /** With `tiles`, a wall tile is a solid cell, and all neighbouring floor tiles are joined by passages. */
  readonly grid: SquareGrid;
  readonly unit: 'cells' | 'tiles';
  /** The marked ends, in reading order. */
  readonly starts: readonly Cell[];
  readonly exits: readonly Cell[];
  /** Cells with a sign of no known meaning, in reading order. */
  readonly otherMarks?: readonly Cell[];
  /** The cells that have a gap in the outer border, top and bottom first. A rectangle of tiles shows its own. */
  readonly gaps?: readonly Cell[];
  readonly usualEnds: UsualEnds;
  /** Set by a reader that has itself swapped wall and floor, as `invert` asked or the file showed. */
  readonly inverted?: boolean;
  /** Set where authors disagree about which sign is the wall, as with 0 and 1. */
  readonly mayBeInverted?: boolean;
  readonly name?: string;
  readonly remarks?: readonly Remark[];
}
