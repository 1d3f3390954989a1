import type { Spot } from '#shared/grid/geometry';
import type { Brush } from './brush';

export const PLACE_TOKENS = ['floor-detail', 'wall-light', 'wall-face', 'trim', 'lamp'] as const;
export type PlaceColours = Readonly<Record<(typeof PLACE_TOKENS)[number] | 'floor' | 'floor-alt' | 'wall', string>>;

/** A cell's shape, relative to its centre. */
export interface CellShape {
  readonly corners: readonly Spot[];
  /** How far its corners reach along either axis: 50 for a square. */
  readonly reach: number;
  /** True for every other cell. */
  readonly isOdd: boolean;
}

/** The size of a wall. It is drawn horizontally around the origin, with the light coming from the top. */
export interface WallSize {
  /** Half its length, and half its thickness. */
  readonly end: number;
  readonly half: number;
}

/** How a place is drawn. Each method is called with a few differently seeded brushes, to make variants. */
export interface PlaceStyle {
  /**
   * Draws a cell's ground in the three floor colours. Avoid thin dark lines and anything bold, which players would
   * mistake for cracks or pieces.
   */
  floor(brush: Brush, colours: PlaceColours, ground: CellShape): void;
  /** Returns the unbroken outline of a strong wall. `Scenery` fills it and adds the side and the shadow. */
  wall(brush: Brush, span: WallSize): string;
  wallDetails(brush: Brush, colours: PlaceColours, span: WallSize): void;
  /** Draws a lamp, which stands on the end of a wall. */
  lamp(brush: Brush, colours: PlaceColours): void;
}
