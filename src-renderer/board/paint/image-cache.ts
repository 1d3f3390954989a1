import { along, between, type Edge, gapBetween, type Spot } from '#shared/grid/geometry';
import { createCanvas } from './canvas';

/** No grid needs this many in one view. Any further images are drawn without caching. */
const MAX_IMAGES = 700;
/** How many pixels a straight slice of an image may deviate from the arc that it follows. */
const MAX_DEVIATION = 0.3;

/** A drawing around the origin, in hundredths of a cell. */
export interface ImageSpec {
  /** Half its width and height. */
  readonly reach: Spot;
  draw(context: CanvasRenderingContext2D): void;
}

interface CachedImage {
  readonly picture: HTMLCanvasElement;
  readonly middle: Spot;
}

/** Caches drawings as images at the current scale, so that repeating a detailed drawing is cheap. */
export class ImageCache {
  private readonly cache = new Map<string, CachedImage>();
  private scale = 0;

  /** `key` must include everything that the drawing depends on. */
  draw(context: CanvasRenderingContext2D, scale: number, at: Spot, key: string, spec: () => ImageSpec): void {
    // Round to half a pixel, which is where the centres of square cells and of their sides fall.
    const [x, y] = [Math.round(2 * at.x * scale) / 2, Math.round(2 * at.y * scale) / 2];
    const name = key + (x % 1 ? 'x' : '') + (y % 1 ? 'y' : '');
    const image = this.imageFor(scale, name, spec, x % 1, y % 1);
    if (image) context.drawImage(image.picture, x - image.middle.x, y - image.middle.y);
    else this.render(context, spec(), { x, y });
  }

  /** Draws along an edge, in straight slices if it is an arc. `end` is half the drawing's length. */
  drawAlong(
    context: CanvasRenderingContext2D,
    scale: number,
    edge: Edge,
    end: number,
    key: string,
    spec: () => ImageSpec,
  ): void {
    const { picture, middle } = this.imageFor(scale, key, spec) ?? this.createImage(spec(), 0, 0);
    const { width, height } = picture;
    const bulge = scale * gapBetween(along(edge), between(edge.from, edge.to));
    const count = Math.max(1, Math.ceil(Math.sqrt(bulge / MAX_DEVIATION)));
    const slice = (2 * end * scale) / 100 / count;
    for (let at = 0; at < count; at++) {
      const [from, to] = [along(edge, at / count), along(edge, (at + 1) / count)];
      const [dx, dy, length] = [to.x - from.x, to.y - from.y, gapBetween(from, to)];
      const start = middle.x + (at - count / 2) * slice;
      // The slices overlap, or gaps would show on the outside of the bend.
      const [left, right] = [at > 0 ? start - 1.5 : 0, at < count - 1 ? start + slice + 1.5 : width];
      context.save();
      const stretch = scale / slice;
      context.transform(dx * stretch, dy * stretch, -dy / length, dx / length, from.x * scale, from.y * scale);
      context.drawImage(picture, left, 0, right - left, height, left - start, -middle.y, right - left, height);
      context.restore();
    }
  }

  private imageFor(scale: number, key: string, spec: () => ImageSpec, oddX = 0, oddY = 0): CachedImage | undefined {
    if (scale !== this.scale) this.cache.clear();
    this.scale = scale;
    if (!this.cache.has(key) && this.cache.size < MAX_IMAGES) this.cache.set(key, this.createImage(spec(), oddX, oddY));
    return this.cache.get(key);
  }

  private createImage(spec: ImageSpec, oddX: number, oddY: number): CachedImage {
    const half = (reach: number, odd: number): number => Math.ceil((reach * this.scale) / 100 - odd) + odd;
    const middle = { x: half(spec.reach.x, oddX), y: half(spec.reach.y, oddY) };
    const context = createCanvas(2 * middle.x, 2 * middle.y);
    this.render(context, spec, middle);
    return { picture: context.canvas, middle };
  }

  private render(context: CanvasRenderingContext2D, spec: ImageSpec, { x, y }: Spot): void {
    context.save();
    context.transform(this.scale / 100, 0, 0, this.scale / 100, x, y);
    spec.draw(context);
    context.restore();
  }
}
