import type { Spot } from '#shared/grid/geometry';

/** A hash of three integers, from 0 up to 1. It is the same on every machine. */
export function hashAt(x: number, y: number, salt = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x3779, 0x165667b1) ^ Math.imul(salt + 1, 0x61c88647);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Adds an opacity from 0 to 1 to a `#rrggbb` colour. */
export function withAlpha(colour: string, alpha: number): string {
  const byte = Math.round(255 * alpha);
  return colour + byte.toString(16).padStart(2, '0');
}

/** Draws in hundredths of a cell. Its random choices depend only on the seed. */
export class Brush {
  private draws = 0;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly seed: number,
  ) {}

  between(low: number, high: number): number {
    return low + (high - low) * hashAt(this.seed, this.draws++);
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  spot(reach: number): Spot {
    return { x: this.between(-reach, reach), y: this.between(-reach, reach) };
  }

  fill(path: string, colour: string, opacity = 1): void {
    Object.assign(this.context, { fillStyle: colour, globalAlpha: opacity });
    this.context.fill(new Path2D(path));
  }

  stroke(path: string, colour: string, width: number, opacity = 1): void {
    const line = { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' };
    Object.assign(this.context, line, { globalAlpha: opacity });
    this.context.stroke(new Path2D(path));
  }

  glow(colour: string, radius: number, strength: number, { x, y }: Spot = { x: 0, y: 0 }): void {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    for (let stop = 0; stop <= 1; stop += 0.125) {
      gradient.addColorStop(stop, withAlpha(colour, (1 - stop) ** 2));
    }
    Object.assign(this.context, { fillStyle: gradient, globalAlpha: strength });
    this.context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  clipped(path: string, draw: () => void): void {
    this.context.save();
    this.context.clip(new Path2D(path));
    draw();
    this.context.restore();
  }

  /** The path of a rough polygon, like a stone. */
  lump(x: number, y: number, rx: number, ry: number, corners = 7): string {
    const turn = this.between(0, 1);
    return scaledPolygon(
      Array.from({ length: corners }, (_, at) => {
        const angle = (2 * Math.PI * (at + turn + this.between(-0.2, 0.2))) / corners;
        const reach = this.between(0.88, 1.08);
        return { x: x + Math.cos(angle) * rx * reach, y: y + Math.sin(angle) * ry * reach };
      }),
    );
  }
}

// All shapes run clockwise, so that overlapping shapes in one path leave no holes.

export function disc(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0z`;
}

/** A rectangle, given by its centre, half its width, half its height and its corner radius. */
export function box(x: number, y: number, rx: number, ry = rx, round = 0): string {
  const [width, height] = [2 * (rx - round), 2 * (ry - round)];
  const turn = (dx: number, dy: number): string => `a${round} ${round} 0 0 1 ${dx * round} ${dy * round}`;
  const sides = `h${width}${turn(1, 1)}v${height}${turn(-1, 1)}h${-width}${turn(-1, -1)}v${-height}${turn(1, -1)}`;
  return `M${x - rx + round} ${y - ry}${sides}z`;
}

export function scaledPolygon(corners: readonly Spot[], size = 1): string {
  return `M${corners.map(({ x, y }) => `${x * size} ${y * size}`).join('L')}z`;
}

/** Evenly spaced numbers from `-end` to `end`, about `gap` apart. */
export function spaced(end: number, gap: number): number[] {
  const count = Math.max(1, Math.round((2 * end) / gap));
  return Array.from({ length: count + 1 }, (_, at) => end * ((2 * at) / count - 1));
}
