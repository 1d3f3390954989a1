import type { Rectangle } from 'electron';

export const USUAL_WORK_AREA: Rectangle = { x: 0, y: 0, width: 1920, height: 1040 };

export function isWhole({ x, y, width, height }: Partial<Rectangle>): boolean {
  return [x, y, width, height].every(Number.isInteger);
}

function overlap(a: Rectangle, b: Rectangle): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** The work areas of the displays, the primary one first. */
export class Screens {
  constructor(readonly workAreas: readonly Rectangle[]) {}

  matching(bounds: Rectangle): Rectangle {
    return this.workAreas.reduce((best, area) => (overlap(area, bounds) > overlap(best, bounds) ? area : best));
  }

  holds(bounds: Rectangle): boolean {
    return overlap(this.matching(bounds), bounds) === bounds.width * bounds.height;
  }
}
