import type { Cell } from '../grid';
import type { SquareGrid } from './square-grid';

/** More goals than this share boxes, so that an estimate stays cheap. */
const MAX_BOXES = 8;

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Estimates the steps to the nearest goal. It never guesses too high, and neighbours differ by at most one. */
export class Compass {
  private readonly boxes: Box[] = [];

  constructor(
    private readonly grid: SquareGrid,
    goals: readonly Cell[],
  ) {
    const perBox = Math.ceil(goals.length / MAX_BOXES);
    Int32Array.from(goals)
      .sort()
      .forEach((goal, index) => {
        const [x, y] = grid.pointOf(goal);
        if (index % perBox === 0) this.boxes.push({ left: x, top: y, right: x, bottom: y });
        const box = this.boxes[this.boxes.length - 1];
        box.left = Math.min(box.left, x);
        box.right = Math.max(box.right, x);
        box.bottom = y;
      });
  }

  estimate(cell: Cell): number {
    const { grid } = this;
    const x = grid.xOf(cell);
    const y = grid.yOf(cell);
    let nearest = grid.width + grid.height;
    for (const { left, top, right, bottom } of this.boxes) {
      nearest = Math.min(nearest, Math.max(left - x, 0, x - right) + Math.max(top - y, 0, y - bottom));
    }
    return nearest;
  }
}
