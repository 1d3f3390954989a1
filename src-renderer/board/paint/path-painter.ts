import type { LinkLayer } from '../scene/link-layer';
import type { Terrain } from '../scene/scene';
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
  constructor(private readonly palette: Palette) {}

  paint(context: CanvasRenderingContext2D, { trail, routes = [] }: Terrain, region: Region): void {
    const { scale, ratio } = region;
    // On a line of two pixels nobody sees the shape of its ends, and round ones cost several times as much.
    context.lineCap = scale < ROUND_FROM * ratio ? 'square' : 'round';
    if (trail) {
      const coarseness = trail.coarsenessFor((SHORTEST_TRAIL_LINK * ratio) / scale);
      // From far away the walls are one grey, which the muted trail would sink into.
      context.strokeStyle = scale < 6 * ratio ? this.palette.player : this.palette.trail;
      context.lineWidth = trailWidth(scale, ratio);
      strokeLinks(context, trail, coarseness, region, 0);
    }
    const laneWidth = Math.max(2 * ratio, scale * Math.min(0.19, 0.68 / routes.length));
    routes.forEach(({ links, style }, lane) => {
      const coarseness = links.coarsenessFor((SHORTEST_ROUTE_LINK * ratio) / scale);
      const dashes = dashesOf(style).map((share) => share * coarseness * scale);
      context.strokeStyle = this.palette.routes[style];
      context.lineWidth = Math.max(1.5 * ratio, laneWidth * 0.62);
      context.setLineDash(dashes);
      context.lineDashOffset = (dashes[0] ?? 0) / 2;
      // Shifting along the diagonal separates the lanes in corridors of either direction.
      strokeLinks(context, links, coarseness, region, (lane - (routes.length - 1) / 2) * laneWidth);
    });
  }
}

export function strokeLinks(
  context: CanvasRenderingContext2D,
  links: LinkLayer,
  coarseness: number,
  region: Region,
  shift: number,
): void {
  const { scale } = region;
  context.beginPath();
  for (const { from, to } of links.linesIn(blocksIn(region, coarseness * scale), coarseness)) {
    context.moveTo(from.x * scale + shift, from.y * scale + shift);
    context.lineTo(to.x * scale + shift, to.y * scale + shift);
  }
  context.stroke();
}
