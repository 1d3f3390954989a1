import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import type { Camera, Pixel } from './camera';
import type { Art } from './paint/art';
import type { Figure } from './scene/scene';

/** In CSS pixels: zoomed further out than this, figures keep their size. */
const SMALLEST_FIGURE = 20;
/** A bridge is drawn once more over whoever is under it, who shows through. */
const DECK_ALPHA = 0.62;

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

  /** `share` is how much of a cell a figure may fill. */
  update(figures: readonly Figure[], camera: Camera, share: number): void {
    const { children } = this.container;
    const { width, height, ratio } = camera.view;
    const sizeAt = (scale: number): number => Math.max(scale * share, SMALLEST_FIGURE * ratio);
    const size = Math.round(sizeAt(camera.targetScale));
    const reach = 3 * size;
    let used = 0;
    const show = ({ x, y }: Pixel, picture: HTMLCanvasElement, alpha: number): void => {
      const sprite = children[used++] ?? this.container.addChild(new FigureSprite());
      sprite.showPicture(picture);
      sprite.alpha = alpha;
      sprite.scale.set(camera.scale === camera.targetScale ? 1 : sizeAt(camera.scale) / size);
      sprite.position.set(Math.round(x - sprite.width / 2), Math.round(y - sprite.height / 2));
    };
    // A figure that is larger than its cell would not fit under a bridge, and only fades.
    const fitsUnder = camera.scale >= SMALLEST_FIGURE * ratio;
    for (const figure of figures) {
      const { kind, facing, style, under } = figure;
      const { x, y } = camera.toPixel(figure);
      if (x < -reach || y < -reach || x > width + reach || y > height + reach || !camera.shows(figure)) continue;
      show({ x, y }, this.art.picture(kind, size, facing, style), under && !fitsUnder ? DECK_ALPHA : 1);
      if (!under || !fitsUnder) continue;
      const way = under.runsAcross ? { x: 1, y: 0 } : { x: 0, y: 1 };
      show(camera.toPixel(under), this.art.picture('deck', size, way), DECK_ALPHA);
    }
    children.forEach((sprite, at) => {
      sprite.visible = at < used;
    });
  }
}
