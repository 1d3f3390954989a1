import type { Spot } from '#shared/grid/geometry';
import { clamp } from '#shared/util/numbers';

/** In CSS pixels, for a map that is wide and for one that is not. `margin` is from the map's side to the nearest stop's middle. */
const SIZES = {
  wide: { picture: 124, column: 168, row: 226, margin: 156, turn: 52, wave: 24, heading: 196 },
  narrow: { picture: 88, column: 118, row: 186, margin: 86, turn: 18, wave: 12, heading: 162 },
} as const;
const WIDE_FROM = 820;
const MOST_COLUMNS = 5;
/** How many straight lines make up the curve between two stops. */
const LINES_PER_CURVE = 16;

/** A spot that the road passes, and the way in which it runs there. */
interface Bend extends Spot {
  readonly way: Spot;
}

const DOWN: Spot = { x: 0, y: 1 };

/** The winding path through one stretch of the map, in CSS pixels. It enters at the top and leaves at the bottom. */
export class Road {
  readonly height: number;
  /** The side of a stop's picture. */
  readonly picture: number;
  /** The middle of each stop's picture. */
  readonly stops: Spot[] = [];
  /** The spots along the way to each stop and, last, along the way out. */
  readonly legs: Spot[][] = [[]];
  private last: Bend;

  /** It enters on the side on which the road before it left. */
  constructor(
    readonly width: number,
    count: number,
    before?: Road,
  ) {
    const { picture, column, row, margin, turn, wave, heading } = SIZES[width < WIDE_FROM ? 'narrow' : 'wide'];
    const span = width - 2 * margin;
    const rows = Math.ceil(count / clamp(1 + Math.floor(span / column), 2, MOST_COLUMNS));
    this.picture = picture;
    this.height = heading + (rows - 0.3) * row;
    this.last = { x: before?.last.x ?? turn, y: 0, way: DOWN };
    for (let at = 0; at < rows; at++) {
      const way = { x: this.last.x < width / 2 ? 1 : -1, y: 0 };
      const y = heading + at * row;
      const inRow = Math.ceil((count - this.stops.length) / (rows - at));
      for (let place = 0; place < inRow; place++) {
        const x = width / 2 + way.x * span * (inRow > 1 ? place / (inRow - 1) - 0.5 : 0);
        this.curveTo({ x, y: y + wave * Math.sin((2.3 * x) / column + count), way });
        this.stops.push(this.last);
        this.legs.push([]);
      }
      const turnAt = at < rows - 1 ? y + row / 2 : this.height;
      this.curveTo({ x: way.x > 0 ? width - turn : turn, y: turnAt, way: DOWN });
    }
  }

  private curveTo(to: Bend): void {
    const from = this.last;
    const along = (axis: 'x' | 'y', share: number): number => {
      const reach = 0.55 * Math.abs(to[axis] - from[axis]);
      const [out, into] = [from[axis] + reach * from.way[axis], to[axis] - reach * to.way[axis]];
      const rest = 1 - share;
      return rest ** 3 * from[axis] + 3 * rest * share * (rest * out + share * into) + share ** 3 * to[axis];
    };
    for (let line = 0; line <= LINES_PER_CURVE; line++)
      this.legs.at(-1)?.push({ x: along('x', line / LINES_PER_CURVE), y: along('y', line / LINES_PER_CURVE) });
    this.last = to;
  }
}
