/** More goals than this share boxes, so that an estimate stays cheap. */
const MAX_BOXES = 8;

/** The goals of a search in a few boxes, to which the distance is never more than to a goal inside. */
export class GoalBoxes {
  private readonly boxes: { left: number; top: number; right: number; bottom: number }[] = [];

  /** The goals come in reading order. */
  constructor(goals: readonly (readonly [x: number, y: number])[]) {
    const perBox = Math.ceil(goals.length / MAX_BOXES);
    goals.forEach(([x, y], index) => {
      if (index % perBox === 0) this.boxes.push({ left: x, top: y, right: x, bottom: y });
      const box = this.boxes[this.boxes.length - 1];
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x);
      box.bottom = y;
    });
  }

  /** Never more than `limit`. */
  distanceFrom(x: number, y: number, limit: number): number {
    let nearest = limit;
    for (const { left, top, right, bottom } of this.boxes) {
      nearest = Math.min(nearest, Math.max(left - x, 0, x - right) + Math.max(top - y, 0, y - bottom));
    }
    return nearest;
  }
}
