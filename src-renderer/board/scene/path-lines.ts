import { type Area, clipArea } from '#shared/grid/area';
import type { Edge } from '#shared/grid/geometry';
import { type Cell, type Direction, directionsOf, firstDirection, type Grid } from '#shared/grid/grid';
import { type Route, WAIT } from '#shared/grid/route';

/** Lines into tunnels are drawn before the bridges, and all other lines after them. */
export type LineLevel = 'tunnels' | 'ground';

const TO_RIGHT = 1;
const TO_BELOW = 2;
const BATCH_STEPS = 2 ** 17;

/** Square blocks of cells. Each records whether the path joins it to the blocks right of it and below it. */
interface Blocks {
  readonly columns: number;
  readonly rows: number;
  readonly links: Uint8Array;
}

/**
 * The lines of a trail or route, stored by cell and also by blocks of 2, 4, 8, ... cells a side. The cost of drawing
 * them then depends on the window's size, not on the number of steps.
 */
export class PathLines {
  /** A set of directions for each cell. A link is stored in whichever of its two cells has the lower number. */
  private readonly links: Uint8Array;
  private readonly coarse: Blocks[] = [];
  /** The number of directions other than stairs, which have no line. */
  private readonly flatDirections: number;

  constructor(private readonly grid: Grid) {
    const { width, height } = grid.geometry;
    this.links = new Uint8Array(grid.size);
    this.flatDirections = grid.degree - (grid.geometry.floors.length > 1 ? 2 : 0);
    for (let side = 2; side < Math.max(width, height); side *= 2) {
      const [columns, rows] = [Math.ceil(width / side), Math.ceil(height / side)];
      this.coarse.push({ columns, rows, links: new Uint8Array(columns * rows) });
    }
  }

  /** Adds a long route in batches, so that input and frames are handled in between. */
  static async of(grid: Grid, route: Route): Promise<PathLines> {
    const lines = new PathLines(grid);
    let cell = route.from;
    for (let step = 0; step < route.steps; step += BATCH_STEPS) {
      if (step > 0) await new Promise((wake) => setTimeout(wake));
      cell = lines.linkAll(cell, route.moves.subarray(step, step + BATCH_STEPS));
    }
    return lines;
  }

  /** Joins a cell to its neighbour, and returns the neighbour. */
  link(cell: Cell, direction: Direction): Cell {
    if (direction === WAIT) return cell;
    const { grid, coarse } = this;
    const next = grid.neighbour(cell, direction);
    if (cell < next) this.links[cell] |= 1 << direction;
    else this.links[next] |= 1 << grid.back(cell, direction);
    if (direction >= this.flatDirections) return next;
    const from = grid.geometry.centre(cell);
    const to = grid.geometry.centre(next);
    for (let depth = 1; depth <= coarse.length; depth++) {
      const { links, columns } = coarse[depth - 1];
      const x = from.x >> depth;
      const y = from.y >> depth;
      const toX = to.x >> depth;
      const toY = to.y >> depth;
      // A link shows in coarser blocks only where it crosses from one into the next.
      if (x === toX && y === toY) break;
      if (x !== toX) links[y * columns + Math.min(x, toX)] |= TO_RIGHT;
      if (y !== toY) links[Math.min(y, toY) * columns + toX] |= TO_BELOW;
    }
    return next;
  }

  passesThrough(cell: Cell): boolean {
    const { grid, links } = this;
    const isLinked = (way: Direction): boolean =>
      (links[grid.neighbour(cell, way)] & (1 << grid.back(cell, way))) !== 0;
    return links[cell] !== 0 || directionsOf(grid).some(isLinked);
  }

  /** The smallest block size of at least `length` cells. A block size of 1 means single cells. */
  blockSizeFor(length: number): number {
    return 2 ** Math.min(Math.max(0, Math.ceil(Math.log2(length))), this.coarse.length);
  }

  /** The lines that begin in an area, which is measured in blocks of the given size. */
  *linesIn(area: Area, blockSize: number, level?: LineLevel): Iterable<Edge> {
    const { grid } = this;
    if (blockSize > 1) return yield* linesOf(this.coarse[Math.log2(blockSize) - 1], area, blockSize);
    for (const cell of grid.geometry.cellsIn(area)) {
      for (let ways = this.links[cell]; ways; ways &= ways - 1) {
        const way = firstDirection(ways);
        // Tunnels have the highest cell numbers, so a link is never stored in one.
        const isUnder = level && grid.fixtureAt(grid.neighbour(cell, way)) === 'tunnel';
        if (!level || isUnder === (level === 'tunnels')) yield* grid.geometry.link(cell, way);
      }
    }
  }

  private linkAll(from: Cell, moves: Uint8Array): Cell {
    let cell = from;
    for (let step = 0; step < moves.length; step++) cell = this.link(cell, moves[step]);
    return cell;
  }
}

function* linesOf({ columns, rows, links }: Blocks, area: Area, side: number): Iterable<Edge> {
  const { left, top, right, bottom } = clipArea(area, { width: columns, height: rows });
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const own = links[row * columns + column];
      if (!own) continue;
      const from = { x: (column + 0.5) * side, y: (row + 0.5) * side };
      if (own & TO_RIGHT) yield { from, to: { x: from.x + side, y: from.y } };
      if (own & TO_BELOW) yield { from, to: { x: from.x, y: from.y + side } };
    }
  }
}
