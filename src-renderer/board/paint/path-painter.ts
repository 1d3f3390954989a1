import type { Edge, Spot } from '#shared/grid/geometry';
import type { Grid } from '#shared/grid/grid';
import type { LineLevel, PathLines } from '../scene/path-lines';
import type { Terrain } from '../scene/scene';
import { floorAt, hasSquareCells, traceEdge } from '../scene/shapes';
import { dashesOf, type Palette } from './palette';
import { blocksIn, type Painter, type Region } from './region';

/** The shortest lines worth drawing, in CSS pixels. Routes need longer ones for their dashes. */
const MIN_TRAIL_LINE = 3;
const MIN_ROUTE_LINE = 7;
const MIN_ROUND_CAP_SCALE = 16;

/** How far, in CSS pixels, a coarse line can lie from the cells that it stands for. */
export const PATH_REACH = 4 * MIN_TRAIL_LINE;

export function trailWidth(scale: number, ratio: number): number {
  return Math.max(1.5 * ratio, Math.round(scale * 0.1) * 2);
}

/** Paints the trail, and over it the routes side by side. */
export class PathPainter implements Painter {
  constructor(
    private readonly palette: Palette,
    private readonly level?: LineLevel,
  ) {}

  paint(context: CanvasRenderingContext2D, { grid, trail, routes = [] }: Terrain, region: Region): void {
    const { level } = this;
    if (level === 'tunnels' && !grid.build?.bridges) return;
    const { scale, ratio } = region;
    // Round ends cost several times as much, and cannot be seen on a thin line.
    context.lineCap =
      scale < (hasSquareCells(grid) ? MIN_ROUND_CAP_SCALE : MIN_ROUND_CAP_SCALE / 2) * ratio ? 'square' : 'round';
    if (trail) {
      const blockSize = trail.blockSizeFor((MIN_TRAIL_LINE * ratio) / scale);
      // When zoomed out, the walls blur into a grey that would hide the trail's usual colour.
      context.strokeStyle = scale < 6 * ratio ? this.palette.player : this.palette.trail;
      context.lineWidth = trailWidth(scale, ratio);
      strokeLinks(context, trail, blockSize, region, { level });
    }
    const laneWidth = Math.max(2 * ratio, scale * Math.min(0.19, 0.68 / routes.length));
    routes.forEach(({ links, style, isSolid }, lane) => {
      const blockSize = links.blockSizeFor((MIN_ROUTE_LINE * ratio) / scale);
      const dashes = isSolid ? [] : dashesOf(style).map((share) => share * blockSize * scale);
      context.strokeStyle = this.palette.routes[style];
      context.lineWidth = Math.max(1.5 * ratio, laneWidth * 0.62);
      context.setLineDash(dashes);
      context.lineDashOffset = (dashes[0] ?? 0) / 2;
      const shift = ((lane - (routes.length - 1) / 2) * laneWidth) / scale;
      strokeLinks(context, links, blockSize, region, { level, move: shifter(grid, blockSize, shift) });
    });
  }
}

/** Shifts lines by `shift` cells, in a direction that no corridor of the grid has. */
function shifter(grid: Grid, blockSize: number, shift: number): (line: Edge) => Edge {
  const kind = blockSize > 1 ? 'square' : (grid.build?.kind ?? 'square');
  const move = ({ x, y }: Spot): Spot => {
    if (kind !== 'polar') return { x: x + (kind === 'hex' ? 0 : shift), y: y + (kind === 'triangle' ? 0 : shift) };
    // Outwards and clockwise.
    const { floors } = grid.geometry;
    const floor = floors[floorAt(floors, { x, y })];
    const [dx, dy] = [x - floor.x - floor.width / 2, y - floor.y - floor.height / 2];
    const share = shift / Math.max(0.5, Math.hypot(dx, dy));
    return { x: x + (dx - dy) * share, y: y + (dy + dx) * share };
  };
  return ({ from, to, round }) => ({ from: move(from), to: move(to), round });
}

export function strokeLinks(
  context: CanvasRenderingContext2D,
  links: PathLines,
  blockSize: number,
  region: Region,
  { level, move }: { level?: LineLevel; move?: (line: Edge) => Edge } = {},
): void {
  const { scale } = region;
  context.beginPath();
  for (const line of links.linesIn(blocksIn(region, blockSize * scale), blockSize, level))
    traceEdge(context, move ? move(line) : line, scale);
  context.stroke();
}
