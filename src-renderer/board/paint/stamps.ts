import { along, between, type Edge, gapBetween, type Spot } from '#shared/grid/geometry';
import { createCanvas } from './canvas';

/** More than any grid needs in one view. The rest are drawn each time. */
const MOST_STAMPS = 700;
/** In pixels: how far a straight slice of a stamp may stray from the arc that it is bent along. */
const STRAY = 0.3;

/** A drawing round its middle, in hundredths of a cell. */
export interface Design {
  /** Half its width and height. */
  readonly reach: Spot;
  draw(context: CanvasRenderingContext2D): void;
}

interface Stamp {
  readonly picture: HTMLCanvasElement;
  readonly middle: Spot;
}

/** Drawings kept as pictures at the scale in use, so that a rich one costs no more to repeat than a bare one. */
export class Stamps {
  private readonly kept = new Map<string, Stamp>();
  private scale = 0;

  /** `key` names all that the design depends on. */
  put(context: CanvasRenderingContext2D, scale: number, at: Spot, key: string, design: () => Design): void {
    // To the half pixel, which is where the middles of square cells and of their sides fall.
    const [x, y] = [Math.round(2 * at.x * scale) / 2, Math.round(2 * at.y * scale) / 2];
    const name = key + (x % 1 ? 'x' : '') + (y % 1 ? 'y' : '');
    const stamp = this.stampFor(scale, name, design, x % 1, y % 1);
    if (stamp) context.drawImage(stamp.picture, x - stamp.middle.x, y - stamp.middle.y);
    else this.draw(context, design(), { x, y });
  }

  /** The same, turned by an angle. */
  turn(
    context: CanvasRenderingContext2D,
    scale: number,
    at: Spot,
    angle: number,
    key: string,
    design: () => Design,
  ): void {
    context.save();
    context.translate(at.x * scale, at.y * scale);
    context.rotate(angle);
    this.put(context, scale, { x: 0, y: 0 }, key, design);
    context.restore();
  }

  /** Lays a design along an edge, in slices where that is an arc. `end` is half the length that it was drawn for. */
  bend(
    context: CanvasRenderingContext2D,
    scale: number,
    edge: Edge,
    end: number,
    key: string,
    design: () => Design,
  ): void {
    const { picture, middle } = this.stampFor(scale, key, design, 0, 0) ?? this.cut(design(), 0, 0);
    const bulge = scale * gapBetween(along(edge), between(edge.from, edge.to));
    const count = Math.max(1, Math.ceil(Math.sqrt(bulge / STRAY)));
    const slice = (2 * end * scale) / 100 / count;
    for (let at = 0; at < count; at++) {
      const [from, to] = [along(edge, at / count), along(edge, (at + 1) / count)];
      const [dx, dy, length] = [to.x - from.x, to.y - from.y, gapBetween(from, to)];
      const start = middle.x + (at - count / 2) * slice;
      // Slices overlap, or they would gape on the outside of the bend.
      const [left, right] = [at > 0 ? start - 1.5 : 0, at < count - 1 ? start + slice + 1.5 : picture.width];
      context.save();
      context.transform(
        (dx * scale) / slice,
        (dy * scale) / slice,
        -dy / length,
        dx / length,
        from.x * scale,
        from.y * scale,
      );
      context.drawImage(
        picture,
        left,
        0,
        right - left,
        picture.height,
        left - start,
        -middle.y,
        right - left,
        picture.height,
      );
      context.restore();
    }
  }

  private stampFor(scale: number, name: string, design: () => Design, oddX: number, oddY: number): Stamp | undefined {
    if (scale !== this.scale) this.kept.clear();
    this.scale = scale;
    if (!this.kept.has(name) && this.kept.size < MOST_STAMPS) this.kept.set(name, this.cut(design(), oddX, oddY));
    return this.kept.get(name);
  }

  private cut(design: Design, oddX: number, oddY: number): Stamp {
    const half = (reach: number, odd: number): number => Math.ceil((reach * this.scale) / 100 - odd) + odd;
    const middle = { x: half(design.reach.x, oddX), y: half(design.reach.y, oddY) };
    const context = createCanvas(2 * middle.x, 2 * middle.y);
    this.draw(context, design, middle);
    return { picture: context.canvas, middle };
  }

  private draw(context: CanvasRenderingContext2D, design: Design, { x, y }: Spot): void {
    context.save();
    context.transform(this.scale / 100, 0, 0, this.scale / 100, x, y);
    design.draw(context);
    context.restore();
  }
}
