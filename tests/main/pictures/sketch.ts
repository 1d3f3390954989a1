import type { Direction } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import type { Maze } from '#shared/maze/maze';
import { png, resized } from '#tests/support/foreign-samples';

export type Colour = number[];
/** From a post, one cell to the right or down. */
export type Wall = { x: number; y: number; dx: number; dy: number; isBorder: boolean };

export const BLACK = [0, 0, 0];
export const WHITE = [255, 255, 255];

/** A sheet to draw on, which shares nothing with our own writers. */
export class Sketch {
  readonly pixels: Colour[];

  constructor(
    readonly width: number,
    readonly height: number,
    paper = WHITE,
  ) {
    this.pixels = Array(width * height).fill(paper);
  }

  box(left: number, top: number, width: number, height: number, colour = BLACK): void {
    for (let y = Math.round(top); y < Math.round(top + height); y++) {
      this.pixels.fill(colour, y * this.width + Math.round(left), y * this.width + Math.round(left + width));
    }
  }

  line(x: number, y: number, toX: number, toY: number, colour = BLACK): void {
    const steps = Math.ceil(2 * Math.hypot(toX - x, toY - y));
    for (let at = 0; at <= steps; at++) {
      this.box(x + ((toX - x) * at) / steps - 1, y + ((toY - y) * at) / steps - 1, 2, 2, colour);
    }
  }

  arrowDown(x: number, tip: number, halfWidth: number, colour = BLACK): void {
    this.line(x, tip - 24, x, tip - 4, colour);
    for (let up = 1; up <= halfWidth; up++) this.box(x - up, tip - up, 2 * up, 1, colour);
  }

  file(scale = 1): Buffer {
    return png(scale === 1 ? this : resized(this, scale));
  }
}

/** With gaps above the start and below the exit. */
export function wallsOf({ grid, start, exits }: Maze): Wall[] {
  const walls: Wall[] = [];
  for (let y = 0; y <= grid.height; y++) {
    for (let x = 0; x <= grid.width; x++) {
      const cell = grid.cellAt(x, y);
      const isClosed = (way: Direction) => !grid.contains(x, y) || !(grid.passages(cell) & (1 << way));
      const isGap = cell === start || grid.cellAt(x, y - 1) === exits[0];
      if (x < grid.width && isClosed(Cardinal.North) && !isGap) {
        walls.push({ x, y, dx: 1, dy: 0, isBorder: y % grid.height === 0 });
      }
      if (y < grid.height && isClosed(Cardinal.West))
        walls.push({ x, y, dx: 0, dy: 1, isBorder: x % grid.width === 0 });
    }
  }
  return walls;
}
