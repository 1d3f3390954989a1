import type { Polyline } from '#shared/drawing/paths';
import { type Dimensions, wholeOf } from '#shared/grid/area';
import type { Build } from '#shared/grid/build';
import type { Box, Geometry, Spot } from '#shared/grid/geometry';
import type { Cell, Grid } from '#shared/grid/grid';
import { tilingOf } from '#shared/grid/tilings/tilings';

/** The room above each floor for its caption, and between floors. */
export interface FloorSpacing {
  readonly caption: number;
  readonly gap: Spot;
}

/** Arranges floors of one size in rows, in reading order, and centres a short last row. Lengths are in output units. */
export class FloorRows {
  readonly rows: number;
  readonly caption: number;
  private readonly gap: Spot;

  constructor(
    private readonly floors: number,
    readonly columns: number,
    { caption, gap }: FloorSpacing,
  ) {
    this.rows = Math.ceil(floors / columns);
    this.caption = floors > 1 ? caption : 0;
    this.gap = gap;
  }

  /** Of all ways to arrange that many floors, the one that scores highest. */
  static best(floors: number, spacing: FloorSpacing, score: (floorRows: FloorRows) => number): FloorRows {
    const all = Array.from({ length: floors }, (_, at) => new FloorRows(floors, at + 1, spacing));
    return all.reduce((best, next) => (score(next) > score(best) ? next : best));
  }

  /** The largest size that one floor can have, if all must fit into the given size. */
  roomIn({ width, height }: Dimensions): Dimensions {
    const { columns, rows, caption, gap } = this;
    return {
      width: (width - (columns - 1) * gap.x) / columns,
      height: (height - (rows - 1) * gap.y) / rows - caption,
    };
  }

  /** The largest scale at which floors of that many cells fit. */
  scaleIn(whole: Dimensions, floor: Dimensions): number {
    const { width, height } = this.roomIn(whole);
    return Math.min(width / floor.width, height / floor.height);
  }

  wholeOf({ width, height }: Dimensions): Dimensions {
    const { columns, rows, caption, gap } = this;
    return { width: columns * width + (columns - 1) * gap.x, height: rows * (height + caption) + (rows - 1) * gap.y };
  }

  boxesAt(corner: Spot, { width, height }: Dimensions): Box[] {
    const { floors, columns, caption, gap } = this;
    return Array.from({ length: floors }, (_, floor) => {
      const row = Math.floor(floor / columns);
      const lacking = Math.max(0, (row + 1) * columns - floors);
      const x = corner.x + ((floor % columns) + lacking / 2) * (width + gap.x);
      return { x, y: corner.y + caption + row * (height + caption + gap.y), width, height };
    });
  }
}

/** Converts the maze's coordinates to those of the image or page, where each floor has a box of its own. */
export class Placement {
  /** `from` is the point of a floor that lies at the corner of its box. */
  constructor(
    private readonly geometry: Geometry,
    readonly scale: number,
    readonly boxes: readonly Box[],
    private readonly from: Spot = { x: 0, y: 0 },
  ) {}

  at({ x, y }: Spot): Spot {
    const { geometry, scale, boxes, from } = this;
    const floor = geometry.floors.findLastIndex((box) => x > box.x - 1 && y > box.y - 1);
    const [own, box] = [geometry.floors[floor], boxes[floor]];
    return { x: box.x + (x - own.x - from.x) * scale, y: box.y + (y - own.y - from.y) * scale };
  }

  centreOf(cell: Cell): Spot {
    return this.at(this.geometry.centre(cell));
  }

  line(line: Polyline): Polyline {
    return line.map((vertex) =>
      vertex.round ? { ...this.at(vertex), round: this.at(vertex.round) } : this.at(vertex),
    );
  }

  *lines(lines: Iterable<Polyline>): Iterable<Polyline> {
    for (const line of lines) yield this.line(line);
  }

  /** The inverse of `at` for one floor. It also works outside the floor's box. */
  spotUnder({ x, y }: Spot, floor: number): Spot {
    const { geometry, scale, boxes, from } = this;
    const [own, box] = [geometry.floors[floor], boxes[floor]];
    return { x: own.x + from.x + (x - box.x) / scale, y: own.y + from.y + (y - box.y) / scale };
  }
}

/** The smallest box on a floor that holds all cells that are not solid. */
export function usedPartOf(grid: Grid): Box {
  const { geometry } = grid;
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const cell of geometry.cellsIn(wholeOf(geometry))) {
    if (grid.isSolid(cell)) continue;
    const floor = geometry.floors[geometry.floorOf(cell)];
    for (const { x, y } of geometry.corners(cell)) {
      [left, right] = [Math.min(left, x - floor.x), Math.max(right, x - floor.x)];
      [top, bottom] = [Math.min(top, y - floor.y), Math.max(bottom, y - floor.y)];
    }
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The size in the maze's coordinates of one floor with that many columns and rows. */
export function extentOf(width: number, height: number, build?: Build): Dimensions {
  return build ? tilingOf(build.kind, width, height) : { width, height };
}
