import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import type { Camera } from './camera';
import type { Art } from './paint/art';
import type { Figure } from './scene/scene';

/** In CSS pixels: zoomed further out than this, figures keep their size. */
const SMALLEST_FIGURE = 20;

class FigureSprite extends Sprite {
  private picture: HTMLCanvasElement | undefined;

  showPicture(picture: HTMLCanvasElement): void {
    if (picture === this.picture) return;
    const old = this.picture && this.texture;
    this.picture = picture;
    this.texture = new Texture({ source: new CanvasSource({ resource: picture }) });
    old?.destroy(true);
  }
}

/** Player, start, exits and the like: one reused sprite for each that is in view. */
export class FigureLayer {
  readonly container = new Container<FigureSprite>();

  constructor(private readonly art: Art) {}

  update(figures: readonly Figure[], camera: Camera): void {
    const { children } = this.container;
    const { width, height, ratio } = camera.view;
    const sizeAt = (scale: number): number => Math.max(scale, SMALLEST_FIGURE * ratio);
    const size = Math.round(sizeAt(camera.targetScale));
    const reach = 3 * size;
    let used = 0;
    for (const figure of figures) {
      const { x, y } = camera.toPixel(figure);
      if (x < -reach || y < -reach || x > width + reach || y > height + reach) continue;
      const sprite = children[used++] ?? this.container.addChild(new FigureSprite());
      sprite.showPicture(this.art.picture(figure.kind, size, figure.facing, figure.style));
      sprite.scale.set(camera.scale === camera.targetScale ? 1 : sizeAt(camera.scale) / size);
      sprite.position.set(Math.round(x - sprite.width / 2), Math.round(y - sprite.height / 2));
    }
    children.forEach((sprite, at) => {
      sprite.visible = at < used;
    });
  }
}
