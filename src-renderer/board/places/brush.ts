import type { Spot } from '#shared/grid/geometry';

/** The same number from 0 up to 1 for the same three whole numbers, on any machine. */
export function chanceAt(x: number, y: number, salt = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x3779, 0x165667b1) ^ Math.imul(salt + 1, 0x61c88647);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Draws in hundredths of a cell. What it leaves to chance depends on its seed alone. */
export class Brush {
  private draws = 0;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly seed: number,
  ) {}

  between(low: number, high: number): number {
    return low + (high - low) * chanceAt(this.seed, this.draws++);
  }

  sometimes(share: number): boolean {
    return this.between(0, 1) < share;
  }

  /** Somewhere within that reach of the middle. */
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
      const alpha = Math.round(255 * (1 - stop) ** 2);
      gradient.addColorStop(stop, colour + alpha.toString(16).padStart(2, '0'));
    }
    Object.assign(this.context, { fillStyle: gradient, globalAlpha: strength });
    this.context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** What `draw` paints stays inside the path. */
  within(path: string, draw: () => void): void {
    this.context.save();
    this.context.clip(new Path2D(path));
    draw();
    this.context.restore();
  }

  /** A rough polygon, like a stone. */
  lump(x: number, y: number, across: number, down: number, corners = 7): string {
    const turn = this.between(0, 1);
    return polygon(
      Array.from({ length: corners }, (_, at) => {
        const angle = (2 * Math.PI * (at + turn + this.between(-0.2, 0.2))) / corners;
        const reach = this.between(0.88, 1.08);
        return { x: x + Math.cos(angle) * across * reach, y: y + Math.sin(angle) * down * reach };
      }),
    );
  }
}

// All shapes run clockwise, so that those joined into one path add up.

export function disc(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;
}

/** By its middle, and half its width and height. */
export function box(x: number, y: number, across: number, down = across, round = 0): string {
  const [width, height] = [2 * (across - round), 2 * (down - round)];
  const turn = (dx: number, dy: number): string => `a${round} ${round} 0 0 1 ${dx * round} ${dy * round}`;
  const sides = `h${width}${turn(1, 1)}v${height}${turn(-1, 1)}h${-width}${turn(-1, -1)}v${-height}${turn(1, -1)}`;
  return `M${x - across + round} ${y - down}${sides}z`;
}

export function polygon(corners: readonly Spot[], size = 1): string {
  return `M${corners.map(({ x, y }) => `${x * size} ${y * size}`).join('L')}z`;
}

/** Evenly spaced from `-end` to `end`, about so far apart. */
export function along(end: number, gap: number): number[] {
  const count = Math.max(1, Math.round((2 * end) / gap));
  return Array.from({ length: count + 1 }, (_, at) => end * ((2 * at) / count - 1));
}
