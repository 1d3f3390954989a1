import type { Dimensions } from '#shared/grid/area';

/** A picture that has been scaled to one pixel for each cell of a maze. */
export interface CellPicture extends Dimensions {
  /** Row by row, from 0 to 1: how dark the cell is, or how much of it a figure covers. */
  readonly shares: Float32Array;
}
