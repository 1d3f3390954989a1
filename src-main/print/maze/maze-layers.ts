import { outlineOf } from '#main/engine/making/outlines';
import { type Drawable, isShape, solidShapes } from '#main/formats/drawing';
import {
  type DrawingLayer,
  filled,
  INK,
  type LayerContent,
  type PathStyle,
  type VectorGraphic,
} from '#shared/drawing/graphics';
import { circle, cornersOf, type Polyline } from '#shared/drawing/paths';
import { type Cell, Side } from '#shared/grid/grid';
import { wordOfMask } from '#shared/maze/text-mask';
import { withDepiction } from './depiction-layers';
import { stairSigns, stairsTaken } from './floor-signs';
import { MazeLines } from './maze-lines';
import type { MazeContent, MazeLayerName, MazeLook } from './maze-look';
import { pieceGraphics, showsWeakWalls } from './pieces';
import type { Placement } from './placement';

/** In smaller cells, even a pale line between two cells would be mistaken for a wall. */
export const CELL_LINES_FROM = 14;

/** Composes the drawing of a maze. SVG, PNG and PDF all draw this list. */
export function mazeLayers(
  { maze, printAs, solution }: MazeContent,
  placement: Placement,
  look: MazeLook,
): DrawingLayer[] {
  const { grid } = maze;
  const mazeLines = new MazeLines(grid, look.doors);
  const isPuzzle = printAs === 'puzzle';
  const hasDashes = showsWeakWalls(maze, printAs);
  const clearance = (look.solution.width / 2 + look.walls.width) / placement.scale;
  const styled = (style: PathStyle, lines: Iterable<Polyline>): LayerContent => ({
    style,
    lines: placement.lines(lines),
  });
  // In a health puzzle the reader counts moves, so the cells of an open room must be visible.
  const cellLines = (isPuzzle || hasDashes) && placement.scale >= CELL_LINES_FROM ? mazeLines.sides(Side.Passage) : [];
  const highlight = (cell: Cell): VectorGraphic =>
    filled(circle(placement.centreOf(cell), 0.64 * look.stairs.size), look.solution.stroke);
  const contents: Record<MazeLayerName, LayerContent> = {
    letters: styled({ fill: INK.letters }, lettersOf(maze)),
    ground: styled(look.ground, mazeLines.ground()),
    solid: styled(look.solid, isShape(maze) ? [] : solidShapes(grid)),
    'cell-lines': styled({ stroke: INK.ground, width: 0.5 }, cellLines),
    'stairs-taken': { graphics: stairsTaken(grid, solution).map(highlight) },
    walls: styled(look.walls, mazeLines.walls(look.wallsAmongSolids, !hasDashes)),
    'weak-walls': styled(look.weakWalls, hasDashes ? mazeLines.sides(Side.Weak) : []),
    solution: styled(look.solution, solution ? mazeLines.solution(solution, clearance) : []),
    stairs: { graphics: stairSigns(grid, placement, look.stairs) },
    captions: { graphics: look.captions },
    marks: { graphics: look.marks },
    pieces: { graphics: printAs === 'walls' ? [] : pieceGraphics(maze, placement, look.pieceSize) },
  };
  const layers = look.order.map((name) => ({ name, ...contents[name] }));
  return withDepiction(layers, { maze, printAs, solution }, placement, look);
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
