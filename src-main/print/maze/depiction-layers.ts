import { type DrawingLayer, filled, type PathStyle, type VectorGraphic } from '#shared/drawing/graphics';
import { cornersOf, type Polyline, polygon, rounded } from '#shared/drawing/paths';
import { type Cell, type Direction, Side } from '#shared/grid/grid';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { cellNumbered, type Reveal, type Shade } from '#shared/maze/depiction';
import { type ShapeArt, unpackContours } from '#shared/maze/shape-art';
import { clamp } from '#shared/util/numbers';
import type { MazeContent, MazeLayerName, MazeLook } from './maze-look';
import { showsWeakWalls } from './pieces';
import type { Placement } from './placement';
import { ShadedWalls } from './shaded-walls';
import { ShapeLines } from './shape-lines';

/** A figure's edge is this many times as thick as a wall, so that the figure stands out, but at most `most` of a cell. */
const EDGE = { weight: 1.6, most: 0.24 } as const;
const LINK_OPACITY = 0.3;
/** In cells. Filled rows overlap by this much, or viewers would show a pale seam between them. */
const ROW_OVERLAP = 0.05;

/** Changes the layers of a plain maze so that they show its picture, if it has one. */
export function withDepiction(
  layers: DrawingLayer[],
  content: MazeContent,
  placement: Placement,
  look: MazeLook,
): DrawingLayer[] {
  const {
    grid,
    data: { depiction },
  } = content.maze;
  if (!depiction || !(grid instanceof SquareGrid)) return layers;
  const drawing = new DepictionDrawing(layers, grid, content, placement, look);
  if (depiction.kind === 'shape') return drawing.shaped(depiction);
  return depiction.kind === 'shade' ? drawing.shaded(depiction) : drawing.revealed(depiction);
}

class DepictionDrawing {
  /** Set if weak walls have a layer of their own. */
  private readonly hasDashes: boolean;

  constructor(
    private readonly layers: DrawingLayer[],
    private readonly grid: SquareGrid,
    private readonly content: MazeContent,
    private readonly placement: Placement,
    private readonly look: MazeLook,
  ) {
    this.hasDashes = showsWeakWalls(content.maze, content.printAs);
  }

  shaped({ details }: ShapeArt): DrawingLayer[] {
    const { look, placement } = this;
    const shapeLines = ShapeLines.of(this.content.maze, look.doors);
    if (!shapeLines) return this.layers;
    const edgeWidth = clamp(EDGE.most * placement.scale, look.walls.width, EDGE.weight * look.walls.width);
    // The tints are made for dark walls, and would hide light ones.
    const tints = (look.hasLightWalls ? [] : details).map(({ contours, fill, opacity }): VectorGraphic => {
      const paths = unpackContours(contours).map((contour) => polygon(placement.line(contour)));
      return { ...filled(paths.join(''), fill, opacity), evenOdd: true };
    });
    const walls = [
      // The corners of square ends would stick out through a slanting edge.
      this.layer('walls', { ...look.walls, cap: undefined }, shapeLines.walls(!this.hasDashes)),
      this.layer('edge', { stroke: look.walls.stroke, width: rounded(edgeWidth) }, shapeLines.edge()),
    ];
    return [{ name: 'details', graphics: tints }, ...this.replacing('walls', walls)];
  }

  shaded(shade: Shade): DrawingLayer[] {
    const { grid, look, hasDashes } = this;
    const { start, exits } = this.content.maze;
    const doors = new Set(look.doors.map(({ cell, side }) => 4 * cell + side));
    const isWall = (cell: Cell, way: Direction): boolean => {
      const side = grid.side(cell, way);
      return side !== Side.Passage && !(hasDashes && side === Side.Weak) && !doors.has(4 * cell + way);
    };
    const walls = new ShadedWalls(grid, shade, {
      isWall,
      ends: [start, ...exits],
      isNegative: look.hasLightWalls,
      thinnest: (look.thinnestWall ?? 0) / this.placement.scale,
    });
    return this.replacing('walls', [this.layer('walls', { fill: look.walls.stroke }, walls.shapes())]);
  }

  /** The solution fills its cells, and lies at the back so that it hides no wall. */
  revealed({ links = [] }: Reveal): DrawingLayer[] {
    const { grid } = this;
    const route = new Set(this.content.solution?.cellsOn(grid));
    const linking = new Set(links.map((at) => cellNumbered(grid, at)));
    const fill = this.look.solution.stroke;
    const isLink = (cell: Cell): boolean => route.has(cell) && linking.has(cell);
    const isFigure = (cell: Cell): boolean => route.has(cell) && !linking.has(cell);
    return [
      this.layer('solution-links', { fill, opacity: LINK_OPACITY }, stripsOver(grid, isLink)),
      this.layer('solution', { fill }, stripsOver(grid, isFigure)),
      ...this.replacing('solution', []),
    ];
  }

  private replacing(name: MazeLayerName, others: DrawingLayer[]): DrawingLayer[] {
    return this.layers.flatMap((layer) => (layer.name === name ? others : layer));
  }

  private layer(name: string, style: PathStyle, lines: Iterable<Polyline>): DrawingLayer {
    return { name, style, lines: this.placement.lines(lines) };
  }
}

function* stripsOver(grid: SquareGrid, isCovered: (cell: Cell) => boolean): Iterable<Polyline> {
  for (let cell = grid.topLeft; cell <= grid.bottomRight; cell++) {
    const first = cell;
    while (isCovered(cell)) cell++;
    if (cell > first)
      yield cornersOf({ x: grid.xOf(first), y: grid.yOf(first), width: cell - first, height: 1 + ROW_OVERLAP });
  }
}
