export const FONT = '"Inter Variable", sans-serif';

/** Creates a canvas that the CPU paints, which is faster for small ones and needs no graphics card. */
export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Fills and strokes SVG paths. */
export class PathPen {
  constructor(readonly context: CanvasRenderingContext2D) {}

  fill(path: string, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(new Path2D(path));
  }

  stroke(path: string | Path2D, colour: string, width: number): void {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
    this.context.stroke(new Path2D(path));
  }
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function prefersReducedMotion(): boolean {
  return reducedMotion.matches;
}

/** Setting the size clears a canvas and allocates memory, so this does it only if the size differs. */
export function resizeCanvas(canvas: HTMLCanvasElement, { width, height }: { width: number; height: number }): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
