import { GrowingArea } from '../area';

/** More goals than this share boxes, so that an estimate stays cheap. */
const MAX_BOXES = 8;

/** Groups a search's goals into a few bounding boxes. The distance to a box never exceeds that to a goal inside it. */
export class GoalBoxes {
  private readonly boxes: GrowingArea[] = [];

  /** The goals come in reading order. */
  constructor(goals: readonly (readonly [x: number, y: number])[]) {
    const perBox = Math.ceil(goals.length / MAX_BOXES);
    goals.forEach(([x, y], index) => {
      if (index % perBox === 0) this.boxes.push(new GrowingArea());
      this.boxes[this.boxes.length - 1].include(x, y);
    });
  }

  /** The distance to the nearest box, capped at `limit`. */
  distanceFrom(x: number, y: number, limit: number): number {
    let nearest = limit;
    for (const { left, top, right, bottom } of this.boxes) {
      nearest = Math.min(nearest, Math.max(left - x, 0, x - right) + Math.max(top - y, 0, y - bottom));
    }
    return nearest;
  }
}
