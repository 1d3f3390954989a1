import { Graphics } from 'pixi.js';
import type { Box } from '#shared/grid/geometry';
import { t } from '#shared/text/translate';
import { type Camera, FLOOR_CAPTION_HEIGHT, FLOOR_MARGIN } from './camera';
import type { Palette } from './paint/palette';

/** Shows each floor's number above it. If only one floor is shown, its caption stays inside the window. */
export class FloorCaptions {
  private readonly list = Object.assign(document.createElement('div'), { className: 'floor-captions' });

  constructor(
    host: HTMLElement,
    private readonly camera: Camera,
  ) {
    host.append(this.list);
  }

  update(floors: readonly Box[]): void {
    const { list, camera } = this;
    const count = floors.length > 1 ? floors.length : 0;
    if (list.childElementCount !== count)
      list.replaceChildren(...Array.from({ length: count }, () => document.createElement('span')));
    for (const [floor, caption] of [...(list.children as Iterable<HTMLElement>)].entries()) {
      const { loneFloor, freeArea, view } = camera;
      const box = floors[floor];
      const isAlone = floor === loneFloor;
      const text = t(isAlone ? 'board.floorOf' : 'board.floor', { floor: floor + 1, floors: count });
      if (caption.textContent !== text) caption.textContent = text;
      caption.hidden = loneFloor !== undefined && !isAlone;
      const above = camera.toPixel({ x: box.x + box.width / 2, y: box.y - 0.12 });
      const x = isAlone ? freeArea.left + freeArea.width / 2 : above.x;
      const y = isAlone ? Math.max(above.y, freeArea.top) : above.y;
      caption.style.translate = `calc(${Math.round(x / view.ratio)}px - 50%) ${Math.round(y / view.ratio - FLOOR_CAPTION_HEIGHT)}px`;
    }
  }
}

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
