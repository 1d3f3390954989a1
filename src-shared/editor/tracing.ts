import { areaAround } from '../grid/area';
import { along, between, gapBetween, type Spot } from '../grid/geometry';
import { type Cell, type Direction, directionsOf, type Grid } from '../grid/grid';

/* Finds the cells and sides that a pointer passes, however far it jumps between two events. */

/** The distance between interpolated spots. All lengths here are in cells. */
const SPACING = 0.15;
const SAME = 1e-6;
/** A corner must be this much nearer before a wall is drawn to it, so that a shaky hand leaves no stubs. */
const PULL = 0.25;
/** Once the pointer is further than this from a wall's end, the wall may follow it by a detour of a few sides. */
const LAG = 1;
const LONGEST_DETOUR = 3;
/** A pointer this far from a wall's end has left the floor, so the wall starts again near it. */
const LOST = 3;
/** A search for a way round gives up after so many cells. */
const MOST_SEARCHED = 20_000;

/** How near a tap must come to a side, to build or take away its wall. */
export const WALL_REACH = 0.7;

export type CellSide = readonly [Cell, Direction];

/** Sides that follow each other, and the corner at which they end. */
interface Walk {
  readonly sides: readonly CellSide[];
  readonly to: Spot;
  readonly length: number;
}

/** Leaves out `from`. */
export function spotsBetween(from: Spot, to: Spot): Spot[] {
  const count = Math.ceil(gapBetween(from, to) / SPACING);
  return Array.from({ length: count }, (_, at) => between(from, to, (at + 1) / count));
}

/** The nearest side whose middle lies within `reach`. */
export function sideNear({ geometry }: Grid, spot: Spot, reach: number): CellSide | undefined {
  let best: { side: CellSide; gap: number } | undefined;
  for (const side of geometry.sidesIn(areaAround(spot, 1))) {
    const edge = geometry.edge(...side);
    const gap = Math.min(...[0.25, 0.5, 0.75].map((share) => gapBetween(along(edge, share), spot)));
    if (gap < (best?.gap ?? reach)) best = { side, gap };
  }
  return best?.side;
}

/** Follows a pointer from corner to corner, along the sides of cells. */
export class CornerTrace {
  private corner: Spot | undefined;

  constructor(private readonly grid: Grid) {}

  /** The sides that the pointer has followed since the last call. */
  *moveTo(spot: Spot): Iterable<CellSide> {
    if (!this.corner || gapBetween(this.corner, spot) > LOST) this.corner = this.endsNear(spot, spot).at(0)?.to;
    while (this.corner) {
      const walk = this.walkTowards(this.corner, spot);
      if (!walk) return;
      this.corner = walk.to;
      yield* walk.sides;
    }
  }

  /**
   * The fewest sides that lead clearly nearer to the pointer. One is not always enough: on a round sheet many walls end
   * at a ring, and the wall has to go along that ring before it can go on inwards.
   */
  private walkTowards(corner: Spot, goal: Spot): Walk | undefined {
    const gap = gapBetween(corner, goal);
    const costOf = ({ to, length }: Walk): number => gapBetween(to, goal) + PULL * length;
    let walks: Walk[] = [{ sides: [], to: corner, length: 0 }];
    for (let sides = 1; sides <= (gap > LAG ? LONGEST_DETOUR : 1); sides++) {
      walks = walks.flatMap((walk) =>
        this.endsNear(walk.to, goal)
          .filter(({ from }) => gapBetween(from, walk.to) < SAME)
          .map(({ side, from, to }) => ({
            sides: [...walk.sides, side],
            to,
            length: walk.length + gapBetween(from, to),
          })),
      );
      const best = walks.toSorted((a, b) => costOf(a) - costOf(b)).at(0);
      if (best && costOf(best) < gap) return best;
    }
    return undefined;
  }

  /** Each side near `place`, in both directions, sorted by how near to `goal` it ends. */
  private endsNear(place: Spot, goal: Spot): { side: CellSide; from: Spot; to: Spot }[] {
    const { geometry } = this.grid;
    const ways = [...geometry.sidesIn(areaAround(place, 1))].flatMap((side) => {
      const { from, to } = geometry.edge(...side);
      return [
        { side, from, to },
        { side, from: to, to: from },
      ];
    });
    return ways.sort((a, b) => gapBetween(a.to, goal) - gapBetween(b.to, goal));
  }
}

/**
 * A short way from one cell to another or to the tunnel under it, without the first cell. Returns undefined if `mayStep`
 * allows none. It fills the gap when the pointer cuts a corner, or continues a line from somewhere else.
 */
export function cellsLeading(
  grid: Grid,
  from: Cell,
  to: Cell,
  mayStep: (from: Cell, way: Direction) => boolean,
): Cell[] | undefined {
  const goal = grid.geometry.centre(to);
  const cameFrom = new Map([[from, from]]);
  const byDetour: Cell[][] = [[from]];
  for (let soFar = 0; soFar < byDetour.length && cameFrom.size < MOST_SEARCHED; soFar++) {
    for (let cell = byDetour[soFar]?.pop(); cell !== undefined; cell = byDetour[soFar]?.pop()) {
      if (gapBetween(grid.geometry.centre(cell), goal) < SAME) {
        const cells: Cell[] = [];
        for (let at = cell; at !== from; at = cameFrom.get(at) as Cell) cells.push(at);
        return cells.reverse();
      }
      for (const way of directionsOf(grid)) {
        const next = grid.neighbour(cell, way);
        if (cameFrom.has(next) || !mayStep(cell, way)) continue;
        cameFrom.set(next, cell);
        // How much longer than the straight way this one has become.
        const detour = soFar + 1 + grid.distance(next, to) - grid.distance(cell, to);
        byDetour[detour] ??= [];
        byDetour[detour].push(next);
      }
    }
  }
  return undefined;
}

/** By the even-odd rule. The last corner joins the first. */
export function isInPolygon({ x, y }: Spot, corners: readonly Spot[]): boolean {
  return corners.reduce((inside, from, at) => {
    const to = corners[(at + 1) % corners.length];
    const crosses = from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
    return crosses !== inside;
  }, false);
}
