import { Container, Graphics, Sprite } from 'pixi.js';
import type { Spot } from '#shared/grid/geometry';
import { clamp } from '#shared/util/numbers';
import type { Camera } from './camera';
import { createCanvas } from './paint/canvas';
import { DARKNESS_ALPHA, mix, type Palette } from './paint/palette';
import { textureOf } from './pixi';
import { withAlpha } from './places/brush';

/** The opacity of the player's colour at the centre of the light. */
const TINT_ALPHA = 0.17;
/** Where the darkness begins and where it is complete, as shares of the torch's radius. */
const FADE = { from: 0.6, to: 1.35 } as const;
const STOPS = 24;
/** In device pixels. A larger light is stretched from this size. */
const MAX_IMAGE_SIDE = 1024;

/** Darkens the terrain outside the torch's light. As a separate layer, it moves without repainting the terrain. */
export class TorchLayer {
  readonly container = new Container();
  private readonly light = new Sprite();
  private readonly darkness = new Graphics();
  private side = 0;

  constructor(private readonly palette: Palette) {}

  /** The radius is in cells. Without one, nothing is darkened. */
  update(at: Spot | undefined, radius: number | undefined, camera: Camera): void {
    const { container, light, darkness } = this;
    if (!at || radius === undefined) {
      container.visible = false;
      return;
    }
    container.visible = true;
    if (!light.parent) container.addChild(darkness, light);
    const reachAt = (scale: number): number => Math.max(1, Math.round(radius * FADE.to * scale));
    this.paintLight(Math.min(MAX_IMAGE_SIDE, 2 * reachAt(camera.targetScale)));
    // Use whole pixels, or a seam would show between the light and the darkness around it.
    const side = 2 * reachAt(camera.scale);
    const { x, y } = camera.toPixel(at);
    const [left, top] = [Math.round(x - side / 2), Math.round(y - side / 2)];
    light.position.set(left, top);
    light.scale.set(side / this.side);

    const { width, height } = camera.view;
    darkness.clear();
    for (const [fromX, fromY, toX, toY] of [
      [0, 0, width, top],
      [0, top + side, width, height],
      [0, top, left, top + side],
      [left + side, top, width, top + side],
    ]) {
      if (toX > fromX && toY > fromY) darkness.rect(fromX, fromY, toX - fromX, toY - fromY);
    }
    darkness.fill({ color: this.palette.background, alpha: DARKNESS_ALPHA });
  }

  private paintLight(side: number): void {
    if (side === this.side) return;
    const { background, player } = this.palette;
    const context = createCanvas(side, side);
    const gradient = context.createRadialGradient(side / 2, side / 2, 0, side / 2, side / 2, side / 2);
    for (let stop = 0; stop <= STOPS; stop++) {
      const distance = (FADE.to * stop) / STOPS;
      const darkness = DARKNESS_ALPHA * smoothstep((distance - FADE.from) / (FADE.to - FADE.from));
      const tint = TINT_ALPHA * (1 - smoothstep(distance / FADE.to));
      gradient.addColorStop(
        stop / STOPS,
        withAlpha(mix(background, player, tint / (darkness + tint)), darkness + tint),
      );
    }
    context.fillStyle = gradient;
    context.fillRect(0, 0, side, side);
    const old = this.side > 0 ? this.light.texture : undefined;
    this.light.texture = textureOf(context.canvas);
    old?.destroy(true);
    this.side = side;
  }
}

function smoothstep(share: number): number {
  const x = clamp(share, 0, 1);
  return x * x * (3 - 2 * x);
}
