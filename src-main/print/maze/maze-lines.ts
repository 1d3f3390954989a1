import type { Door } from '#main/formats/drawing';
import type { Polyline, Vertex } from '#shared/drawing/paths';
import { wholeOf } from '#shared/grid/area';
import { along, between, type Edge } from '#shared/grid/geometry';
import { type Cell, type Direction, type DirectionSet, type Grid, Side } from '#shared/grid/grid';
import { type Route, WAIT } from '#shared/grid/route';
import { turningPoints, wallStrokes } from '#shared/grid/strokes';
import { extend, joined } from './join-edges';
import { HALF_RIBBON, isWoven, ribbonGround, ribbonWalls } from './weave';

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
  *trail(route: Route, clearance: number): Iterable<Polyline> {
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
