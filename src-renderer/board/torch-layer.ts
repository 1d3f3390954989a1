import { CanvasSource, Container, Graphics, Sprite, Texture } from 'pixi.js';
import type { Spot } from '#shared/grid/geometry';
import type { Camera } from './camera';
import { createCanvas } from './paint/canvas';
import { DUSK } from './paint/opacities';
import { mix, type Palette } from './paint/palette';

/** How much of the player's colour lies over what is nearest. */
const WARMTH = 0.17;
/** As shares of the torch's radius: where dusk begins, and where it is complete. */
const FADE = { from: 0.6, to: 1.35 } as const;
const STOPS = 24;
/** In device pixels. A larger pool of light is stretched. */
const LARGEST_PICTURE = 1024;

/** Dusk over the terrain, with a warm pool of light in it. It lies above the tiles, so that it moves without them. */
export class TorchLayer {
  readonly container = new Container();
  private readonly pool = new Sprite();
  private readonly dusk = new Graphics();
  private side = 0;

  constructor(private readonly palette: Palette) {}

  /** The radius is in cells. Without one, all is evenly lit. */
  update(at: Spot | undefined, radius: number | undefined, camera: Camera): void {
    const { container, pool, dusk } = this;
    if (!at || radius === undefined) {
      container.visible = false;
      return;
    }
    container.visible = true;
    if (!pool.parent) container.addChild(dusk, pool);
    const reachAt = (scale: number): number => Math.max(1, Math.round(radius * FADE.to * scale));
    this.paintPool(Math.min(LARGEST_PICTURE, 2 * reachAt(camera.targetScale)));
    // On whole pixels, or a seam would show between the pool and the dusk round it.
    const side = 2 * reachAt(camera.scale);
    const { x, y } = camera.toPixel(at);
    const [left, top] = [Math.round(x - side / 2), Math.round(y - side / 2)];
    pool.position.set(left, top);
    pool.scale.set(side / this.side);

    const { width, height } = camera.view;
    dusk.clear();
    for (const [fromX, fromY, toX, toY] of [
      [0, 0, width, top],
      [0, top + side, width, height],
      [0, top, left, top + side],
      [left + side, top, width, top + side],
    ]) {
      if (toX > fromX && toY > fromY) dusk.rect(fromX, fromY, toX - fromX, toY - fromY);
    }
    dusk.fill({ color: this.palette.background, alpha: DUSK });
  }

  private paintPool(side: number): void {
    if (side === this.side) return;
    const { background, player } = this.palette;
    const context = createCanvas(side, side);
    const gradient = context.createRadialGradient(side / 2, side / 2, 0, side / 2, side / 2, side / 2);
    for (let stop = 0; stop <= STOPS; stop++) {
      const distance = (FADE.to * stop) / STOPS;
      const dusk = DUSK * smooth((distance - FADE.from) / (FADE.to - FADE.from));
      const warmth = WARMTH * (1 - smooth(distance / FADE.to));
      const alpha = Math.round(255 * (dusk + warmth))
        .toString(16)
        .padStart(2, '0');
      gradient.addColorStop(stop / STOPS, mix(background, player, warmth / (dusk + warmth)) + alpha);
    }
    context.fillStyle = gradient;
    context.fillRect(0, 0, side, side);
    const old = this.side > 0 ? this.pool.texture : undefined;
    this.pool.texture = new Texture({ source: new CanvasSource({ resource: context.canvas }) });
    old?.destroy(true);
    this.side = side;
  }
}

/** From 0 to 1, gently at both ends. */
function smooth(share: number): number {
  const held = Math.min(1, Math.max(0, share));
  return held * held * (3 - 2 * held);
}
