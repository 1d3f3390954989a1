import type { Polyline } from '../drawing/paths';

/** An area of one colour. */
export interface ShapeDetail {
  /** See `packContours`. */
  readonly contours: string;
  readonly fill: string;
  readonly opacity?: number;
}

/** How a maze in the shape of a figure is printed. */
export interface ShapeArt {
  readonly kind: 'shape';
  /** The smooth edge that the walls end on. See `packContours`. */
  readonly outline: string;
  /** What is drawn under the walls, from the back to the front. */
  readonly details: readonly ShapeDetail[];
}

/** On paper, the cells of a larger one would be too small for a pencil. */
export const MAX_SHAPE_SIDE = 400;
const UNITS_PER_CELL = 1000;

/**
 * Writes closed lines in the maze's coordinates as "x,y x,y x,y;x,y ...", in thousandths of a cell. A point is inside
 * if an odd number of the lines enclose it.
 */
export function packContours(contours: readonly Polyline[]): string {
  const unit = (length: number): number => Math.max(0, Math.round(length * UNITS_PER_CELL));
  return contours.map((line) => line.map(({ x, y }) => `${unit(x)},${unit(y)}`).join(' ')).join(';');
}

export function unpackContours(packed: string): Polyline[] {
  return (packed.match(/[^;]+/g) ?? []).map((line) =>
    line.split(' ').map((point) => {
      const [x, y] = point.split(',');
      return { x: Number(x) / UNITS_PER_CELL, y: Number(y) / UNITS_PER_CELL };
    }),
  );
}

/** The colours are written into SVG files as they are, so nothing but a colour may pass. */
export function isWellFormed({ outline, details }: ShapeArt): boolean {
  const arePoints = (packed: string): boolean => packed.split(/[ ;]/).every((point) => /^\d{1,6},\d{1,6}$/.test(point));
  const isDetail = ({ contours, fill, opacity = 1 }: ShapeDetail): boolean =>
    arePoints(contours) && /^#[\da-f]{6}$/.test(fill) && opacity >= 0 && opacity <= 1;
  return arePoints(outline) && details.every(isDetail);
}
