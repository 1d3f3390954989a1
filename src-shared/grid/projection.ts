import type { Spot } from './geometry';

/** A perspective transform (homography), such as from a sheet of paper to a photograph of it. */
export class Projection {
  /** `matrix` is 3 x 3, row by row. */
  constructor(readonly matrix: readonly number[]) {}

  static scaling(factor: number, left = 0, top = 0): Projection {
    return new Projection([factor, 0, left, 0, factor, top, 0, 0, 1]);
  }

  /** Takes a rectangle at the origin onto four corners, given clockwise from the top left. */
  static onto([a, b, c, d]: readonly Spot[], width: number, height: number): Projection {
    const [bendX, bendY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
    const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
    const g = (bendX * (d.y - c.y) - (d.x - c.x) * bendY) / area;
    const h = ((b.x - c.x) * bendY - bendX * (b.y - c.y)) / area;
    const row = (axis: keyof Spot): number[] => [
      (b[axis] * (1 + g) - a[axis]) / width,
      (d[axis] * (1 + h) - a[axis]) / height,
      a[axis],
    ];
    return new Projection([...row('x'), ...row('y'), g / width, h / height, 1]);
  }

  apply({ x, y }: Spot): Spot {
    const m = this.matrix;
    const depth = m[6] * x + m[7] * y + m[8];
    return { x: (m[0] * x + m[1] * y + m[2]) / depth, y: (m[3] * x + m[4] * y + m[5]) / depth };
  }

  /** The projection that applies `first`, and then this one. */
  after({ matrix: first }: Projection): Projection {
    const product = (at: number): number =>
      [0, 1, 2].reduce((sum, step) => sum + this.matrix[at - (at % 3) + step] * first[3 * step + (at % 3)], 0);
    return new Projection(first.map((_, at) => product(at)));
  }

  /** The adjugate matrix serves as the inverse, because a common factor cancels out in `apply`. */
  inverse(): Projection {
    const entry = (row: number, column: number): number => this.matrix[3 * (row % 3) + (column % 3)];
    const minor = (row: number, column: number): number =>
      entry(row + 1, column + 1) * entry(row + 2, column + 2) - entry(row + 1, column + 2) * entry(row + 2, column + 1);
    return new Projection(this.matrix.map((_, at) => minor(at % 3, Math.floor(at / 3))));
  }
}
