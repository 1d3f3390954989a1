/** A rectangle of a maze's unit squares, which on a square grid are its cells. All four edges are included. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Dimensions {
  readonly width: number;
  readonly height: number;
}

export function wholeOf({ width, height }: Dimensions): Area {
  return { left: 0, top: 0, right: Math.ceil(width) - 1, bottom: Math.ceil(height) - 1 };
}

export function areaAround(spot: { readonly x: number; readonly y: number }, reach: number): Area {
  const [x, y] = [Math.floor(spot.x), Math.floor(spot.y)];
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

export function widened({ left, top, right, bottom }: Area, by: number): Area {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function clipArea(area: Area, size: Dimensions): Area {
  return {
    left: Math.max(area.left, 0),
    top: Math.max(area.top, 0),
    right: Math.min(area.right, Math.ceil(size.width) - 1),
    bottom: Math.min(area.bottom, Math.ceil(size.height) - 1),
  };
}

export function areasOverlap(a: Area, b: Area): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** The bounding rectangle of all points passed to `include`. */
export class GrowingArea implements Area {
  left = 2 ** 30;
  top = 2 ** 30;
  right = -1;
  bottom = -1;

  get isEmpty(): boolean {
    return this.right < this.left;
  }

  include(spotX: number, spotY: number): void {
    const x = Math.floor(spotX);
    const y = Math.floor(spotY);
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
  }
}
