import type { Edge, Spot } from '#shared/grid/geometry';
import type { Grid } from '#shared/grid/grid';
import type { Level, LinkLayer } from '../scene/link-layer';
import type { Terrain } from '../scene/scene';
import { floorAt, hasSquareCells, traceEdge } from '../scene/shapes';
import { dashesOf, type Palette } from './palette';
import { blocksIn, type Painter, type Region } from './region';

/** In CSS pixels: the shortest piece of line worth drawing. A dash needs more room than a plain line. */
const SHORTEST_TRAIL_LINK = 3;
const SHORTEST_ROUTE_LINK = 7;
const ROUND_FROM = 16;

/** How far, in CSS pixels, a coarse line can lie from the cells that it stands for. */
export const PATH_SPILL = 4 * SHORTEST_TRAIL_LINK;

export function trailWidth(scale: number, ratio: number): number {
  return Math.max(1.5 * ratio, Math.round(scale * 0.1) * 2);
}

/** The trail, and above it the routes, each in a lane of its own. */
export class PathPainter implements Painter {
  /** Without a level, it paints both. */
  constructor(
    private readonly palette: Palette,
    private readonly level?: Level,
  ) {}

  paint(context: CanvasRenderingContext2D, { grid, trail, routes = [] }: Terrain, region: Region): void {
    const { level } = this;
    if (level === 'tunnels' && !grid.build?.bridges) return;
    const { scale, ratio } = region;
    // On a line of two pixels nobody sees the shape of its ends, and round ones cost several times as much.
    context.lineCap = scale < (hasSquareCells(grid) ? ROUND_FROM : ROUND_FROM / 2) * ratio ? 'square' : 'round';
    if (trail) {
      const coarseness = trail.coarsenessFor((SHORTEST_TRAIL_LINK * ratio) / scale);
      // From far away the walls are one grey, which the muted trail would sink into.
      context.strokeStyle = scale < 6 * ratio ? this.palette.player : this.palette.trail;
      context.lineWidth = trailWidth(scale, ratio);
      strokeLinks(context, trail, coarseness, region, { level });
    }
    const laneWidth = Math.max(2 * ratio, scale * Math.min(0.19, 0.68 / routes.length));
    routes.forEach(({ links, style, isSolid }, lane) => {
      const coarseness = links.coarsenessFor((SHORTEST_ROUTE_LINK * ratio) / scale);
      const dashes = isSolid ? [] : dashesOf(style).map((share) => share * coarseness * scale);
      context.strokeStyle = this.palette.routes[style];
      context.lineWidth = Math.max(1.5 * ratio, laneWidth * 0.62);
      context.setLineDash(dashes);
      context.lineDashOffset = (dashes[0] ?? 0) / 2;
      const shift = ((lane - (routes.length - 1) / 2) * laneWidth) / scale;
      strokeLinks(context, links, coarseness, region, { level, move: laneOf(grid, coarseness, shift) });
    });
  }
}

/** Moves a line aside by so many cells, in a direction in which none of the grid's corridors runs. */
function laneOf(grid: Grid, coarseness: number, shift: number): (line: Edge) => Edge {
  const kind = coarseness > 1 ? 'square' : (grid.build?.kind ?? 'square');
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
  links: LinkLayer,
  coarseness: number,
  region: Region,
  { level, move }: { level?: Level; move?: (line: Edge) => Edge } = {},
): void {
  const { scale } = region;
  context.beginPath();
  for (const line of links.linesIn(blocksIn(region, coarseness * scale), coarseness, level))
    traceEdge(context, move ? move(line) : line, scale);
  context.stroke();
}
