export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Four bytes a pixel, row by row. */
  readonly rgba: Uint8Array;
}

export interface IndexedPixels {
  readonly width: number;
  readonly height: number;
  /** Four bytes a colour. */
  readonly palette: Uint8Array;
  readonly indices: Uint8Array;
}

export type Raster = Pixels | IndexedPixels;
