import type { Door } from '#main/formats/drawing';
import { isClockwise, type Polyline, type Vertex } from '#shared/drawing/paths';
import { wholeOf } from '#shared/grid/area';
import { along, between, type Edge, gapBetween, type Spot } from '#shared/grid/geometry';
import { type Cell, type Direction, type DirectionSet, type Grid, Side } from '#shared/grid/grid';
import { type Route, WAIT } from '#shared/grid/route';
import { DELTA_X, DELTA_Y } from '#shared/grid/square/cardinals';
import { turningPoints, wallStrokes } from '#shared/grid/strokes';

/** The cells of a ring are narrower where they have just been split. */
const NARROW_RING_CELL = 0.85;

/** The width of a corridor and the thickness of a wall, where those of plain squares are 1. */
export function proportionsOf(grid: Grid): { corridor: number; wall: number } {
  if (isWoven(grid)) return { corridor: 2 * HALF_RIBBON, wall: 0.6 };
  return { corridor: grid.build?.kind === 'polar' ? NARROW_RING_CELL : 1, wall: 1 };
}

/** The walls and the solution of a maze on any grid, as lines in the maze's own coordinates. */
export class MazeLines {
  private readonly open = new Map<Cell, DirectionSet>();

  constructor(
    private readonly grid: Grid,
    private readonly doors: readonly Door[],
  ) {
    for (const { cell, side } of doors) this.open.set(cell, (this.open.get(cell) ?? 0) | (1 << side));
  }

  /** `amongSolids` asks for the walls between two solid cells too. `withWeak` is false if weak walls have their own layer. */
  *walls(amongSolids: boolean, withWeak: boolean): Iterable<Polyline> {
    const { grid } = this;
    if (isWoven(grid)) return yield* joined(this.ofCells(ribbonWalls));
    const lookOf = (cell: Cell, side: Direction): number => {
      if (!withWeak && grid.side(cell, side) === Side.Weak) return 0;
      if (grid.side(cell, side) !== Side.Sealed) return Number(grid.side(cell, side) !== Side.Passage);
      const other = grid.neighbour(cell, side);
      if (this.isDoor(cell, side) || this.isDoor(other, grid.back(cell, side))) return 0;
      return Number(amongSolids || !(grid.isSolid(cell) && grid.isSolid(other)));
    };
    const strokes = wallStrokes(grid.geometry, { lookOf });
    // A plain square maze can have millions of walls. They are long straight lines already, so they are not joined.
    if (grid.build) yield* joined(strokes);
    else for (const { from, to } of strokes) yield [from, to];
  }

  /** Each side is a line of its own, so that its dashes begin at its corner. */
  *sides(kind: Side): Iterable<Polyline> {
    const { grid } = this;
    const lookOf = (cell: Cell, side: Direction): number => Number(grid.side(cell, side) === kind);
    for (const { from, to, round } of wallStrokes(grid.geometry, { lookOf, dashed: 1 })) yield [from, { ...to, round }];
  }

  /** The areas between the corridors of a weave. They are tinted, so that nobody mistakes them for corridors. */
  *ground(): Iterable<Polyline> {
    if (!isWoven(this.grid)) return;
    yield* this.ofCells((grid, cell, open) =>
      grid.fixtureAt(cell) === 'tunnel' ? [] : ribbonGround(grid, cell, open),
    );
  }

  /** The line breaks at stairs, and stops `clearance` cells short of a bridge that it passes under. */
  *solution(route: Route, clearance: number): Iterable<Polyline> {
    const { grid } = this;
    const { geometry } = grid;
    if (!grid.build) return yield* segmentsBetween(turningPoints(grid, route));
    const reach = Math.max(0.1, 1 - HALF_RIBBON - clearance);
    let cell = route.from;
    let line: Vertex[] = [...this.doorway(cell), geometry.centre(cell)];
    for (const [step, way] of route.moves.entries()) {
      if (way === WAIT) continue;
      const next = grid.neighbour(cell, way);
      const [here, there] = [geometry.centre(cell), geometry.centre(next)];
      if (geometry.floorOf(next) !== geometry.floorOf(cell)) {
        yield line;
        line = [there];
      } else if (grid.fixtureAt(next) === 'tunnel') {
        extend(line, between(here, there, reach));
        yield line;
      } else if (grid.fixtureAt(cell) === 'tunnel') line = [between(there, here, reach), there];
      else for (const vertex of this.step(cell, way, route.moves[step + 1])) extend(line, vertex);
      cell = next;
    }
    for (const vertex of this.doorway(cell)) extend(line, vertex);
    yield line;
  }

  /** The centres of triangles zigzag along a straight corridor, so there the line joins the middles of the openings. */
  private step(cell: Cell, way: Direction, then: Direction | undefined): Polyline {
    const { geometry, build } = this.grid;
    const link = geometry.link(cell, way).map(({ to, round }: Edge) => ({ ...to, round }));
    if (build?.kind !== 'triangle') return link;
    const goesOn = then !== undefined && geometry.sidesOf(this.grid.neighbour(cell, way)) & (1 << then);
    return [along(geometry.edge(cell, way)), ...(goesOn ? [] : link)];
  }

  private doorway(end: Cell): Polyline {
    const door = this.doors.find(({ cell }) => cell === end);
    return door ? [along(this.grid.geometry.edge(end, door.side))] : [];
  }

  private *ofCells<T>(draw: (grid: Grid, cell: Cell, open: DirectionSet) => Iterable<T>): Iterable<T> {
    const { grid } = this;
    for (const cell of grid.geometry.cellsIn(wholeOf(grid.geometry))) {
      if (!grid.isSolid(cell)) yield* draw(grid, cell, grid.passages(cell) | (this.open.get(cell) ?? 0));
    }
  }

  private isDoor(cell: Cell, side: Direction): boolean {
    return Boolean((this.open.get(cell) ?? 0) & (1 << side));
  }
}

/** Separate segments need no list of a huge route's points, and keep their square ends where the route doubles back. */
function* segmentsBetween(points: Iterable<Vertex>): Iterable<Polyline> {
  let last: Vertex | undefined;
  for (const point of points) {
    if (last) yield [last, point];
    last = point;
  }
}

/* A weave is drawn as ribbons: each corridor has its own two walls, so that one is seen to run under another. */

/** From the middle of a corridor to its wall, in cells. */
const HALF_RIBBON = 0.34;

function isWoven({ build }: Grid): boolean {
  return build?.bridges?.some((cells) => cells.length > 0) ?? false;
}

/** The walls within one cell, a quarter at a time. The walls of a tunnel stop at the side of its bridge. */
function* ribbonWalls(grid: Grid, cell: Cell, open: DirectionSet): Iterable<Edge> {
  const isTunnel = grid.fixtureAt(cell) === 'tunnel';
  const [near, far] = [HALF_RIBBON, 0.5];
  for (let way = 0; way < 4; way++) {
    const at = axesOf(grid, cell, way);
    const [ahead, right] = [open & (1 << way), open & (1 << ((way + 1) % 4))];
    const from = isTunnel ? near : 0;
    if (ahead && right) yield { from: at(far, near), to: at(near, far), round: at(far, far) };
    else if (ahead) yield { from: at(from, near), to: at(far, near) };
    else if (right) yield { from: at(near, from), to: at(near, far) };
    else yield { from: at(near, 0), to: at(0, near), round: at(0, 0) };
  }
}

/** The ground that those walls leave outside the corridor, as outlines to fill. At a crossing, only the bridge has any. */
function* ribbonGround(grid: Grid, cell: Cell, open: DirectionSet): Iterable<Polyline> {
  const [near, far] = [HALF_RIBBON, 0.5];
  const isBridge = grid.fixtureAt(cell) === 'bridge';
  for (const [way, { from, to, round }] of [...ribbonWalls(grid, cell, open)].entries()) {
    const at = axesOf(grid, cell, way);
    const [ahead, right] = [open & (1 << way), open & (1 << ((way + 1) % 4))];
    if (isBridge) yield [at(near, near), at(far, near), at(far, far), at(near, far)];
    else if (ahead && right) yield [at(far, far), from, { ...to, round }];
    else if (ahead) yield [from, to, at(far, far), at(0, far)];
    else if (right) yield [at(far, 0), at(far, far), to, from];
    else yield [at(far, 0), at(far, far), at(0, far), to, { ...from, round }];
  }
}

/** Returns a function that finds a point by its distances from the cell's centre: ahead along `way`, and to the right. */
function axesOf(grid: Grid, cell: Cell, way: number): (ahead: number, right: number) => Spot {
  const [centre, x, y] = [grid.geometry.centre(cell), DELTA_X[way], DELTA_Y[way]];
  return (ahead, right) => ({ x: centre.x + ahead * x - right * y, y: centre.y + ahead * y + right * x });
}

/** Ends that are closer than about a thousandth of a cell meet. */
const FINENESS = 1021;
const TINY = 1e-6;
/** Edges are joined in batches of this size to limit memory. Round line ends hide the seams between batches. */
const BATCH = 2000;

/** Joins edges that meet into long lines, straight on wherever there is a choice, so that corners come out clean. */
function* joined(edges: Iterable<Edge>): Iterable<Polyline> {
  const batch: Edge[] = [];
  for (const edge of edges) if (batch.push(edge) === BATCH) yield* joinedAmong(batch.splice(0));
  yield* joinedAmong(batch);
}

function* joinedAmong(edges: readonly Edge[]): Iterable<Polyline> {
  const meeting = new Map<number, Edge[]>();
  for (const edge of edges) {
    for (const key of [keyOf(edge.from), keyOf(edge.to)]) meeting.set(key, [...(meeting.get(key) ?? []), edge]);
  }
  const drawn = new Set<Edge>();
  const follow = (line: Vertex[]): Vertex[] => {
    for (;;) {
      const [before, here] = line.slice(-2);
      const key = keyOf(here);
      const farEnd = ({ from, to }: Edge): Spot => (keyOf(from) === key ? to : from);
      const [next] = (meeting.get(key) ?? [])
        .filter((edge) => !drawn.has(edge))
        .sort((a, b) => straightness(before, here, farEnd(b)) - straightness(before, here, farEnd(a)));
      if (!next) return line;
      drawn.add(next);
      extend(line, { ...farEnd(next), round: next.round });
    }
  };
  for (const edge of edges) {
    if (drawn.has(edge)) continue;
    drawn.add(edge);
    yield follow(reversed(follow([edge.from, { ...edge.to, round: edge.round }])));
  }
}

/** Appends a point, and drops the previous one if the line runs straight through it or doubles back along an arc. */
function extend(line: Vertex[], next: Vertex): void {
  const [before, here] = [line.at(-2), line.at(-1)];
  if (before && here) {
    const isStraight = !here.round && !next.round && straightness(before, here, next) > 1 - TINY;
    const isSpur =
      here.round &&
      next.round &&
      gapBetween(here.round, next.round) < TINY &&
      isClockwise(before, here, here.round) !== isClockwise(here, next, next.round);
    if (isStraight || isSpur) line.pop();
    if (isSpur && gapBetween(before, next) < TINY) return;
  }
  line.push(next);
}

function reversed(line: Polyline): Vertex[] {
  return line.map(({ x, y }, at) => ({ x, y, round: line[at + 1]?.round })).reverse();
}

function keyOf({ x, y }: Spot): number {
  // Corners lie on simple fractions of a cell. The offset keeps rounding errors from giving one corner two keys.
  return Math.floor(x * FINENESS + 0.37) * 2 ** 26 + Math.floor(y * FINENESS + 0.37);
}

/** From 1 for straight on to -1 for straight back. */
function straightness(a: Spot, b: Spot, c: Spot): number {
  return ((b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y)) / (gapBetween(a, b) * gapBetween(b, c));
}
