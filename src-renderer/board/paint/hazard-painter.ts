import { Hazard } from '../../../src-shared/grid/grid';
import type { Terrain } from '../scene/scene';
import type { Art } from './art';
import { blocksIn, type Painter, type Region } from './region';

/** Monsters and sprung traps stand still, so they are part of the tiles and cost nothing per frame. */
export class HazardPainter implements Painter {
  constructor(private readonly art: Art) {}

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { grid } = terrain;
    const { scale } = region;
    for (const cell of grid.geometry.cellsIn(blocksIn(region, scale))) {
      const hazard = grid.hazardAt(cell) && terrain.visibleHazard?.(cell);
      if (!hazard) continue;
      const picture = this.art.picture(hazard === Hazard.Monster ? 'monster' : 'trap', scale);
      const { x, y } = grid.geometry.centre(cell);
      context.drawImage(picture, x * scale - picture.width / 2, y * scale - picture.width / 2);
    }
  }
}
