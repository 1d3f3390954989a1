import { type Drawable, doorSides, type EndKind, isShape } from '#main/formats/drawing';
import { filled, graphicsOf, INK, stroked, type TextGraphic, text, type VectorGraphic } from '#shared/drawing/graphics';
import { circle, pathOf, polygon, star } from '#shared/drawing/paths';
import { along, type Box, between, headingOf, type Spot } from '#shared/grid/geometry';
import type { Cell, Direction } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import type { PrintAs } from '#shared/print/export-options';
import { t } from '#shared/text/translate';
import { clamp } from '#shared/util/numbers';
import { floorCaptions } from '../maze/floor-signs';
import { mazeLayers } from '../maze/maze-layers';
import { proportionsOf } from '../maze/maze-lines';
import type { MazeLook } from '../maze/maze-look';
import { PIECE_SHARE } from '../maze/pieces';
import { Placement, usedPartOf } from '../maze/placement';
import { ShapeLines } from '../maze/shape-lines';
import { dashedPen } from './foot-notes';
import { floorRowsIn, SMALLEST_TYPE } from './page-layout';
import { widthOf } from './typeface';

export const LARGEST_CELL = 72;
/** The largest cell, wall and mark, in points. */
const LARGEST = {
  usual: { cell: LARGEST_CELL, wall: 2.6, mark: 11 },
  scene: { cell: LARGEST_CELL, wall: 3.2, mark: 11 },
  bold: { cell: 140, wall: 7, mark: 17 },
} as const;
const LARGEST_STAIRS = 24;
/** Distances from the wall, in points. */
export const END_ARROW = { near: 2.5, far: 13, head: 5.5, halfWidth: 3.4 } as const;
/** The size of a word beside an arrow, and its distances from the arrow's middle and from walls. */
const WORD = { size: 8.5, offset: 7, clearance: 2 } as const;
/** At how many points along a word we look for cells under it. */
const PROBES = 16;
const LARGEST_PIECE = 38;
const UNDER_WALLS = ['letters', 'ground', 'solid', 'cell-lines', 'solution', 'stairs-taken'] as const;

export interface PaperOptions {
  /** By default, only the walls are drawn. */
  readonly printAs?: PrintAs;
  /** The ends that have a picture. It replaces the word at a door, or the mark if the end has no door. */
  readonly pictured?: readonly Cell[];
  /** For a bound book. The solution is wider, since a thin grey line would look like a wall, and no letter is tiny. */
  readonly isBound?: boolean;
}

/** A maze on paper, centred in its box. A dot marks the start and a star each exit, so no colour is needed. */
export class PaperMaze {
  readonly placement: Placement;
  readonly cell: number;
  readonly captions: TextGraphic[];
  /** The side on which an end opens to the outside, if it has one. */
  readonly doors = new Map<Cell, Direction>();
  private readonly shapeLines?: ShapeLines;

  constructor(
    readonly maze: Drawable,
    private readonly box: Box,
    private readonly weight: keyof typeof LARGEST = 'usual',
  ) {
    const { grid } = maze;
    const { floors } = grid.geometry;
    const used = grid.build && isShape(maze) ? usedPartOf(grid) : floors[0];
    const floorRows = floorRowsIn(box, used, floors.length);
    this.cell = Math.min(floorRows.scaleIn(box, used), LARGEST[weight].cell);
    const floor = { width: used.width * this.cell, height: used.height * this.cell };
    const { width, height } = floorRows.wholeOf(floor);
    const corner = { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2 };
    this.placement = new Placement(grid.geometry, this.cell, floorRows.boxesAt(corner, floor), used);
    for (const exit of maze.exits) this.addDoor(exit, 'exit');
    this.addDoor(maze.start, 'start');
    this.shapeLines = ShapeLines.of(maze, []);
    const size = clamp(floor.width / 20, 7.5, 11);
    this.captions = floorCaptions(this.placement, size, 6, INK.grey).map((caption) => this.overArrows(caption));
  }

  draw(solution?: Route, options: PaperOptions = {}): VectorGraphic[] {
    const content = { maze: this.maze, printAs: options.printAs ?? 'walls', solution };
    return graphicsOf(mazeLayers(content, this.placement, this.look(options)));
  }

  private look({ pictured = [], isBound = false }: PaperOptions): MazeLook {
    const { corridor, wall } = proportionsOf(this.maze.grid);
    const room = this.cell * corridor;
    const wallWidth = Math.min(LARGEST[this.weight].wall, 0.14 * this.cell) * wall;
    const size = Math.min(LARGEST_STAIRS, 0.82 * (room - wallWidth));
    return {
      order: [...UNDER_WALLS, 'walls', 'weak-walls', 'pieces', 'stairs', 'captions', 'marks'],
      doors: Array.from(this.doors, ([cell, side]) => ({ cell, side })),
      ground: { fill: INK.ground },
      solid: { fill: INK.solid },
      wallsAmongSolids: false,
      walls: { stroke: INK.black, width: wallWidth },
      weakWalls: dashedPen(0.6 * wallWidth, this.cell / 6),
      solution: { stroke: INK.solution, width: Math.min(6, (isBound ? 0.62 : 0.34) * room) },
      stairs: { size, ink: INK.black, paper: INK.paper, smallestText: isBound ? SMALLEST_TYPE : 0 },
      pieceSize: Math.min(LARGEST_PIECE, room * PIECE_SHARE),
      captions: this.captions,
      marks: this.endMarks(clamp(0.36 * room, 2, LARGEST[this.weight].mark), pictured),
    };
  }

  private endMarks(size: number, pictured: readonly Cell[]): VectorGraphic[] {
    const { start, exits } = this.maze;
    const isMarked = (end: Cell): boolean => this.doors.has(end) || !pictured.includes(end);
    return [
      ...(isMarked(start) ? [filled(circle(this.placement.centreOf(start), 0.75 * size))] : []),
      ...exits.filter(isMarked).map((exit) => filled(star(this.placement.centreOf(exit), 1.1 * size))),
      ...[...this.doors].flatMap(([cell, side]) => this.doorArrow(cell, side, !pictured.includes(cell))),
    ];
  }

  /** A point at a distance outside the door, moved by `across` along the wall. */
  outsideDoor(cell: Cell, side: Direction, distance: number, across = 0): Spot {
    const { geometry } = this.maze.grid;
    const { x, y } = this.placement.at(this.shapeLines?.gapOf({ cell, side }) ?? along(geometry.edge(cell, side)));
    const heading = headingOf(geometry, cell, side);
    return { x: x + heading.x * distance + heading.y * across, y: y + heading.y * distance - heading.x * across };
  }

  /** Whether nothing of the maze is drawn in that cell. No cell stands for a place outside the grid. */
  isPaper(cell?: Cell): boolean {
    return (
      cell === undefined || (isShape(this.maze) && this.maze.grid.isSolid(cell) && !this.shapeLines?.reaches(cell))
    );
  }

  /** A caption moves up if the arrow of a door is in its way. */
  private overArrows(caption: TextGraphic): TextGraphic {
    const isHit = [...this.doors].some(([cell, side]) => {
      const { x, y } = this.outsideDoor(cell, side, 0);
      return (
        Math.abs(x - caption.x) < widthOf(caption) / 2 + WORD.offset && y > caption.y && y < caption.y + END_ARROW.far
      );
    });
    return isHit ? { ...caption, y: caption.y - END_ARROW.far + 1 } : caption;
  }

  private addDoor(cell: Cell, end: EndKind): void {
    const door = doorSides(this.maze, cell, end).at(0);
    if (door !== undefined) this.doors.set(cell, door);
  }

  /** An arrow through the door and, above or below the maze, a word beside it. */
  private doorArrow(cell: Cell, side: Direction, withWord: boolean): VectorGraphic[] {
    const { grid, start, exits } = this.maze;
    const isStart = cell === start;
    const heading = headingOf(grid.geometry, cell, side);
    const out = (distance: number, across = 0): Spot => this.outsideDoor(cell, side, distance, across);
    const [tail, neck, tip] = isStart
      ? [END_ARROW.far, END_ARROW.near + END_ARROW.head, END_ARROW.near]
      : [END_ARROW.near, END_ARROW.far - END_ARROW.head, END_ARROW.far];
    const arrow = [
      stroked(pathOf([out(tail), out(neck)]), INK.black, 1.6),
      filled(polygon([out(tip), out(neck, END_ARROW.halfWidth), out(neck, -END_ARROW.halfWidth)])),
    ];
    if (!withWord || Math.abs(heading.y) < 0.4 || (!isStart && exits.length > 1)) return arrow;
    const word = t(isStart ? 'printing.page.start' : 'printing.page.finish');
    const inward = 2 * this.placement.centreOf(cell).x < 2 * this.box.x + this.box.width ? 1 : -1;
    // The word goes beside the middle of the arrow, or beside its far end if a jagged border is in the way.
    const places = (grid.build || this.shapeLines ? [8, END_ARROW.far] : [8]).flatMap((distance) => {
      const { x, y } = out(distance);
      const offset = WORD.offset + 4 * Math.abs(heading.x);
      return [inward, -inward].map((way) =>
        text(word, x + offset * way, y + 3, WORD.size, { bold: true, anchor: way > 0 ? 'start' : 'end' }),
      );
    });
    if (Math.abs(heading.x) > Math.abs(heading.y)) places.push(this.wordBeyond(word, cell, heading.y, inward));
    // In a shape there may be no room on either side. The key at the foot of the page explains the marks anyway.
    return [...arrow, ...places.filter((place) => this.isClear(place, grid.geometry.floorOf(cell))).slice(0, 1)];
  }

  /** Puts the word above or below a corner cell, whose slanting arrow leaves no room beside it. */
  private wordBeyond(word: string, cell: Cell, down: number, inward: number): TextGraphic {
    const heights = this.maze.grid.geometry.corners(cell).map((corner) => this.placement.at(corner).y);
    const y = down > 0 ? Math.max(...heights) + WORD.size + WORD.clearance : Math.min(...heights) - 2 * WORD.clearance;
    const { x } = this.placement.centreOf(cell);
    return text(word, x, y, WORD.size, { bold: true, anchor: inward > 0 ? 'start' : 'end' });
  }

  /** Whether the word stays within the box, and off the captions and every cell that has walls. */
  private isClear(word: TextGraphic, floor: number): boolean {
    const { grid } = this.maze;
    const width = widthOf(word);
    const from = word.anchor === 'start' ? word.x : word.x - width;
    if (from < this.box.x || from + width > this.box.x + this.box.width) return false;
    const meets = (caption: TextGraphic): boolean =>
      Math.abs(caption.y - word.y) < caption.size &&
      Math.abs(caption.x - from - width / 2) < (widthOf(caption) + width) / 2 + WORD.offset;
    if (this.captions.some(meets)) return false;
    const [first, last] = [
      { x: from - WORD.clearance, y: word.y - 0.75 * word.size - WORD.clearance },
      { x: from + width + WORD.clearance, y: word.y + (grid.build ? 1 : 2) * WORD.clearance },
    ].map((corner) => this.placement.spotUnder(corner, floor));
    const isPaper = (cell?: Cell): boolean => this.isPaper(cell);
    if (!grid.build) {
      const [left, top, right, bottom] = [first.x, first.y, last.x, last.y].map(Math.floor);
      return [...grid.geometry.cellsIn({ left, top, right, bottom })].every(isPaper);
    }
    // Other cells do not lie in rows and columns, so the word's top and bottom are tried point by point.
    return Array.from({ length: PROBES + 1 }, (_, at) => between(first, last, at / PROBES).x).every((x) =>
      [first.y, last.y].every((y) => isPaper(grid.geometry.cellAt({ x, y }))),
    );
  }
}
