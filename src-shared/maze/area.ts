/** A rectangle of cells; all four edges are included. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function areaAround(x: number, y: number, reach: number): Area {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

export function clipArea(area: Area, size: { readonly width: number; readonly height: number }): Area {
  return {
    left: Math.max(area.left, 0),
    top: Math.max(area.top, 0),
    right: Math.min(area.right, size.width - 1),
    bottom: Math.min(area.bottom, size.height - 1),
  };
}

export function areasOverlap(a: Area, b: Area): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** Grows to hold every cell that it is shown. */
export class GrowingArea implements Area {
  left = 2 ** 30;
  top = 2 ** 30;
  right = -1;
  bottom = -1;

  get isEmpty(): boolean {
    return this.right < this.left;
  }

  include(x: number, y: number): void {
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
  }
}
