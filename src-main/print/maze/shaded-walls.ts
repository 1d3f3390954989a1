import type { Spot } from '#shared/grid/geometry';
import type { Cell, Direction } from '#shared/grid/grid';
import { CARDINALS, Cardinal } from '#shared/grid/square/cardinals';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { cellNumbered, darknessOf, type Shade } from '#shared/maze/depiction';
import { blurred } from '#shared/util/blur';
import { clamp } from '#shared/util/numbers';

/** In cells. However dark the picture is, this much room is left for a pencil. */
export const NARROWEST_CORRIDOR = 0.25;
/** In cells: how far walls reach into a cell from each of its sides. */
const INSET = { least: 0.035, most: (1 - NARROWEST_CORRIDOR) / 2, outside: 0.1 } as const;
/** The shares of ink for white and for black. They lie within what the insets allow, so that those can be corrected. */
const INK_SHARE = { white: 0.08, black: 0.73 } as const;
const CORRECTIONS = 4;

export interface ShadeOptions {
  /** Whether a side of a cell within the grid is drawn as a wall. */
  isWall(cell: Cell, side: Direction): boolean;
  /** Where the marks of the start and the exits need room. */
  readonly ends: readonly Cell[];
  /** Set for light walls on a dark floor, which must be thick where the picture is light. */
  readonly isNegative?: boolean;
  /** In cells: the width below which a wall would fade. */
  readonly thinnest: number;
}

/** The walls of a shaded maze as shapes to fill, in the maze's own coordinates. Each face of a wall follows its own cell. */
export class ShadedWalls {
  /** For each cell, a bit for each side that is a wall. */
  private readonly walls: Uint8Array;
  /** For each cell, row by row. */
  private readonly insets: Float32Array;
  private readonly leastInset: number;

  constructor(
    private readonly grid: SquareGrid,
    shade: Shade,
    { isWall, ends, isNegative, thinnest }: ShadeOptions,
  ) {
    const { width, area } = grid;
    this.walls = new Uint8Array(area).map((_, at) => {
      const cell = cellNumbered(grid, at);
      return CARDINALS.reduce((sides, side) => sides | (Number(isWall(cell, side)) << side), 0);
    });
    this.leastInset = clamp(thinnest / 2, INSET.least, INSET.outside);
    const { white, black } = INK_SHARE;
    this.insets = this.insetsFor(
      darknessOf(shade).map((dark) => white + (black - white) * (isNegative ? 1 - dark : dark)),
    );
    for (const end of ends) this.insets[grid.yOf(end) * width + grid.xOf(end)] = this.leastInset;
  }

  /** One shape for each straight wall. They overlap where they meet, and all run clockwise. */
  *shapes(): Iterable<Spot[]> {
    const { width, height } = this.grid;
    for (let y = 0; y <= height; y++) yield* this.shapesOnLine(true, y, width);
    for (let x = 0; x <= width; x++) yield* this.shapesOnLine(false, x, height);
  }

  /**
   * A cell with three walls has more ink than one with a single wall, which would make the picture blotchy. So the ink
   * that each neighbourhood really gets is measured, and its insets are corrected. That keeps the widths smooth.
   */
  private insetsFor(wanted: Float32Array): Float32Array {
    const counts = this.walls.map((sides) => (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + (sides >> 3));
    const insets = wanted.map((share) => share / 2);
    for (let round = 0; round < CORRECTIONS; round++) {
      // The ink of a cell is its four corner posts, and a strip between two of them for each wall.
      const lacking = insets.map((inset, at) => wanted[at] - inset * (4 * inset + counts[at] * (1 - 2 * inset)));
      for (const [at, share] of blurred(lacking, this.grid.width).entries())
        insets[at] = clamp(insets[at] + share / 2, this.leastInset, INSET.most);
    }
    return insets;
  }

  /** `line` counts the lines between rows if `isLevel`, and else those between columns. */
  private *shapesOnLine(isLevel: boolean, line: number, length: number): Iterable<Spot[]> {
    for (let from = 0; from < length; from++) {
      let to = from;
      while (this.hasWall(isLevel, line, to)) to++;
      if (to === from) continue;
      const shape = [...this.face(isLevel, line, -1, from, to), ...this.face(isLevel, line, 1, from, to).reverse()];
      yield isLevel ? shape : shape.reverse();
      from = to;
    }
  }

  /** One face of the wall between two posts of a line: the one before the line for -1, and the one after it for 1. */
  private face(isLevel: boolean, line: number, sign: -1 | 1, from: number, to: number): Spot[] {
    const row = sign < 0 ? line - 1 : line;
    const insetAt = (along: number): number => this.insets[this.indexOf(isLevel, row, along)] ?? INSET.outside;
    const spot = (along: number, inset: number): Spot =>
      isLevel ? { x: along, y: line + sign * inset } : { x: line + sign * inset, y: along };
    // A face stops inside a wall that crosses it. Otherwise it goes on to the corner that the cell beyond has.
    const end = (post: number, inner: number, beyond: number): Spot =>
      this.hasWall(!isLevel, post, row)
        ? spot(post, insetAt(inner))
        : spot(post + (beyond - inner) * insetAt(beyond), insetAt(beyond));
    const spots = [end(from, from, from - 1)];
    for (let along = from; along < to; along++) spots.push(spot(along + 0.5, insetAt(along)));
    spots.push(end(to, to - 1, to));
    return spots;
  }

  private hasWall(isLevel: boolean, line: number, along: number): boolean {
    const [near, far] = isLevel ? [Cardinal.North, Cardinal.South] : [Cardinal.West, Cardinal.East];
    const after = this.indexOf(isLevel, line, along);
    const sides =
      after >= 0 ? this.walls[after] >> near : (this.walls[this.indexOf(isLevel, line - 1, along)] ?? 0) >> far;
    return (sides & 1) === 1;
  }

  /** -1 outside the grid. */
  private indexOf(isLevel: boolean, row: number, along: number): number {
    const [x, y] = isLevel ? [along, row] : [row, along];
    return this.grid.contains(x, y) ? y * this.grid.width + x : -1;
  }
}
