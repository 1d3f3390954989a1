import type { Area } from '../area';
import type { Edge, Spot } from '../geometry';
import type { Direction } from '../grid';
import { NO_TILE, type Tile, Tiling } from './tiling';

/** A cell that does not split has only the first way out. The centre's six directions all lead out, clockwise. */
export const RingWay = { Out: 0, SecondOut: 1, Clockwise: 2, In: 3, Anticlockwise: 4 } as const;

const FIRST_RING = 6;
/** The centre cell's radius. Each ring adds 1. */
const HUB = 0.75;
/** In cells: the longest straight segment that stands for an arc among a cell's corners. */
const CHORD = 0.3;

/** A centre cell and rings round it. Row 0 is the rim, whose first cell is at the top, and the last row the centre. */
export class Rings extends Tiling {
  readonly degree = 6;
  readonly ownSides = [RingWay.Clockwise, RingWay.In];
  readonly width: number;
  readonly height: number;
  readonly rows: number;
  readonly count: number;
  private readonly lengths = [1];
  private readonly starts: number[] = [];
  private readonly middle: Spot;

  constructor(private readonly radius: number) {
    super();
    for (let ring = 1, cells = FIRST_RING; ring <= radius; ring++) {
      // Cells split when they would be 1.5 wide, so widths stay between 0.75 and 1.5. Pi is taken as 22/7.
      if (22 * (4 * ring + 1) >= 21 * cells) cells *= 2;
      this.lengths.unshift(cells);
    }
    this.count = this.lengths.reduce((start, length) => this.starts.push(start) && start + length, 0);
    this.rows = radius + 1;
    this.width = this.height = 2 * (radius + HUB);
    this.middle = { x: radius + HUB, y: radius + HUB };
  }

  lengthOf(row: number): number {
    return this.lengths[row];
  }

  tileAt(column: number, row: number): Tile {
    return column >= 0 && column < (this.lengths[row] ?? 0) ? this.starts[row] + column : NO_TILE;
  }

  rowOf(tile: Tile): number {
    let row = 0;
    for (let leap = 2 ** (31 - Math.clz32(this.rows)); leap > 0; leap >>= 1)
      if (this.starts[row + leap] <= tile) row += leap;
    return row;
  }

  beyond(column: number, row: number, side: Direction): Tile {
    const [split, length] = [this.splitOf(row), this.lengths[row]];
    if (side < split) return this.tileAt(column * split + side, row - 1);
    if (side === RingWay.In) return this.tileAt(Math.floor(column / this.splitOf(row + 1)), row + 1);
    if (side !== RingWay.Clockwise && side !== RingWay.Anticlockwise) return NO_TILE;
    return this.tileAt((column + length + (side === RingWay.Clockwise ? 1 : -1)) % length, row);
  }

  back(column: number, row: number, side: Direction): Direction {
    if (side < this.splitOf(row)) return RingWay.In;
    if (side === RingWay.In) return column % this.splitOf(row + 1);
    return side === RingWay.Clockwise ? RingWay.Anticlockwise : RingWay.Clockwise;
  }

  /** The centre's sides belong to the ring round it. */
  override owns(_column: number, row: number): boolean {
    return row < this.radius;
  }

  /** A shortest route goes inwards to some ring, round it, and out again, so this tries each ring. */
  distance(a: Tile, b: Tile): number {
    const { lengths } = this;
    const [rowA, rowB] = [this.rowOf(a), this.rowOf(b)];
    let least = Number.POSITIVE_INFINITY;
    for (let row = Math.max(rowA, rowB); row <= this.radius && 2 * row - rowA - rowB < least; row++) {
      const inRing = (tile: Tile, own: number): number =>
        Math.floor(((tile - this.starts[own]) * lengths[row]) / lengths[own]);
      const apart = Math.abs(inRing(a, rowA) - inRing(b, rowB));
      least = Math.min(least, 2 * row - rowA - rowB + Math.min(apart, lengths[row] - apart));
    }
    return least;
  }

  centre(tile: Tile): Spot {
    const row = this.rowOf(tile);
    return row === this.radius ? this.middle : this.spot(this.columnOf(tile) + 0.5, row, 0.5);
  }

  /** An arc runs clockwise, and a straight edge outwards. */
  edge(tile: Tile, direction: Direction): Edge | undefined {
    const [column, row] = [this.columnOf(tile), this.rowOf(tile)];
    const split = this.splitOf(row);
    if (direction < split) return this.arc(column + direction / split, column + (direction + 1) / split, row, 1);
    if (row === this.radius) return undefined;
    if (direction === RingWay.In) return this.arc(column, column + 1, row, 0);
    if (direction !== RingWay.Clockwise && direction !== RingWay.Anticlockwise) return undefined;
    const at = direction === RingWay.Clockwise ? column + 1 : column;
    return { from: this.spot(at, row, 0), to: this.spot(at, row, 1) };
  }

  corners(tile: Tile): readonly Spot[] {
    const [column, row] = [this.columnOf(tile), this.rowOf(tile)];
    // Both cells of an arc split it into the same number of segments, so that no gap shows between them.
    const segmentsOf = (outer: number): number => (this.radius - outer < 3 ? Math.ceil(1 / CHORD) : 1);
    const arc = (segments: number, out: number): Spot[] =>
      Array.from({ length: segments + 1 }, (_, at) => this.spot(column + at / segments, row, out));
    const outer = arc(this.splitOf(row) * segmentsOf(row - 1), 1);
    return row === this.radius ? outer.slice(1) : [...outer, ...arc(segmentsOf(row), 0).reverse()];
  }

  /** Along a ring it is an arc. Between rings it runs straight out, from where the inner cell faces the outer one. */
  override link(from: Tile, to: Tile): readonly Edge[] {
    const [start, end] = [this.centre(from), this.centre(to)];
    const [row, toRow] = [this.rowOf(from), this.rowOf(to)];
    if (row === toRow) return [{ from: start, to: end, round: this.middle }];
    const [outer, inner] = [Math.min(row, toRow), Math.max(row, toRow)];
    if (this.splitOf(inner) !== 2) return [{ from: start, to: end }];
    const bend = this.spot(this.columnOf(row === outer ? from : to) + 0.5, outer, -0.5);
    const first = { from: start, to: bend };
    const second = { from: bend, to: end };
    return row === outer ? [first, { ...second, round: this.middle }] : [{ ...first, round: this.middle }, second];
  }

  tileUnder(spot: Spot, gaps?: Float64Array): Tile {
    const distance = Math.sqrt((spot.x - this.middle.x) ** 2 + (spot.y - this.middle.y) ** 2);
    const row = this.rowAt(distance);
    if (row < 0) return NO_TILE;
    const length = this.lengths[row];
    const cells = this.turnsTo(spot) * length;
    const column = Math.floor(cells);
    if (gaps) {
      const share = cells - column;
      const toOuter = this.radius - row + HUB - distance;
      for (let way = 0; way < this.degree; way++) gaps[way] = Number.POSITIVE_INFINITY;
      gaps[Math.floor(share * this.splitOf(row))] = toOuter;
      if (row < this.radius) {
        const width = (2 * Math.PI * distance) / length;
        gaps[RingWay.In] = 1 - toOuter;
        gaps[RingWay.Anticlockwise] = share * width;
        gaps[RingWay.Clockwise] = (1 - share) * width;
      }
    }
    return this.tileAt(column % length, row);
  }

  /** Yields the cells in the sector that contains the area's bounding circle. */
  *tilesIn({ left, top, right, bottom }: Area): Iterable<Tile> {
    const centre = { x: (left + right + 1) / 2, y: (top + bottom + 1) / 2 };
    const reach = Math.hypot(right + 1 - left, bottom + 1 - top) / 2;
    const away = Math.hypot(centre.x - this.middle.x, centre.y - this.middle.y);
    const [turns, spread] = [this.turnsTo(centre), away > reach ? Math.asin(reach / away) / (2 * Math.PI) : 0.5];
    for (let row = Math.max(0, this.rowAt(away + reach)); row <= this.rowAt(away - reach); row++) {
      const length = this.lengths[row];
      const first = spread < 0.5 ? Math.floor((turns - spread) * length) : 0;
      const last = Math.min(first + length - 1, Math.floor((turns + spread) * length) + (spread < 0.5 ? 0 : length));
      for (let column = first; column <= last; column++) yield this.starts[row] + ((column + length) % length);
    }
  }

  /** How many cells of the next ring out touch one of this row. */
  private splitOf(row: number): number {
    return row > 0 ? this.lengths[row - 1] / this.lengths[row] : 1;
  }

  /** Negative outside the rim. */
  private rowAt(distance: number): number {
    return Math.min(this.radius, this.radius - Math.floor(distance - HUB) - 1);
  }

  /** The point's angle in turns, from 0 up to 1, clockwise from the start of the first cells. */
  private turnsTo({ x, y }: Spot): number {
    const turns = Math.atan2(x - this.middle.x, this.middle.y - y) / (2 * Math.PI) + 0.5 / this.lengths[0] + 1;
    return turns - Math.floor(turns);
  }

  private arc(from: number, to: number, row: number, out: number): Edge {
    return { from: this.spot(from, row, out), to: this.spot(to, row, out), round: this.middle };
  }

  /** The point `cells` cells round a row, and the fraction `out` of the way from its inner side to its outer. */
  private spot(cells: number, row: number, out: number): Spot {
    const turns = ((cells / this.lengths[row]) % 1) - 0.5 / this.lengths[0];
    const distance = this.radius - row - 1 + out + HUB;
    return { x: this.middle.x + distance * sine(turns), y: this.middle.y - distance * sine(turns + 0.25) };
  }
}

/** The sine of an angle in turns. It sums the Taylor series, because `Math.sin` may differ between machines. */
function sine(turns: number): number {
  const angle = 2 * Math.PI * (turns - Math.round(turns));
  let sum = 0;
  for (let term = angle, power = 1; power < 30; power += 2) {
    sum += term;
    term *= (-angle * angle) / ((power + 1) * (power + 2));
  }
  return sum;
}
