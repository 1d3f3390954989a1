import type { Door } from '#main/formats/drawing';
import { wholeOf } from '#shared/grid/area';
import { along, between, type Edge } from '#shared/grid/geometry';
import { type Cell, type Direction, type DirectionSet, type Grid, Side } from '#shared/grid/grid';
import { type Route, WAIT } from '#shared/grid/route';
import { turningPoints, wallStrokes } from '#shared/grid/strokes';
import { type Bend, extend, joined, type Line } from './lines';
import { HALF_RIBBON, isWoven, ribbonGround, ribbonWalls } from './weave';

/** A ring's cells are narrow where they have just split. */
const NARROW_RING_CELL = 0.85;

/** The walls and the solution of a maze on any grid, in cells. SVG, PNG and PDF only choose pens and places for them. */
export class LineWork {
  /** How wide a corridor is, and how heavy a wall should be, where those of plain squares are 1. */
  readonly corridor: number;
  readonly weight: number;
  private readonly isWoven: boolean;
  private readonly open = new Map<Cell, DirectionSet>();

  constructor(
    private readonly grid: Grid,
    private readonly doors: readonly Door[],
  ) {
    this.isWoven = isWoven(grid);
    const plain = grid.build?.kind === 'polar' ? NARROW_RING_CELL : 1;
    [this.corridor, this.weight] = this.isWoven ? [2 * HALF_RIBBON, 0.6] : [plain, 1];
    for (const { cell, side } of doors) this.open.set(cell, (this.open.get(cell) ?? 0) | (1 << side));
  }

  /** `amongSolids` asks for the walls between two solid cells too. `withWeak` is false where those are drawn apart. */
  *walls(amongSolids = false, withWeak = true): Iterable<Line> {
    const { grid } = this;
    if (this.isWoven) return yield* joined(this.ofCells(ribbonWalls));
    const lookOf = (cell: Cell, side: Direction): number => {
      if (!withWeak && grid.side(cell, side) === Side.Weak) return 0;
      if (grid.side(cell, side) !== Side.Sealed) return Number(grid.side(cell, side) !== Side.Passage);
      const other = grid.neighbour(cell, side);
      if (this.isDoor(cell, side) || this.isDoor(other, grid.back(cell, side))) return 0;
      return Number(amongSolids || !(grid.isSolid(cell) && grid.isSolid(other)));
    };
    const strokes = wallStrokes(grid.geometry, { lookOf });
    // Plain squares may be millions, and come as long straight lines already.
    if (grid.build) yield* joined(strokes);
    else for (const { from, to } of strokes) yield [from, to];
  }

  /** One by one, so that the dashes of each begin at its corner. In a weave they lie between two corridors. */
  *sides(kind: Side): Iterable<Line> {
    const { grid } = this;
    const lookOf = (cell: Cell, side: Direction): number => Number(grid.side(cell, side) === kind);
    for (const { from, to, round } of wallStrokes(grid.geometry, { lookOf, dashed: 1 })) yield [from, { ...to, round }];
  }

  /** What lies between the corridors of a weave, to be tinted so that nobody takes it for one. */
  *ground(): Iterable<Line> {
    if (!this.isWoven) return;
    yield* this.ofCells((grid, cell, open) =>
      grid.fixtureAt(cell) === 'tunnel' ? [] : ribbonGround(grid, cell, open),
    );
  }

  /** The pen lifts at stairs, and `clearance` cells before the wall of a bridge that it passes under. */
  *trail(route: Route, clearance: number): Iterable<Line> {
    const { grid } = this;
    const { geometry } = grid;
    if (!grid.build) return yield [...turningPoints(grid, route)];
    const reach = Math.max(0.1, 1 - HALF_RIBBON - clearance);
    let cell = route.from;
    let line: Bend[] = [...this.doorway(cell), geometry.centre(cell)];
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
      else for (const bend of this.step(cell, way, route.moves[step + 1])) extend(line, bend);
      cell = next;
    }
    for (const bend of this.doorway(cell)) extend(line, bend);
    yield line;
  }

  /** The centres of triangles zigzag along a straight corridor, so there it goes from gap to gap. */
  private step(cell: Cell, way: Direction, then: Direction | undefined): Line {
    const { geometry, build } = this.grid;
    const link = geometry.link(cell, way).map(({ to, round }: Edge) => ({ ...to, round }));
    if (build?.kind !== 'triangle') return link;
    const goesOn = then !== undefined && geometry.sidesOf(this.grid.neighbour(cell, way)) & (1 << then);
    return [along(geometry.edge(cell, way)), ...(goesOn ? [] : link)];
  }

  private doorway(end: Cell): Line {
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
