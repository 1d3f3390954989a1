export const FONT = '"Inter Variable", sans-serif';

/** A canvas painted by the processor: small ones are quicker so, and need no graphics card. */
export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function prefersStillness(): boolean {
  return reducedMotion.matches;
}
