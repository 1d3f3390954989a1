import type { Board } from '../board/board';

interface Finger {
  readonly clientX: number;
  readonly clientY: number;
}

/** Two fingers zoom around their middle. */
export class Pinch {
  private readonly fingers = new Map<number, Finger>();

  constructor(private readonly board: Board) {
    for (const type of ['pointerup', 'pointercancel'] as const) {
      board.surface.addEventListener(type, ({ pointerId }) => this.fingers.delete(pointerId));
    }
  }

  /** Returns whether the event belongs to a pinch. */
  follow(event: PointerEvent): boolean {
    if (event.pointerType !== 'touch') return false;
    const before = this.fingers.get(event.pointerId);
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    this.fingers.set(event.pointerId, event);
    if (!other) return false;
    const gap = (finger: Finger): number =>
      Math.max(1, Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY));
    const middle = { clientX: (event.clientX + other.clientX) / 2, clientY: (event.clientY + other.clientY) / 2 };
    const { board } = this;
    board.zoomBy(gap(event) / gap(before ?? event), board.camera.toSpot(board.pixelUnder(middle)));
    return true;
  }
}
