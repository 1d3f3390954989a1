import { type ClassImage, PixelClass } from '../pixels/classify';

/** Pixels from `from` up to, but not including, `to`. */
export type PixelSpan = readonly [from: number, to: number];

type TileEdges = Readonly<Record<'columns' | 'rows', readonly number[]>>;

/** In pixels. In a narrower room, ink beside a wall cannot be told from the wall's blur. */
export const MIN_ROOM = 7;
/** In pixels: how far from a wall we look for other ink. */
const CLEARANCE = 2;

export function isInk({ width, height, classes }: ClassImage, x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && classes[y * width + x] === PixelClass.Wall;
}

/** The place between two posts, where a wall may stand. */
class WallSlot {
  constructor(
    private readonly picture: ClassImage,
    private readonly isVertical: boolean,
    private readonly length: PixelSpan,
    private readonly thickness: PixelSpan,
  ) {}

  /** Judges mainly by the middle, since the ends of a wall may be faint, short or rounded. */
  get isWall(): boolean {
    if (!this.isCovered(0.5)) return false;
    const flanks = this.flanks();
    const isTouched = (across: number): boolean => this.isInk(this.at(0.5), across);
    if ([0.1, 0.3, 0.7, 0.9].every((share) => this.isCovered(share))) {
      // An arrowhead can fill a gap too, but it sticks out on both sides and tapers on one.
      const narrows = (across: number): boolean =>
        !this.isInk(this.at(0.2), across) && !this.isInk(this.at(0.8), across);
      return !(flanks.some(narrows) && flanks.every(isTouched));
    }
    return this.isCovered(0.3) && this.isCovered(0.7) && !flanks.some(isTouched);
  }

  /** Whether ink runs from post to post on or near the line. */
  get hasWallNearby(): boolean {
    const room = this.length[1] - this.length[0];
    const inset = -Math.floor(room / 4);
    return room >= MIN_ROOM && [0.1, 0.3, 0.5, 0.7, 0.9].every((share) => this.hasInk(share, inset));
  }

  /** Counts strokes that branch off between the posts. With the right lattice there are none. */
  get branches(): number {
    let count = 0;
    for (const across of this.flanks()) {
      let strokesBegun = 0;
      for (let along = this.length[0] + 1; along < this.length[1]; along++) {
        const [before, here] = [this.isInk(along - 1, across), this.isInk(along, across)];
        if (here && !before) strokesBegun++;
        if (before && !here && strokesBegun > 0) count++;
      }
    }
    return count;
  }

  private flanks(): number[] {
    const [from, to] = this.thickness;
    return this.length[1] - this.length[0] < MIN_ROOM ? [] : [from - 1 - CLEARANCE, to + CLEARANCE];
  }

  private isCovered(share: number): boolean {
    const [from, to] = this.thickness;
    // Widen the test for a thin line, which is easily missed, and narrow it for a thick one, to avoid nearby blur.
    const inset = to - from < 3 && this.length[1] - this.length[0] >= MIN_ROOM ? -1 : (to - from) >> 2;
    return this.hasInk(share, inset);
  }

  private hasInk(share: number, inset: number): boolean {
    const [from, to] = this.thickness;
    const along = this.at(share);
    for (let across = from + inset; across < to - inset; across++) if (this.isInk(along, across)) return true;
    return false;
  }

  private at(share: number): number {
    return Math.floor(this.length[0] + share * (this.length[1] - this.length[0]));
  }

  private isInk(along: number, across: number): boolean {
    return this.isVertical ? isInk(this.picture, across, along) : isInk(this.picture, along, across);
  }
}

/** Exactly one of `x` and `y` must be odd. With an even `x`, the slot is vertical. */
export function wallSlotAt(image: ClassImage, edges: TileEdges, x: number, y: number): WallSlot {
  const [wide, high] = [spanOf(edges.columns, x), spanOf(edges.rows, y)];
  return x % 2 ? new WallSlot(image, false, wide, high) : new WallSlot(image, true, high, wide);
}

export function spanOf(edges: readonly number[], tile: number): PixelSpan {
  return [edges[tile], edges[tile + 1]];
}
