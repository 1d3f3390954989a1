import { walkableCells } from '#main/engine/carving/floor';
import type { Door, Drawable } from '#main/formats/drawing';
import { movedArea, type Span, spansOf } from '#main/pictures/figure/contours';
import type { Polyline } from '#shared/drawing/paths';
import { between, type Spot } from '#shared/grid/geometry';
import { type Cell, type Direction, Side } from '#shared/grid/grid';
import { CARDINALS, Cardinal, DELTA_X, DELTA_Y } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { unpackContours } from '#shared/maze/shape-art';

/** In cells: half the width of a door's gap, and how far before and beyond the middle of the gap the edge is cut. */
const GAP = { halfWidth: 0.45, depth: 0.6 } as const;
/** Leftover squares first join a neighbour with which they share more than the first of these lengths, and so on. */
const SHARED_LENGTHS = [0.95, 0.7, 0.4, 0] as const;

/** A rectangle, as its extent across and its extent down. */
type Cutout = readonly [across: Span, down: Span];

/**
 * The walls of a square maze inside a smooth outline. Every square that the outline reaches into, but which is no cell
 * of the maze, becomes part of a neighbouring cell. The walls between cells are then cut off at the outline. So each
 * point inside belongs to exactly one cell, and the drawing has the maze's ways and no others.
 */
export class ShapeLines {
  /** What lies inside the outline of each horizontal and each vertical grid line. */
  private readonly rows: Span[][];
  private readonly columns: Span[][];
  private readonly transposed: Polyline[];
  /** The cell that each square is part of, or 0. */
  private readonly owners: Int32Array;

  private constructor(
    private readonly grid: SquareGrid,
    private readonly outline: readonly Polyline[],
    private readonly doors: readonly Door[],
  ) {
    this.transposed = movedArea(outline, ({ x, y }) => ({ x: y, y: x }));
    this.rows = spansOf(outline, grid.height + 1, 0);
    this.columns = spansOf(this.transposed, grid.width + 1, 0);
    this.owners = new Int32Array(grid.size);
    for (const cell of walkableCells(grid)) this.owners[cell] = cell;
    for (const door of doors) this.claimDoorway(door);
    this.shareOutLeftovers();
  }

  /** Undefined for a maze without a smooth outline, or with one that does not fit its cells, as in an altered file. */
  static of({ grid, data: { depiction } }: Drawable, doors: readonly Door[]): ShapeLines | undefined {
    if (depiction?.kind !== 'shape' || !(grid instanceof SquareGrid)) return undefined;
    const outline = unpackContours(depiction.outline);
    if (outline.flat().some(({ x, y }) => x > grid.width || y > grid.height)) return undefined;
    const middles = spansOf(outline, grid.height, 0.5);
    const isInside = (cell: Cell): boolean =>
      middles[grid.yOf(cell)].some(([from, to]) => from < grid.xOf(cell) + 0.5 && grid.xOf(cell) + 0.5 < to);
    return walkableCells(grid).every(isInside) ? new ShapeLines(grid, outline, doors) : undefined;
  }

  /** `withWeak` is false if weak walls have their own layer. */
  *walls(withWeak: boolean): Iterable<Polyline> {
    const { grid } = this;
    for (const [y, spans] of this.rows.entries()) {
      const isWall = (x: number): boolean => this.isWall(grid.cellAt(x, y), Cardinal.North, withWeak);
      for (const run of runsOf(spans, isWall)) yield run.map((x) => ({ x, y }));
    }
    for (const [x, spans] of this.columns.entries()) {
      const isWall = (y: number): boolean => this.isWall(grid.cellAt(x, y), Cardinal.West, withWeak);
      for (const run of runsOf(spans, isWall)) yield run.map((y) => ({ x, y }));
    }
  }

  /** The outline, with a gap at each door. */
  edge(): Polyline[] {
    const closed: Polyline[] = this.outline.map((contour) => [...contour, contour[0]]);
    return this.doors
      .map((door) => this.cutoutOf(door))
      .reduce((lines, cutout) => lines.flatMap((line) => outsideOf(cutout, line)), closed);
  }

  /** The middle of a door's gap. */
  gapOf(door: Door): Spot {
    return this.ahead(door, this.depthsOf(door)[1]);
  }

  /** Whether the outline reaches into that square. */
  reaches(square: Cell): boolean {
    return !this.grid.isSolid(square) || CARDINALS.some((side) => this.lengthInside(square, side) > 0);
  }

  private isWall(square: Cell, side: Direction, withWeak: boolean): boolean {
    const { grid, owners } = this;
    const [here, there] = [owners[square], owners[grid.neighbour(square, side)]];
    if (!here || !there || here === there) return false;
    const way = grid.offsets.indexOf(there - here);
    const kind = way < 0 ? Side.Strong : grid.side(here, way);
    // Dashes are drawn only along the cells' own side, so beyond that a weak wall goes on as a solid one.
    if (kind === Side.Weak) return withWeak || here !== square || way !== side;
    return kind !== Side.Passage;
  }

  private ahead({ cell, side }: Door, depth: number): Spot {
    const { x, y } = this.grid.geometry.centre(cell);
    return { x: x + depth * DELTA_X[side], y: y + depth * DELTA_Y[side] };
  }

  /** How far from the middle of its cell the way out first and last crosses the outline. */
  private depthsOf({ cell, side }: Door): Span {
    const { x, y } = this.grid.geometry.centre(cell);
    const [spans] = DELTA_X[side] ? spansOf(this.outline, 1, y) : spansOf(this.transposed, 1, x);
    const depths = spans
      .flat()
      .map((at) => (at - x) * DELTA_X[side] + (at - y) * DELTA_Y[side])
      .filter((depth) => depth > 0);
    return depths.length > 0 ? [Math.min(...depths), Math.max(...depths)] : [0.5, 0.5];
  }

  private cutoutOf(door: Door): Cutout {
    const [first, last] = this.depthsOf(door);
    const ends = [Math.max(-GAP.halfWidth, first - GAP.depth), last + GAP.depth].map((at) => this.ahead(door, at));
    const extent = (values: number[], aside: number): Span => [
      Math.min(...values) - aside,
      Math.max(...values) + aside,
    ];
    const [across, down] = [ends.map(({ x }) => x), ends.map(({ y }) => y)];
    return DELTA_X[door.side]
      ? [extent(across, 0), extent(down, GAP.halfWidth)]
      : [extent(across, GAP.halfWidth), extent(down, 0)];
  }

  /** The squares on the way out belong to the door's cell, so that the gap opens into no other. */
  private claimDoorway(door: Door): void {
    const last = this.depthsOf(door)[1] + GAP.depth + 0.5;
    for (let depth = 1; depth < last; depth++) {
      const square = this.grid.geometry.cellAt(this.ahead(door, depth));
      if (square !== undefined) this.owners[square] ||= door.cell;
    }
  }

  private shareOutLeftovers(): void {
    const { grid, owners } = this;
    const owned = Array.from(owners.keys()).filter((square) => owners[square]);
    for (const least of SHARED_LENGTHS) {
      // The list grows while it is read, so the nearest cell gets each square.
      for (const square of owned) {
        for (const side of CARDINALS) {
          const next = grid.neighbour(square, side);
          if (owners[next] || !grid.holds(next) || this.lengthInside(square, side) <= least) continue;
          owners[next] = owners[square];
          owned.push(next);
        }
      }
    }
  }

  private lengthInside(square: Cell, side: Direction): number {
    const { x, y } = this.grid.geometry.edge(square, side).from;
    const [spans, start] = DELTA_X[side] ? [this.columns[x], y] : [this.rows[y], x];
    return spans.reduce((sum, [from, to]) => sum + Math.max(0, Math.min(to, start + 1) - Math.max(from, start)), 0);
  }
}

/** The parts of the spans that lie along walls. `isWall` is asked about each stretch from a whole number to the next. */
function* runsOf(spans: readonly Span[], isWall: (at: number) => boolean): Iterable<Span> {
  for (const [from, to] of spans) {
    for (let at = Math.floor(from); at < to; at++) {
      const first = at;
      while (at < to && isWall(at)) at++;
      if (at > first) yield [Math.max(from, first), Math.min(to, at)];
    }
  }
}

/** What is left of a line without its part inside the cutout. */
function outsideOf(cutout: Cutout, line: Polyline): Polyline[] {
  const parts: Spot[][] = [[line[0]]];
  for (let at = 1; at < line.length; at++) {
    const [from, to] = [line[at - 1], line[at]];
    const [across, down] = [sharesWithin(cutout[0], from.x, to.x), sharesWithin(cutout[1], from.y, to.y)];
    const [enters, leaves] = [Math.max(0, across[0], down[0]), Math.min(1, across[1], down[1])];
    if (enters < leaves) {
      if (enters > 0) parts[parts.length - 1].push(between(from, to, enters));
      parts.push(leaves < 1 ? [between(from, to, leaves)] : []);
    }
    parts[parts.length - 1].push(to);
  }
  return parts.filter((part) => part.length > 1);
}

/** Between which shares of the way from one value to another it is within the span. */
function sharesWithin([least, most]: Span, from: number, to: number): Span {
  if (from === to) return from > least && from < most ? [0, 1] : [1, 0];
  const [a, b] = [(least - from) / (to - from), (most - from) / (to - from)];
  return [Math.min(a, b), Math.max(a, b)];
}
