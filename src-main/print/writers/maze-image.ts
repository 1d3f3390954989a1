import { Gaps, isShape } from '#main/formats/drawing';
import type { WriteOptions } from '#main/formats/writer';
import { filled, isLighter, type PathGraphic, type VectorImage } from '#shared/drawing/graphics';
import { circle, cornersOf, polygon, rounded, squareAt } from '#shared/drawing/paths';
import type { Build } from '#shared/grid/build';
import type { Box } from '#shared/grid/geometry';
import type { Maze } from '#shared/maze/maze';
import { type CompleteOptions, inWholePixels, NO_COLOUR, withDefaults } from '#shared/print/export-options';
import { printAsOf } from '../answers';
import { floorCaptions } from '../maze/floor-signs';
import { mazeLayers } from '../maze/maze-layers';
import { proportionsOf } from '../maze/maze-lines';
import type { MazeLook } from '../maze/maze-look';
import { PIECE_SHARE } from '../maze/pieces';
import { extentOf, FloorRows, Placement } from '../maze/placement';

export const START_COLOUR = '#22c55e';
export const EXIT_COLOUR = '#ef2b2b';

const SMALLEST_CAPTION = 11;
/** The width of the widest caption, in multiples of its font size. */
const CAPTION_LETTERS = 5;
/** Floors are arranged to suit a screen of these proportions. */
const WIDE = 16 / 9;

/** The sizes and positions in an SVG or a PNG, in pixels. */
export class ImageLayout {
  readonly style: CompleteOptions;
  readonly width: number;
  readonly height: number;
  /** On plain squares, the widths of the floor between two walls, of the solution and of the marks at the ends. */
  readonly room: number;
  readonly solutionWidth: number;
  readonly markWidth: number;
  readonly captionSize: number;
  /** Where each floor lies, between the middles of its outer walls. */
  readonly floors: readonly Box[];

  constructor(columns: number, rows: number, { solution: _, ...options }: WriteOptions = {}, build?: Build) {
    this.style = withDefaults(options);
    const { cellSize, wallWidth, margin } = this.style;
    const cells = extentOf(columns, rows, build);
    const floor = { width: Math.ceil(cells.width * cellSize), height: Math.ceil(cells.height * cellSize) };
    this.captionSize = Math.round(Math.max(SMALLEST_CAPTION, 0.8 * cellSize, floor.width / 30));
    // A floor and its gap together have an even width, so that a centred row stays on whole pixels.
    const gap = { x: 2 * (this.captionSize + wallWidth) + (floor.width % 2), y: this.captionSize };
    const caption = Math.ceil(1.5 * this.captionSize);
    // A floor that is narrower than its caption needs extra room at both sides.
    const aside = build?.floors ? Math.max(0, Math.ceil((CAPTION_LETTERS * this.captionSize - floor.width) / 2)) : 0;
    const spacing = { caption, gap: { x: gap.x + 2 * aside, y: gap.y } };
    const floorRows = FloorRows.best(build?.floors ?? 1, spacing, (tried) => {
      const { width, height } = tried.wholeOf(floor);
      return -Math.max(width / WIDE, height);
    });
    const whole = floorRows.wholeOf(floor);
    this.floors = floorRows.boxesAt({ x: this.line(0) + aside, y: this.line(0) }, floor);
    this.width = whole.width + wallWidth + 2 * (margin + aside);
    this.height = whole.height + wallWidth + 2 * margin;
    this.room = cellSize - wallWidth;
    // Equal insets on both sides keep these centred on whole pixels.
    this.solutionWidth = this.room - 2 * Math.floor(this.room / 3);
    this.markWidth = this.room - 2 * Math.floor(this.room / 8);
  }

  /** The middle of the wall that lies that many cells from the left or the top. */
  line(cells: number): number {
    const { cellSize, wallWidth, margin } = this.style;
    return margin + wallWidth / 2 + cells * cellSize;
  }
}

/** How much of the walls' colour the ground between the corridors of a weave has. */
const GROUND_TINT = 0.2;

/** A maze as SVG and PNG show it. */
export function mazeImage(maze: Maze, layout: ImageLayout, { printAs, solution }: WriteOptions): VectorImage {
  const { width, height, style } = layout;
  const placement = new Placement(maze.grid.geometry, style.cellSize, layout.floors);
  const content = { maze, printAs: printAsOf(maze, printAs), solution };
  const background = style.floorColour === NO_COLOUR ? undefined : style.floorColour;
  return { width, height, background, layers: mazeLayers(content, placement, imageLook(maze, layout, placement)) };
}

function imageLook(maze: Maze, layout: ImageLayout, placement: Placement): MazeLook {
  const { style, captionSize } = layout;
  const { cellSize, wallColour: ink } = style;
  const isPlainSquare = !maze.grid.build;
  const cap = isPlainSquare ? 'square' : undefined;
  const { corridor, wall } = proportionsOf(maze.grid);
  const exactWidth = style.wallWidth * wall;
  const wallWidth = Number.isInteger(style.wallWidth) ? Math.max(1, Math.round(exactWidth)) : rounded(exactWidth);
  const room = Math.max(1, cellSize * corridor - wallWidth);
  const dash = rounded(cellSize / 7);
  const { doors, needMarks } = new Gaps(maze);
  return {
    order: [
      'ground',
      'solid',
      'stairs-taken',
      'walls',
      'weak-walls',
      'solution',
      'stairs',
      'captions',
      'marks',
      'pieces',
    ],
    doors,
    ground: { fill: ink, opacity: GROUND_TINT },
    solid: { fill: ink },
    wallsAmongSolids: !isShape(maze),
    walls: { stroke: ink, width: wallWidth, cap },
    hasLightWalls: isLighter(ink, inWholePixels(style).floorColour),
    // A wall that lies between two pixels then covers more than half of each.
    thinnestWall: 1.3,
    weakWalls: { stroke: ink, width: rounded(0.6 * wallWidth), dash: [dash, dash], cap: 'butt' },
    solution: { stroke: style.solutionColour, width: isPlainSquare ? layout.solutionWidth : rounded(0.32 * room), cap },
    stairs: { size: 0.82 * room, ink, paper: inWholePixels(style).floorColour },
    pieceSize: Math.min(room, PIECE_SHARE * cellSize * corridor),
    captions: floorCaptions(placement, captionSize, 0.5 * captionSize + style.wallWidth / 2, ink),
    marks:
      needMarks || maze.data.depiction?.kind === 'shade'
        ? endMarks(maze, placement, isPlainSquare ? layout.markWidth : 2 * rounded(0.34 * room))
        : [],
  };
}

function endMarks({ start, exits }: Maze, placement: Placement, size: number): PathGraphic[] {
  const squares = exits.map((exit) => polygon(cornersOf(squareAt(placement.centreOf(exit), size))));
  return [
    ...squares.map((square) => ({ ...filled(square, EXIT_COLOUR), className: 'exit' })),
    { ...filled(circle(placement.centreOf(start), size / 2), START_COLOUR), className: 'start' },
  ];
}
