import type { Direction } from '../../../src-shared/grid/grid';
import { type Cell, Side } from '../../../src-shared/grid/grid';
import type { Route } from '../../../src-shared/grid/route';
import { Cardinal, DELTA_X, DELTA_Y } from '../../../src-shared/grid/square/cardinals';
import type { Point } from '../../../src-shared/grid/square/square-grid';
import type { Maze } from '../../../src-shared/maze/maze';
import type { SheetText } from '../../../src-shared/print/book';
import { t } from '../../../src-shared/text/translate';
import { isShape, solidRuns, turningPoints, wallRuns } from '../strokes';
import { circle, filled, INK, line, type SheetItem, star, stroked, text } from './ink';
import type { Box } from './page-layout';
import { widthOf } from './typeface';

const { North, East, South, West } = Cardinal;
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
    private readonly maze: Maze,
    private readonly box: Box,
  ) {
    const { width, height } = maze.grid;
    this.cell = Math.min(box.width / width, box.height / height, LARGEST_CELL);
    this.left = box.x + (box.width - width * this.cell) / 2;
    this.top = box.y + (box.height - height * this.cell) / 2;
    for (const exit of maze.exits) this.addDoor(exit, [South, East, North, West]);
    this.addDoor(maze.start, [North, West, South, East]);
  }

  draw(solution?: Route): SheetItem[] {
    const { grid, start, exits } = this.maze;
    const mark = Math.max(2, Math.min(LARGEST_MARK, 0.36 * this.cell));
    const trail = solution && line([...turningPoints(grid, solution)].map(([x, y]) => this.at(x + 0.5, y + 0.5)));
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
    const blocks = [...solidRuns(this.maze.grid)].map(
      ([x, y, toX, toY]) => `${line([this.at(x, y), this.at(toX, y), this.at(toX, toY), this.at(x, toY)])}Z`,
    );
    return blocks.length > 0 ? [filled(blocks.join(''), INK.solid)] : [];
  }

  private walls(): SheetItem {
    const { grid } = this.maze;
    const isWall = (cell: Cell, side: Direction): boolean => {
      const other = grid.neighbour(cell, side);
      if (this.doors.get(cell) === side || this.doors.get(other) === (side ^ 2)) return false;
      return grid.side(cell, side) !== Side.Passage && !(grid.isSolid(cell) && grid.isSolid(other));
    };
    const runs = [...wallRuns(grid, isWall)].map(([x, y, toX, toY]) => line([this.at(x, y), this.at(toX, toY)]));
    return stroked(runs.join(''), INK.black, Math.min(2.6, 0.14 * this.cell));
  }

  private addDoor(cell: Cell, sides: readonly Direction[]): void {
    const { grid } = this.maze;
    const side = sides.find((way) => !grid.contains(...grid.pointOf(grid.neighbour(cell, way))));
    const door = side ?? (isShape(this.maze) ? sides.find((way) => this.seesOutside(cell, way)) : undefined);
    if (door !== undefined) this.doors.set(cell, door);
  }

  private seesOutside(cell: Cell, side: Direction): boolean {
    const { grid } = this.maze;
    let next = grid.neighbour(cell, side);
    while (grid.contains(...grid.pointOf(next)) && grid.isSolid(next)) next = grid.neighbour(next, side);
    return grid.isSolid(next);
  }

  /** An arrow through the door and, above or below the maze, a word beside it. */
  private signpost(cell: Cell, side: Direction): SheetItem[] {
    const { start, exits } = this.maze;
    const isStart = cell === start;
    const [x, y] = this.centreOf(cell);
    const out = (distance: number, across = 0): Point => [
      x + DELTA_X[side] * (this.cell / 2 + distance) + DELTA_Y[side] * across,
      y + DELTA_Y[side] * (this.cell / 2 + distance) + DELTA_X[side] * across,
    ];
    const [tail, neck, tip] = isStart
      ? [ARROW.far, ARROW.near + ARROW.head, ARROW.near]
      : [ARROW.near, ARROW.far - ARROW.head, ARROW.far];
    const arrow = [
      stroked(line([out(tail), out(neck)]), INK.black, 1.6),
      filled(`${line([out(tip), out(neck, ARROW.halfWidth), out(neck, -ARROW.halfWidth)])}Z`),
    ];
    if (side === East || side === West || (!isStart && exits.length > 1)) return arrow;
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
    const [left, right] = [from - WORD.clearance, from + width + WORD.clearance].map(
      (x) => (x - this.left) / this.cell,
    );
    const [top, bottom] = [word.y - 0.75 * word.size - WORD.clearance, word.y + 2 * WORD.clearance].map(
      (y) => (y - this.top) / this.cell,
    );
    for (let y = Math.floor(top); y <= bottom; y++) {
      for (let x = Math.floor(left); x <= right; x++) {
        if (grid.contains(x, y) && !(isShape(this.maze) && grid.isSolid(grid.cellAt(x, y)))) return false;
      }
    }
    return true;
  }

  private centreOf(cell: Cell): Point {
    const [x, y] = this.maze.grid.pointOf(cell);
    return this.at(x + 0.5, y + 0.5);
  }

  private at(x: number, y: number): Point {
    return [this.left + x * this.cell, this.top + y * this.cell];
  }
}
