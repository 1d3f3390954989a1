import { Graphics } from 'pixi.js';
import type { Box } from '#shared/grid/geometry';
import { type Camera, FLOOR_MARGIN } from './camera';
import type { Palette } from './paint/palette';

/** Covers the other floors while only one is shown. */
export class FloorMask {
  readonly container = new Graphics();

  constructor(private readonly palette: Palette) {}

  update(floors: readonly Box[], camera: Camera): void {
    const { container } = this;
    const { loneFloor, scale } = camera;
    container.visible = loneFloor !== undefined;
    if (!container.visible) return;
    container.clear();
    for (const [floor, box] of floors.entries()) {
      if (floor === loneFloor) continue;
      const { x, y } = camera.toPixel({ x: box.x - FLOOR_MARGIN, y: box.y - FLOOR_MARGIN });
      container.rect(x, y, (box.width + 2 * FLOOR_MARGIN) * scale, (box.height + 2 * FLOOR_MARGIN) * scale);
    }
    container.fill(this.palette.background);
  }
}
