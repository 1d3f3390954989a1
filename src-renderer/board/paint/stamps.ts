import type { Spot } from '../../../src-shared/grid/geometry';
import { createCanvas } from './canvas';

/** Far more than a grid of equal cells needs. Where every cell has a shape of its own, the rest are drawn each time. */
const MOST_STAMPS = 400;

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
    if (scale !== this.scale) this.kept.clear();
    this.scale = scale;
    // To the half pixel, which is where the middles of square cells and of their sides fall.
    const [x, y] = [Math.round(2 * at.x * scale) / 2, Math.round(2 * at.y * scale) / 2];
    const name = key + (x % 1 ? 'x' : '') + (y % 1 ? 'y' : '');
    let stamp = this.kept.get(name);
    if (!stamp && this.kept.size < MOST_STAMPS) {
      stamp = this.cut(design(), x % 1, y % 1);
      this.kept.set(name, stamp);
    }
    if (stamp) context.drawImage(stamp.picture, x - stamp.middle.x, y - stamp.middle.y);
    else this.draw(context, design(), { x, y });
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
