import type { Spot } from '#shared/grid/geometry';
import type { Brush } from './brush';

export const PLACE_TOKENS = ['floor-detail', 'wall-light', 'wall-face', 'trim', 'lamp'] as const;
export type PlaceColours = Readonly<Record<(typeof PLACE_TOKENS)[number] | 'floor' | 'floor-alt' | 'wall', string>>;

/** A cell, round its centre. */
export interface Ground {
  readonly corners: readonly Spot[];
  /** How far its corners reach along either axis: 50 for a square. */
  readonly reach: number;
  /** True for every other cell. */
  readonly isOdd: boolean;
}

/** One side of a cell, laid from left to right round its middle. Light falls from the top. */
export interface Span {
  /** Half its length, and half its thickness. */
  readonly end: number;
  readonly half: number;
}

/** How a place is drawn. Each drawing is made in a few variants, which the brush's chance tells apart. */
export interface Look {
  /**
   * Over the bare floor, in the floor's own three colours. No thin dark lines and nothing bold:
   * cracks are clues, and what stands out is a piece.
   */
  floor(brush: Brush, colours: PlaceColours, ground: Ground): void;
  /** The outline of a strong wall, without a gap. It gets its face, shadow and colour from the painter. */
  wall(brush: Brush, span: Span): string;
  /** What lies on top of that wall. */
  dress(brush: Brush, colours: PlaceColours, span: Span): void;
  /** A source of light, which stands on a wall's corner. */
  lamp(brush: Brush, colours: PlaceColours): void;
}
