import { between, headingOf, type Spot } from '../../../src-shared/grid/geometry';
import { type Cell, type Direction, Side } from '../../../src-shared/grid/grid';
import type { Route } from '../../../src-shared/grid/route';
import { turningPoints, wallStrokes } from '../../../src-shared/grid/strokes';
import type { SheetText } from '../../../src-shared/print/book';
import { t } from '../../../src-shared/text/translate';
import { type Drawable, type End, isShape, outwardSides, solidShapes } from '../drawing';
import { circle, filled, INK, line, type Point, type SheetItem, star, stroked, text } from './ink';
import type { Box } from './page-layout';
import { widthOf } from './typeface';

const LARGEST_CELL = 72;
const LARGEST_MARK = 11;
/** Distances from the wall, in points. */
const ARROW = { near: 2.5, far: 13, head: 5.5, halfWidth: 3.4 } as const;
/** The size of a word beside an arrow, and the space that it keeps from the arrow's middle and from walls. */
const WORD = { size: 8.5, offset: 7, clearance: 2 } as const;

/** A maze on paper, centred in its box. A dot marks the start and a star each exit, so no colour is needed. */
export class Figure {
  private readonly cell: number;
  private readonly left: number;
  private readonly top: number;
  /** The side on which an end opens to the outside, if it has one. */
  private readonly doors = new Map<Cell, Direction>();

  constructor(
    private readonly maze: Drawable,
    private readonly box: Box,
  ) {
    const { width, height } = maze.grid.geometry;
    this.cell = Math.min(box.width / width, box.height / height, LARGEST_CELL);
    this.left = box.x + (box.width - width * this.cell) / 2;
    this.top = box.y + (box.height - height * this.cell) / 2;
    for (const exit of maze.exits) this.addDoor(exit, 'exit');
    this.addDoor(maze.start, 'start');
  }

  draw(solution?: Route): SheetItem[] {
    const { grid, start, exits } = this.maze;
    const mark = Math.max(2, Math.min(LARGEST_MARK, 0.36 * this.cell));
    const trail = solution && this.through([...turningPoints(grid, solution)]);
    return [
      ...this.solids(),
      ...(trail ? [stroked(trail, INK.trail, Math.min(6, 0.34 * this.cell))] : []),
      this.walls(),
      filled(circle(this.centreOf(start), 0.75 * mark)),
      ...exits.map((exit) => filled(star(this.centreOf(exit), 1.1 * mark))),
      ...[...this.doors].flatMap(([cell, side]) => this.signpost(cell, side)),
    ];
  }

  private solids(): SheetItem[] {
    if (isShape(this.maze)) return [];
    const blocks = Array.from(solidShapes(this.maze.grid), (corners) => `${this.through(corners)}Z`);
    return blocks.length > 0 ? [filled(blocks.join(''), INK.solid)] : [];
  }

  private walls(): SheetItem {
    const { grid } = this.maze;
    const lookOf = (cell: Cell, side: Direction): number => {
      const other = grid.neighbour(cell, side);
      if (this.doors.get(cell) === side || this.doors.get(other) === grid.back(cell, side)) return 0;
      return Number(grid.side(cell, side) !== Side.Passage && !(grid.isSolid(cell) && grid.isSolid(other)));
    };
    const runs = Array.from(wallStrokes(grid.geometry, { lookOf }), ({ from, to }) => this.through([from, to]));
    return stroked(runs.join(''), INK.black, Math.min(2.6, 0.14 * this.cell));
  }

  private addDoor(cell: Cell, end: End): void {
    const best = (depth: number): Direction | undefined => outwardSides(this.maze.grid, cell, end, depth).at(0);
    const door = best(0) ?? (isShape(this.maze) ? best(Infinity) : undefined);
    if (door !== undefined) this.doors.set(cell, door);
  }

  /** An arrow through the door and, above or below the maze, a word beside it. */
  private signpost(cell: Cell, side: Direction): SheetItem[] {
    const { grid, start, exits } = this.maze;
    const isStart = cell === start;
    const { from, to } = grid.geometry.edge(cell, side);
    const [centre, middle] = [grid.geometry.centre(cell), between(from, to)];
    const reach = this.cell * Math.hypot(middle.x - centre.x, middle.y - centre.y);
    const [x, y] = this.at(centre);
    const heading = headingOf(grid.geometry, cell, side);
    const out = (distance: number, across = 0): Point => [
      x + heading.x * (reach + distance) + heading.y * across,
      y + heading.y * (reach + distance) - heading.x * across,
    ];
    const [tail, neck, tip] = isStart
      ? [ARROW.far, ARROW.near + ARROW.head, ARROW.near]
      : [ARROW.near, ARROW.far - ARROW.head, ARROW.far];
    const arrow = [
      stroked(line([out(tail), out(neck)]), INK.black, 1.6),
      filled(`${line([out(tip), out(neck, ARROW.halfWidth), out(neck, -ARROW.halfWidth)])}Z`),
    ];
    if (Math.abs(heading.y) < 0.5 || (!isStart && exits.length > 1)) return arrow;
    const word = t(isStart ? 'printing.page.start' : 'printing.page.finish');
    const inward = 2 * x < 2 * this.box.x + this.box.width ? 1 : -1;
    const places = [inward, -inward].map((way) =>
      text(word, x + WORD.offset * way, out(8)[1] + 3, WORD.size, { bold: true, anchor: way > 0 ? 'start' : 'end' }),
    );
    // In a shape there may be no room on either side. The key at the foot of the page explains the marks anyway.
    return [...arrow, ...places.filter((place) => this.isClear(place)).slice(0, 1)];
  }

  /** Whether the word stays within the box, and off every cell that has walls. */
  private isClear(word: SheetText): boolean {
    const { grid } = this.maze;
    const width = widthOf(word);
    const from = word.anchor === 'start' ? word.x : word.x - width;
    if (from < this.box.x || from + width > this.box.x + this.box.width) return false;
    const [left, right] = [from - WORD.clearance, from + width + WORD.clearance].map((x) =>
      Math.floor((x - this.left) / this.cell),
    );
    const [top, bottom] = [word.y - 0.75 * word.size - WORD.clearance, word.y + 2 * WORD.clearance].map((y) =>
      Math.floor((y - this.top) / this.cell),
    );
    return [...grid.geometry.cellsIn({ left, top, right, bottom })].every(
      (cell) => isShape(this.maze) && grid.isSolid(cell),
    );
  }

  private through(spots: readonly Spot[]): string {
    return line(spots.map((spot) => this.at(spot)));
  }

  private centreOf(cell: Cell): Point {
    return this.at(this.maze.grid.geometry.centre(cell));
  }

  private at({ x, y }: Spot): Point {
    return [this.left + x * this.cell, this.top + y * this.cell];
  }
}
