import { outlineOf } from '#main/engine/making/outlines';
import { type Door, type Drawable, isShape, solidShapes } from '#main/formats/drawing';
import {
  type DrawingLayer,
  filled,
  INK,
  type LayerContent,
  type PathStyle,
  type VectorGraphic,
} from '#shared/drawing/graphics';
import { circle, cornersOf, type Polyline, polygon, rounded } from '#shared/drawing/paths';
import { ShadedWalls } from '#shared/drawing/shaded-walls';
import { type Cell, type Direction, Side } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import { SquareGrid } from '#shared/grid/square/square-grid';
import type { Shade } from '#shared/maze/depiction';
import { unpackContours } from '#shared/maze/shape-art';
import { wordOfMask } from '#shared/maze/text-mask';
import type { PrintAs } from '#shared/print/export-options';
import { clamp } from '#shared/util/numbers';
import { type StairsLook, stairSigns, stairsTaken } from './floor-signs';
import { MazeLines } from './maze-lines';
import { pieceGraphics, showsWeakWalls } from './pieces';
import type { Placement } from './placement';
import { ShapeLines } from './shape-lines';

export type MazeLayerName =
  | 'letters'
  | 'details'
  | 'ground'
  | 'solid'
  | 'cell-lines'
  | 'stairs-taken'
  | 'walls'
  | 'edge'
  | 'weak-walls'
  | 'solution'
  | 'stairs'
  | 'captions'
  | 'marks'
  | 'pieces';

type SolidPen = PathStyle & { readonly stroke: string; readonly width: number };

/** All that differs between a maze in an image and a maze on paper. Lengths are in output units. */
export interface MazeLook {
  /** The layers to draw, from the back to the front. */
  readonly order: readonly MazeLayerName[];
  readonly doors: readonly Door[];
  readonly ground: PathStyle;
  readonly solid: PathStyle;
  readonly wallsAmongSolids: boolean;
  readonly walls: SolidPen;
  /** Whether the walls are lighter than the floor. */
  readonly hasLightWalls?: boolean;
  readonly weakWalls: PathStyle;
  readonly solution: SolidPen;
  readonly stairs: StairsLook;
  readonly pieceSize: number;
  readonly captions: readonly VectorGraphic[];
  /** What shows the start and the exits. */
  readonly marks: readonly VectorGraphic[];
}

export interface MazeContent {
  readonly maze: Drawable;
  readonly printAs: PrintAs;
  readonly solution?: Route;
}

/** In smaller cells, even a pale line between two cells would be mistaken for a wall. */
export const CELL_LINES_FROM = 14;
/** A figure's edge is this many times as thick as a wall, so that the figure stands out, but at most `most` of a cell. */
const EDGE = { weight: 1.6, most: 0.24 } as const;

/** Composes the drawing of a maze. SVG, PNG and PDF all draw this list. */
export function mazeLayers(
  { maze, printAs, solution }: MazeContent,
  placement: Placement,
  look: MazeLook,
): DrawingLayer[] {
  const { grid } = maze;
  const mazeLines = new MazeLines(grid, look.doors);
  const shapeLines = ShapeLines.of(maze, look.doors);
  const edgeWidth = clamp(EDGE.most * placement.scale, look.walls.width, EDGE.weight * look.walls.width);
  const isPuzzle = printAs === 'puzzle';
  const hasDashes = showsWeakWalls(maze, printAs);
  const clearance = (look.solution.width / 2 + look.walls.width) / placement.scale;
  function* placed(lines: Iterable<Polyline>): Iterable<Polyline> {
    for (const line of lines) yield placement.line(line);
  }
  const styled = (style: PathStyle, lines: Iterable<Polyline>): LayerContent => ({ style, lines: placed(lines) });
  // In a health puzzle the reader counts moves, so the cells of an open room must be visible.
  const cellLines = (isPuzzle || hasDashes) && placement.scale >= CELL_LINES_FROM ? mazeLines.sides(Side.Passage) : [];
  const highlight = (cell: Cell): VectorGraphic =>
    filled(circle(placement.centreOf(cell), 0.64 * look.stairs.size), look.solution.stroke);
  const { depiction } = maze.data;
  const fillsCells = depiction?.kind === 'reveal';
  const solutionPen: PathStyle = fillsCells
    ? { ...look.solution, width: placement.scale, cap: 'square' }
    : look.solution;
  const walls = (): LayerContent => {
    // The corners of square ends would stick out through a slanting edge.
    if (shapeLines) return styled({ ...look.walls, cap: undefined }, shapeLines.walls(!hasDashes));
    if (depiction?.kind === 'shade')
      return styled({ fill: look.walls.stroke }, shadedWalls(maze, depiction, look, hasDashes));
    return styled(look.walls, mazeLines.walls(look.wallsAmongSolids, !hasDashes));
  };
  const contents: Record<MazeLayerName, LayerContent> = {
    letters: styled({ fill: INK.letters }, lettersOf(maze)),
    // The tints are made for dark walls, and would hide light ones.
    details: { graphics: shapeLines && !look.hasLightWalls ? detailsOf(maze, placement) : [] },
    ground: styled(look.ground, mazeLines.ground()),
    solid: styled(look.solid, isShape(maze) ? [] : solidShapes(grid)),
    'cell-lines': styled({ stroke: INK.ground, width: 0.5 }, cellLines),
    'stairs-taken': { graphics: stairsTaken(grid, solution).map(highlight) },
    walls: walls(),
    edge: styled({ stroke: look.walls.stroke, width: rounded(edgeWidth) }, shapeLines?.edge() ?? []),
    'weak-walls': styled(look.weakWalls, hasDashes ? mazeLines.sides(Side.Weak) : []),
    solution: styled(solutionPen, solution ? mazeLines.trail(solution, clearance) : []),
    stairs: { graphics: stairSigns(grid, placement, look.stairs) },
    captions: { graphics: look.captions },
    marks: { graphics: look.marks },
    pieces: { graphics: printAs === 'walls' ? [] : pieceGraphics(maze, placement, look.pieceSize) },
  };
  // A solution that fills its cells would hide the walls, so it goes to the back.
  const order = fillsCells ? new Set(['solution' as const, ...look.order]) : look.order;
  return Array.from(order, (name) => ({ name, ...contents[name] }));
}

function* shadedWalls(maze: Drawable, shade: Shade, look: MazeLook, hasDashes: boolean): Iterable<Polyline> {
  const { grid, start, exits } = maze;
  const doors = new Set(look.doors.map(({ cell, side }) => 4 * cell + side));
  const isWall = (cell: Cell, way: Direction): boolean => {
    const side = grid.side(cell, way);
    return side !== Side.Passage && !(hasDashes && side === Side.Weak) && !doors.has(4 * cell + way);
  };
  const options = { isWall, ends: [start, ...exits], isNegative: look.hasLightWalls };
  if (grid instanceof SquareGrid) yield* new ShadedWalls(grid, shade, options).shapes();
}

function detailsOf({ data: { depiction } }: Drawable, placement: Placement): VectorGraphic[] {
  return (depiction?.kind === 'shape' ? depiction.details : []).map(({ contours, fill, opacity }) => {
    const paths = unpackContours(contours).map((contour) => polygon(placement.line(contour)));
    return { ...filled(paths.join(''), fill, opacity), evenOdd: true };
  });
}

/** For a maze in the shape of a word, strips that cover its letters. Without a tint on them the word is hard to read. */
function* lettersOf({ grid, data }: Drawable): Iterable<Polyline> {
  const mask = data.recipe?.mask;
  if (grid.build || mask === undefined || wordOfMask(mask) === undefined) return;
  const { width, height } = grid;
  const { contains } = outlineOf(mask);
  const isLetter = (x: number, y: number): boolean =>
    x < width && !grid.isSolid(grid.cellOf([x, y]) ?? 0) && contains((2 * x + 1) / width - 1, (2 * y + 1) / height - 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = x;
      while (isLetter(x, y)) x++;
      if (x > from) yield cornersOf({ x: from, y, width: x - from, height: 1 });
    }
  }
}
