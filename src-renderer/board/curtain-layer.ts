import { Graphics } from 'pixi.js';
import type { Box } from '#shared/grid/geometry';
import { type Camera, FLOOR_RIM } from './camera';
import type { Palette } from './paint/palette';

/** Hides the other floors while one is shown alone. */
export class CurtainLayer {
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
      const { x, y } = camera.toPixel({ x: box.x - FLOOR_RIM, y: box.y - FLOOR_RIM });
      container.rect(x, y, (box.width + 2 * FLOOR_RIM) * scale, (box.height + 2 * FLOOR_RIM) * scale);
    }
    container.fill(this.palette.background);
  }
}
