import { type Drawable, doorSides, type End, isShape, solidShapes } from '#main/formats/drawing';
import { along, between, headingOf, type Spot } from '#shared/grid/geometry';
import { type Cell, type Direction, Side } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import type { SheetText } from '#shared/print/book';
import type { PrintAs } from '#shared/print/print-as';
import { t } from '#shared/text/translate';
import { clamp } from '#shared/util/numbers';
import { floorCaptions, stairSigns } from '../artwork/floor-signs';
import { LineWork } from '../artwork/line-work';
import { type Line, pathOf } from '../artwork/lines';
import { Placement, usedPartOf } from '../artwork/placement';
import {
  circle,
  dashed,
  filled,
  INK,
  line,
  type Point,
  type SheetItem,
  SMALLEST_TYPE,
  star,
  stroked,
  text,
} from './ink';
import { lettersOf } from './letters';
import { type Box, shelvesIn } from './page-layout';
import { PIECE_SHARE, pieceSigns } from './piece-signs';
import { widthOf } from './typeface';

export const LARGEST_CELL = 72;
const LARGEST_MARK = 11;
const LARGEST_STAIRS = 24;
/** Distances from the wall, in points. */
export const ARROW = { near: 2.5, far: 13, head: 5.5, halfWidth: 3.4 } as const;
/** The size of a word beside an arrow, and the space that it keeps from the arrow's middle and from walls. */
const WORD = { size: 8.5, offset: 7, clearance: 2 } as const;
const PROBES = 16;
const LARGEST_PIECE = 38;
/** Between smaller cells, even a pale line would be taken for a wall. */
const SEAMS_FROM = 14;

export interface Extras {
  /** Only the walls by default. */
  readonly printAs?: PrintAs;
  /** Ends that have a picture, which stands for the word at a door, and for the mark where there is no door. */
  readonly pictured?: readonly Cell[];
  /** For a bound book: the solution is wide, since in grey a thin one would pass for a wall, and no letter is tiny. */
  readonly forPress?: boolean;
}

/** A maze on paper, centred in its box. A dot marks the start and a star each exit, so no colour is needed. */
export class Figure {
  readonly placement: Placement;
  readonly cell: number;
  readonly captions: SheetText[];
  /** The side on which an end opens to the outside, if it has one. */
  readonly doors = new Map<Cell, Direction>();

  constructor(
    readonly maze: Drawable,
    private readonly box: Box,
  ) {
    const { grid } = maze;
    const { floors } = grid.geometry;
    const used = grid.build && isShape(maze) ? usedPartOf(grid) : floors[0];
    const shelves = shelvesIn(box, used, floors.length);
    this.cell = Math.min(shelves.scaleIn(box, used), LARGEST_CELL);
    const floor = { width: used.width * this.cell, height: used.height * this.cell };
    const { width, height } = shelves.wholeOf(floor);
    const corner = { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2 };
    this.placement = new Placement(grid.geometry, this.cell, shelves.boxesAt(corner, floor), used);
    for (const exit of maze.exits) this.addDoor(exit, 'exit');
    this.addDoor(maze.start, 'start');
    const size = clamp(floor.width / 20, 7.5, 11);
    this.captions = floorCaptions(this.placement, size, 6, INK.grey).map((caption) => this.overArrows(caption));
  }

  draw(solution?: Route, { printAs = 'walls', pictured = [], forPress = false }: Extras = {}): SheetItem[] {
    const { grid, start, exits } = this.maze;
    const doors = Array.from(this.doors, ([cell, side]) => ({ cell, side }));
    const isPuzzle = printAs === 'puzzle';
    const work = new LineWork(grid, doors);
    const room = this.cell * work.corridor;
    const mark = clamp(0.36 * room, 2, LARGEST_MARK);
    const wallWidth = Math.min(2.6, 0.14 * this.cell) * work.weight;
    const trailWidth = Math.min(6, (forPress ? 0.62 : 0.34) * room);
    const trail = solution && this.path(work.trail(solution, (trailWidth / 2 + wallWidth) / this.cell));
    const inks = { wall: INK.black, floor: INK.paper, trail: INK.trail };
    const stairs = stairSigns(
      grid,
      this.placement,
      Math.min(LARGEST_STAIRS, 0.82 * (room - wallWidth)),
      inks,
      solution,
      forPress ? SMALLEST_TYPE : 0,
    );
    const isMarked = (end: Cell): boolean => this.doors.has(end) || !pictured.includes(end);
    // Moves are counted, so the cells of an open room must be seen.
    const [seams, weakWalls] = [Side.Passage, Side.Weak].map((kind) => (isPuzzle ? this.path(work.sides(kind)) : ''));
    return [
      ...this.areas(lettersOf(this.maze), INK.letters),
      ...this.areas(work.ground(), INK.ground),
      ...this.areas(isShape(this.maze) ? [] : solidShapes(grid), INK.solid),
      ...(seams && this.cell >= SEAMS_FROM ? [stroked(seams, INK.ground, 0.5)] : []),
      ...(trail ? [stroked(trail, INK.trail, trailWidth)] : []),
      ...stairs.spots,
      stroked(this.path(work.walls(false, !isPuzzle)), INK.black, wallWidth),
      ...(weakWalls ? [dashed(weakWalls, 0.6 * wallWidth, this.cell / 6)] : []),
      ...(printAs === 'walls'
        ? []
        : pieceSigns(this.maze, this.placement, Math.min(LARGEST_PIECE, room * PIECE_SHARE))),
      ...stairs.signs,
      ...this.captions,
      ...(isMarked(start) ? [filled(circle(this.centreOf(start), 0.75 * mark))] : []),
      ...exits.filter(isMarked).map((exit) => filled(star(this.centreOf(exit), 1.1 * mark))),
      ...doors.flatMap(({ cell, side }) => this.signpost(cell, side, !pictured.includes(cell))),
    ];
  }

  private areas(outlines: Iterable<Line>, colour: string): SheetItem[] {
    const path = this.path(outlines, 'Z');
    return path ? [filled(path, colour)] : [];
  }

  /** A caption moves up if the arrow of a door is in its way. */
  private overArrows(caption: SheetText): SheetText {
    const { geometry } = this.maze.grid;
    const isHit = [...this.doors].some(([cell, side]) => {
      const { x, y } = this.placement.at(along(geometry.edge(cell, side)));
      return Math.abs(x - caption.x) < widthOf(caption) / 2 + WORD.offset && y > caption.y && y < caption.y + ARROW.far;
    });
    return isHit ? { ...caption, y: caption.y - ARROW.far + 1 } : caption;
  }

  private addDoor(cell: Cell, end: End): void {
    const door = doorSides(this.maze, cell, end).at(0);
    if (door !== undefined) this.doors.set(cell, door);
  }

  /** An arrow through the door and, above or below the maze, a word beside it. */
  private signpost(cell: Cell, side: Direction, withWord: boolean): SheetItem[] {
    const { grid, start, exits } = this.maze;
    const isStart = cell === start;
    const [centre, middle] = [grid.geometry.centre(cell), along(grid.geometry.edge(cell, side))];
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
    if (!withWord || Math.abs(heading.y) < 0.4 || (!isStart && exits.length > 1)) return arrow;
    const word = t(isStart ? 'printing.page.start' : 'printing.page.finish');
    const inward = 2 * x < 2 * this.box.x + this.box.width ? 1 : -1;
    // Beside the middle of the arrow or, where a jagged border is in the way of that, beside its far end.
    const places = (grid.build ? [8, ARROW.far] : [8]).flatMap((distance) => {
      const [besideX, besideY] = out(distance);
      const offset = WORD.offset + 4 * Math.abs(heading.x);
      return [inward, -inward].map((way) =>
        text(word, besideX + offset * way, besideY + 3, WORD.size, { bold: true, anchor: way > 0 ? 'start' : 'end' }),
      );
    });
    if (Math.abs(heading.x) > Math.abs(heading.y)) places.push(this.wordBeyond(word, cell, heading.y, inward));
    // In a shape there may be no room on either side. The key at the foot of the page explains the marks anyway.
    return [...arrow, ...places.filter((place) => this.isClear(place, grid.geometry.floorOf(cell))).slice(0, 1)];
  }

  /** Over or under a cell in a corner, whose slanting arrow points out of the box. */
  private wordBeyond(word: string, cell: Cell, down: number, inward: number): SheetText {
    const heights = this.maze.grid.geometry.corners(cell).map((corner) => this.at(corner)[1]);
    const y = down > 0 ? Math.max(...heights) + WORD.size + WORD.clearance : Math.min(...heights) - 2 * WORD.clearance;
    return text(word, this.centreOf(cell)[0], y, WORD.size, { bold: true, anchor: inward > 0 ? 'start' : 'end' });
  }

  /** Whether the word stays within the box, and off the captions and every cell that has walls. */
  private isClear(word: SheetText, floor: number): boolean {
    const { grid } = this.maze;
    const width = widthOf(word);
    const from = word.anchor === 'start' ? word.x : word.x - width;
    if (from < this.box.x || from + width > this.box.x + this.box.width) return false;
    const meets = (caption: SheetText): boolean =>
      Math.abs(caption.y - word.y) < caption.size &&
      Math.abs(caption.x - from - width / 2) < (widthOf(caption) + width) / 2 + WORD.offset;
    if (this.captions.some(meets)) return false;
    const [first, last] = [
      { x: from - WORD.clearance, y: word.y - 0.75 * word.size - WORD.clearance },
      { x: from + width + WORD.clearance, y: word.y + (grid.build ? 1 : 2) * WORD.clearance },
    ].map((corner) => this.placement.spotUnder(corner, floor));
    const isPaper = (cell?: Cell): boolean => cell === undefined || (isShape(this.maze) && grid.isSolid(cell));
    if (!grid.build) {
      const [left, top, right, bottom] = [first.x, first.y, last.x, last.y].map(Math.floor);
      return [...grid.geometry.cellsIn({ left, top, right, bottom })].every(isPaper);
    }
    // Other cells do not lie in rows and columns, so the word's top and bottom are tried point by point.
    return Array.from({ length: PROBES + 1 }, (_, at) => between(first, last, at / PROBES).x).every((x) =>
      [first.y, last.y].every((y) => isPaper(grid.geometry.cellAt({ x, y }))),
    );
  }

  private path(lines: Iterable<Line>, end = ''): string {
    return Array.from(lines, (one) => pathOf(this.placement.line(one)) + end).join('');
  }

  private centreOf(cell: Cell): Point {
    return this.at(this.maze.grid.geometry.centre(cell));
  }

  private at(spot: Spot): Point {
    const { x, y } = this.placement.at(spot);
    return [x, y];
  }
}
