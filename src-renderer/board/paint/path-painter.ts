import { LINK_EAST, LINK_SOUTH, type LinkLevel } from '../link-layer';
import { dashesOf, type Palette } from '../palette';
import type { Terrain } from '../scene';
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
      const level = trail.levelFor((SHORTEST_TRAIL_LINK * ratio) / scale);
      // From far away the walls are one grey, which the muted trail would sink into.
      context.strokeStyle = scale < 6 * ratio ? this.palette.player : this.palette.trail;
      context.lineWidth = trailWidth(scale, ratio);
      strokeLinks(context, level, region, 0);
    }
    const laneWidth = Math.max(2 * ratio, scale * Math.min(0.19, 0.68 / routes.length));
    routes.forEach(({ links, style }, lane) => {
      const level = links.levelFor((SHORTEST_ROUTE_LINK * ratio) / scale);
      const dashes = dashesOf(style).map((share) => share * level.block * scale);
      context.strokeStyle = this.palette.routes[style];
      context.lineWidth = Math.max(1.5 * ratio, laneWidth * 0.62);
      context.setLineDash(dashes);
      context.lineDashOffset = (dashes[0] ?? 0) / 2;
      // Shifting along the diagonal separates the lanes in corridors of either direction.
      strokeLinks(context, level, region, (lane - (routes.length - 1) / 2) * laneWidth);
    });
  }
}

function strokeLinks(context: CanvasRenderingContext2D, level: LinkLevel, region: Region, shift: number): void {
  const size = level.block * region.scale;
  const area = blocksIn(region, size, level);
  context.beginPath();
  for (let row = area.top; row <= area.bottom; row++) {
    for (let column = area.left; column <= area.right; column++) {
      const links = level.links[row * level.width + column];
      if (!links) continue;
      const x = (column + 0.5) * size + shift;
      const y = (row + 0.5) * size + shift;
      if (links & LINK_EAST) {
        context.moveTo(x, y);
        context.lineTo(x + size, y);
      }
      if (links & LINK_SOUTH) {
        context.moveTo(x, y);
        context.lineTo(x, y + size);
      }
    }
  }
  context.stroke();
}
