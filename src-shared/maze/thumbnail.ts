import type { Cell } from '../grid/grid';
import type { PieceName } from '../pieces/kind';
import type { MazeData } from './maze';

/** A thumbnail is the whole maze up to this size, and else the part around the start. */
export const THUMBNAIL_SIDE = 24;
/** A maze with an outline is shown whole up to this size, since a part of a shape cannot be recognised. */
export const SHAPE_THUMBNAIL_SIDE = 64;

/** Walls and monsters, but never traps. */
export type Thumbnail = Pick<MazeData, 'width' | 'height' | 'build' | 'cells'>;

/** What stands on a cell of a thumbnail. A trap is among these only where the maze shows its traps. */
export interface ThumbnailPiece {
  readonly kind: PieceName | 'start' | 'exit' | 'shutExit';
  readonly cell: Cell;
  /** For a piece on a side: the cell across that side. */
  readonly beside?: Cell;
}

/** A thumbnail with what stands on it. */
export interface Miniature {
  readonly thumbnail: Thumbnail;
  readonly pieces: readonly ThumbnailPiece[];
}
