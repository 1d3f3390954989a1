import { DELTA_X, DELTA_Y, Direction } from '../../src-shared/maze/direction';
import { type Cell, type Point, Side } from '../../src-shared/maze/grid';
import type { Maze } from '../../src-shared/maze/maze';
import type { Route } from '../../src-shared/maze/route';
import { t } from '../../src-shared/text/translate';
import { solidRuns, turningPoints, wallRuns } from '../formats/export/strokes';
import { circle, filled, INK, line, type SheetItem, star, stroked, text } from './ink';
import type { Box } from './page-layout';

const { North, East, South, West } = Direction;
const LARGEST_CELL = 72;
const LARGEST_MARK = 11;
/** Distances from the wall, in points. */
const ARROW = { near: 2.5, far: 13, head: 5.5, halfWidth: 3.4 } as const;

/** A maze on paper, centred in its box. A dot marks the start and a star each exit, so no colour is needed. */
export class Figure {
  private readonly cell: number;
  private readonly left: number;
  private readonly top: number;
  /** The side on which an end opens to the outside, if it has one. */
  private readonly doors = new Map<Cell, Direction>();

  constructor(
    private readonly maze: Maze,
    box: Box,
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

  /** The cells around a shape stay blank. Other solid cells, as of a tile map, would look like rooms if they did. */
  private get isShape(): boolean {
    return this.maze.data.recipe?.mask !== undefined;
  }

  private solids(): SheetItem[] {
    if (this.isShape) return [];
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
    const door = side ?? (this.isShape ? sides.find((way) => this.seesOutside(cell, way)) : undefined);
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
    const { grid, start, exits } = this.maze;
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
    const inward = 2 * grid.xOf(cell) < grid.width ? 1 : -1;
    const word = t(isStart ? 'printing.page.start' : 'printing.page.finish');
    return [
      ...arrow,
      text(word, x + 7 * inward, out(8)[1] + 3, 8.5, { bold: true, anchor: inward > 0 ? 'start' : 'end' }),
    ];
  }

  private centreOf(cell: Cell): Point {
    const [x, y] = this.maze.grid.pointOf(cell);
    return this.at(x + 0.5, y + 0.5);
  }

  private at(x: number, y: number): Point {
    return [this.left + x * this.cell, this.top + y * this.cell];
  }
}
