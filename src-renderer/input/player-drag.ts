import { clamp } from '#shared/util/numbers';
import type { Board } from '../board/board';
import type { ScreenPoint } from '../board/paint/region';
import type { DragReceiver } from '../shell/activity';

/** In CSS pixels. A pointer that has come this far is tracing, and is not the first finger of a pinch. */
const UNDER_WAY = 40;
/** In CSS pixels. A resting finger trembles by less than this. */
const TREMBLE = 6;
/** The view scrolls while the pointer is further from its middle than this share of the way to its edge. */
const CALM_ZONE = 0.5;
/** At the edge, the view scrolls by this share of the pointer's own movement. */
const MOST_SCROLL = 0.7;

/**
 * A drag that began on the player. A view that followed the player would slide the maze under a resting finger, and so
 * draw on by itself. It is held instead, and scrolls only as the pointer moves, and only along that movement.
 */
export class PlayerDrag {
  readonly pointerId: number;
  isUnderWay = false;
  private readonly start: ScreenPoint;
  private readonly scrolledAt: { x: number; y: number };

  constructor(
    private readonly board: Board,
    private readonly receiver: DragReceiver,
    press: PointerEvent,
  ) {
    this.pointerId = press.pointerId;
    this.start = board.pixelUnder(press);
    this.scrolledAt = { ...this.start };
    board.camera.hold();
    board.surface.classList.add('grabbing');
    receiver.press(board.camera.toSpot(this.start));
  }

  move(event: PointerEvent): void {
    const { board, start } = this;
    const { camera } = board;
    // A browser reports one move a frame, and a quick hand turns several corners in that time.
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length > 0 ? moves : [event]) this.receiver.moveTo(camera.toSpot(board.pixelUnder(move)));
    const pixel = board.pixelUnder(event);
    this.isUnderWay ||= Math.hypot(pixel.x - start.x, pixel.y - start.y) >= UNDER_WAY * camera.view.ratio;
    const { left, top, width, height } = camera.freeArea;
    const [dx, dy] = [this.scrollAlong('x', pixel, left, width), this.scrollAlong('y', pixel, top, height)];
    if (!camera.showsWholeMaze && (dx !== 0 || dy !== 0)) camera.panBy(dx, dy);
    board.redraw();
  }

  end(how: 'lift' | 'abandon'): void {
    const { board } = this;
    this.receiver[how]();
    board.camera.release();
    board.surface.classList.remove('grabbing');
    board.redraw();
  }

  private scrollAlong(axis: 'x' | 'y', pixel: ScreenPoint, from: number, length: number): number {
    const moved = Math.abs(pixel[axis] - this.scrolledAt[axis]);
    if (moved < TREMBLE * this.board.camera.view.ratio) return 0;
    this.scrolledAt[axis] = pixel[axis];
    const outwards = (2 * (pixel[axis] - from)) / length - 1;
    const depth = clamp((Math.abs(outwards) - CALM_ZONE) / (1 - CALM_ZONE), 0, 1);
    return Math.sign(outwards) * depth * MOST_SCROLL * moved;
  }
}
