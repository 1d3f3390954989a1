import { headingOf, type Spot } from '../grid/geometry';
import { type Cell, type Direction, type DirectionSet, directionsOf, type Grid } from '../grid/grid';
import { stairsAt } from '../grid/stairs';
import { RingWay } from '../grid/tilings/rings';

/** A direction on the screen, as keys, gamepad or a swipe ask for it. The first four are a square's directions. */
export const Arrow = {
  Up: 0,
  Right: 1,
  Down: 2,
  Left: 3,
  UpRight: 4,
  DownRight: 5,
  DownLeft: 6,
  UpLeft: 7,
  Upstairs: 8,
  Downstairs: 9,
  /** Whichever way they lead. */
  Stairs: 10,
} as const;
export type Arrow = number;

/** The unit vectors of the first eight arrows. */
export const EIGHT_WAYS: readonly Spot[] = [0, 2, 4, 6, 1, 3, 5, 7].map((eighths) => ({
  x: Math.sin((eighths * Math.PI) / 4),
  y: -Math.cos((eighths * Math.PI) / 4),
}));

/** The largest angle between an arrow and the step that it makes. */
const WIDEST = (61 * Math.PI) / 180;
/** A side is preferred to another only if its angle to the arrow is smaller by this much. */
const CLEAR_LEAD = (20 * Math.PI) / 180;

export interface WayChoice {
  /** It may be a wall. Undefined where the arrow fits several open ways, or nothing. */
  readonly way?: Direction;
  /** Whether the arrow would choose this way even if other ways were open. */
  readonly isPlain?: boolean;
  /** The open ways that fit equally well. */
  readonly rivals?: readonly Direction[];
}

/**
 * Decides which side of a cell an arrow means. Each side is assigned the nearest of the eight arrows, so that every
 * side can be chosen, open or not. An arrow that is assigned to no side takes the open way that fits it best.
 */
export class Steering {
  /** False on squares, where four arrows are enough. */
  readonly hasDiagonals: boolean;
  readonly hasStairs: boolean;

  constructor(private readonly grid: Grid) {
    this.hasDiagonals = (grid.build?.kind ?? 'square') !== 'square';
    this.hasStairs = grid.geometry.floors.length > 1;
  }

  /** `open` is where the mover can go: the passages for a walker, every neighbour for a cursor. */
  choose(cell: Cell, arrow: Arrow, open: DirectionSet = this.grid.passages(cell)): WayChoice {
    if (arrow >= Arrow.Upstairs) {
      const way = stairsAt(this.grid, cell);
      return way !== undefined && [Arrow.Stairs, this.arrowOf(cell, way)].includes(arrow) ? { way } : {};
    }
    if (!this.hasDiagonals) return arrow <= Arrow.Left ? { way: arrow, isPlain: true } : {};
    const { geometry } = this.grid;
    const sides = geometry.sidesOf(cell);
    const fits = directionsOf(this.grid)
      .filter((way) => sides & (1 << way))
      .map((way) => ({ way, off: angleBetween(headingOf(geometry, cell, way), EIGHT_WAYS[arrow]) }))
      .filter(({ off }) => off <= WIDEST)
      .sort((a, b) => a.off - b.off);
    const owner = fits.find(({ way }) => this.arrowOf(cell, way) === arrow);
    if (owner) return { way: owner.way, isPlain: true };
    const leaders = (among: typeof fits): Direction[] =>
      among.filter(({ off }) => off < among[0].off + CLEAR_LEAD).map(({ way }) => way);
    const [nearest, rivals] = [leaders(fits), leaders(fits.filter(({ way }) => open & (1 << way)))];
    if (rivals.length > 1) return { rivals };
    const way = rivals[0] ?? nearest[0];
    return { way, isPlain: nearest.length === 1 && way === nearest[0] };
  }

  /** The arrow that always means that way. */
  arrowOf(cell: Cell, way: Direction): Arrow {
    const { degree, geometry } = this.grid;
    if (this.hasStairs && way >= degree - 2) return way === degree - 2 ? Arrow.Upstairs : Arrow.Downstairs;
    return this.hasDiagonals ? nearestOf(EIGHT_WAYS, headingOf(geometry, cell, way)) : way;
  }

  /** Whether that step keeps to a ring, so that the same direction carries on round it. */
  followsRing(cell: Cell, way: Direction): boolean {
    const { grid } = this;
    if (grid.build?.kind !== 'polar' || (way !== RingWay.Clockwise && way !== RingWay.Anticlockwise)) return false;
    return grid.pointOf(cell)[1] === grid.pointOf(grid.neighbour(cell, way))[1];
  }
}

/** The arrow between two of the first four. Returns undefined unless they are at a right angle. */
export function diagonalOf(a: Arrow, b: Arrow): Arrow | undefined {
  if (a > Arrow.Left || b > Arrow.Left || (a + b) % 2 === 0) return undefined;
  return Arrow.UpRight + ((a + 1) % 4 === b ? a : b);
}

export function areOpposite(a: Arrow, b: Arrow): boolean {
  return a < Arrow.Upstairs && a === (b ^ 2);
}

/** The index of the heading that is nearest to `towards`. */
export function nearestOf(headings: readonly Spot[], towards: Spot): number {
  const angles = headings.map((heading) => angleBetween(heading, towards));
  return angles.indexOf(Math.min(...angles));
}

export function angleBetween(a: Spot, b: Spot): number {
  return Math.abs(Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y));
}
