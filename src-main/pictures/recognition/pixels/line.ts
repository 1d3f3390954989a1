import { gapBetween, type Spot } from '#shared/grid/geometry';
import { clamp } from '#shared/util/numbers';

/** In pixels. A long diagonal line is drawn in short segments, since each costs the area of its bounding box. */
const SEGMENT = 32;

/** Visits the pixels under a line with round ends, each with its anti-aliased coverage. A pixel may come twice. */
export function drawLine(
  { width, height }: { width: number; height: number },
  line: readonly Spot[],
  radius: number,
  visit: (pixel: number, coverage: number) => void,
): void {
  const span = (at: number, step: number, size: number): number[] => [
    Math.max(0, Math.floor(Math.min(at, at + step) - radius)),
    Math.min(size, Math.ceil(Math.max(at, at + step) + radius)),
  ];
  const drawSegment = (from: Spot, dx: number, dy: number): void => {
    const [[left, right], [top, bottom]] = [span(from.x, dx, width), span(from.y, dy, height)];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const [offX, offY] = [x + 0.5 - from.x, y + 0.5 - from.y];
        const along = clamp((offX * dx + offY * dy) / (dx * dx + dy * dy || 1), 0, 1);
        const coverage = Math.min(1, radius + 0.5 - Math.hypot(offX - along * dx, offY - along * dy));
        if (coverage > 0) visit(y * width + x, coverage);
      }
    }
  };
  for (const [at, to] of line.entries()) {
    const from = line[Math.max(0, at - 1)];
    const segments = Math.max(1, Math.ceil(gapBetween(from, to) / SEGMENT));
    const [dx, dy] = [(to.x - from.x) / segments, (to.y - from.y) / segments];
    for (let done = 0; done < segments; done++) drawSegment({ x: from.x + done * dx, y: from.y + done * dy }, dx, dy);
  }
}

export function centroidOf(spots: readonly Spot[]): Spot {
  const mean = (axis: keyof Spot): number => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  return { x: mean('x'), y: mean('y') };
}
