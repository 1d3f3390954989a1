import type { Art } from '../art';
import type { Palette } from '../palette';
import type { Terrain } from '../scene';
import { FogPainter } from './fog-painter';
import { HazardPainter } from './hazard-painter';
import { PathPainter } from './path-painter';
import { PixelPainter } from './pixel-painter';
import { type Painter, type Region, SMALLEST_LINED_SCALE } from './region';
import { TexturePainter } from './texture-painter';
import { VectorPainter } from './vector-painter';

const SMALLEST_VECTOR_SCALE = 12;

/** Picks the painters that suit the zoom. Each costs about the same per pixel, whatever the maze's size. */
export class TerrainPainter implements Painter {
  private readonly near: readonly Painter[];
  private readonly middle: readonly Painter[];
  private readonly far: readonly Painter[];

  constructor(palette: Palette, art: Art) {
    const paths = new PathPainter(palette);
    // The fog lies under the paths: a route that the player has asked for is shown whole.
    const sharpFog = new FogPainter(palette, 'sharp');
    this.near = [new VectorPainter(palette), new FogPainter(palette, 'soft'), paths, new HazardPainter(art)];
    this.middle = [new PixelPainter(palette), sharpFog, paths];
    this.far = [new TexturePainter(palette), sharpFog, paths];
  }

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    context.clearRect(0, 0, region.width, region.height);
    for (const painter of this.paintersFor(region.scale)) {
      context.save();
      context.translate(-region.left, -region.top);
      painter.paint(context, terrain, region);
      context.restore();
    }
  }

  private paintersFor(scale: number): readonly Painter[] {
    if (scale >= SMALLEST_VECTOR_SCALE) return this.near;
    return scale >= SMALLEST_LINED_SCALE ? this.middle : this.far;
  }
}
