import type { Dimensions } from '../grid/area';

export interface Pixels extends Dimensions {
  /** Four bytes a pixel, row by row. */
  readonly rgba: Uint8Array;
}

export interface IndexedPixels extends Dimensions {
  /** Four bytes a colour. */
  readonly palette: Uint8Array;
  readonly indices: Uint8Array;
}

export type Raster = Pixels | IndexedPixels;
