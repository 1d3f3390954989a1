import { EIGHT_WAYS, nearestOf } from '#shared/game/steering';
import type { Spot } from '#shared/grid/geometry';
import { Cardinal } from '#shared/grid/square/cardinals';
import { clamp } from '#shared/util/numbers';
import type { Board } from '../board/board';
import type { Activity, DragReceiver } from '../shell/activity';
import type { Services } from '../shell/services';
import type { Ownership } from './ownership';
import { PlayerDrag } from './player-drag';

/** In CSS pixels. */
const EDGE_BAND = 32;
/** A press that moves this far is a drag. */
export const DRAG_THRESHOLD = 8;
const SWIPE = 30;
/** How far a press may miss the player and still drag it. A finger's is made for a child. */
const SLACK = { finger: 30, other: 14 } as const;
const EDGE_PAN_PER_MS = 0.9;
/** Panning waits this long, so that a cursor on its way to a control or out of the window does not pan. */
const EDGE_DELAY_MS = 120;
const PIXELS_PER_NOTCH = 100;
const PER_NOTCH = { zoom: 1.25, speed: 1.6 } as const;

interface ClientPoint {
  readonly clientX: number;
  readonly clientY: number;
}

interface Press {
  last: ClientPoint;
  dragged: boolean;
  readonly on: Activity | undefined;
  /** Set for the second press of a double click, which draws only if it becomes a drag. */
  receiverOnceDragged?: DragReceiver;
  /** Set for a press on the player, which is a click until it moves. */
  readonly grabbed?: { readonly receiver: DragReceiver; readonly event: PointerEvent };
}

/** Handles mouse, touch and pen on the board: hover, click, drag, wheel and panning at the window's edges. */
export class Pointer {
  private cursor: ClientPoint | undefined;
  private press: Press | undefined;
  /** Set while a press draws. */
  private dragReceiver: DragReceiver | undefined;
  private playerDrag: PlayerDrag | undefined;
  /** The pointer that pressed last. */
  private latest: number | undefined;
  private atEdgeFor = 0;
  private readonly pinch: Pinch;
  private readonly board: Board;
  private readonly stage: Services['stage'];
  private readonly notices: Services['notices'];

  constructor(
    { board, stage, notices }: Services,
    private readonly ownership: Ownership,
  ) {
    this.board = board;
    this.stage = stage;
    this.notices = notices;
    const { surface } = board;
    this.pinch = new Pinch(board);
    surface.addEventListener('pointerdown', (event) => this.onDown(event));
    surface.addEventListener('pointermove', (event) => this.onMove(event));
    // A mouse draws from this event, which `Ownership` blocks if a double click began on a button.
    surface.addEventListener('mousedown', (event) => this.onMainPress(event));
    for (const type of ['pointerup', 'lostpointercapture'] as const)
      surface.addEventListener(type, (event) => this.isStray(event) || this.endStroke());
    surface.addEventListener('pointercancel', (event) => this.isStray(event) || this.endStroke('abandon'));
    surface.addEventListener('click', (event) => this.onClick(event));
    surface.addEventListener('pointerleave', () => this.leave());
    addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    // Otherwise Chromium takes a quick drag for a fling, and uses up the next tap to stop it.
    surface.addEventListener('touchmove', (event) => this.press?.dragged === false || event.preventDefault(), {
      passive: false,
    });
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    addEventListener('blur', () => this.leave());
    addEventListener('blur', () => this.endStroke());
    // Once the keys are in use, a resting cursor must not drag the view away from the player.
    addEventListener('keydown', ({ key }) => ['Control', 'Shift'].includes(key) || this.leave());
  }

  /** Returns whether the view is being panned. */
  tick(elapsed: number): boolean {
    const { cursor, board } = this;
    if (!cursor) return false;
    // The maze may have moved under a resting cursor.
    this.hover(cursor);
    const dx = edgeSpeed(cursor.clientX, innerWidth);
    const dy = edgeSpeed(cursor.clientY, innerHeight);
    if ((dx === 0 && dy === 0) || board.camera.showsWholeMaze) {
      this.atEdgeFor = 0;
      return false;
    }
    this.atEdgeFor += elapsed;
    this.dragReceiver?.moveTo(this.spotUnder(cursor));
    const distance = EDGE_PAN_PER_MS * elapsed * board.camera.view.ratio;
    return this.atEdgeFor < EDGE_DELAY_MS || board.camera.panBy(dx * distance, dy * distance);
  }

  private onDown(event: PointerEvent): void {
    if (this.isStray(event)) return;
    this.latest = event.pointerId;
    if (this.isForChild && !event.isPrimary) {
      this.takeOver(event);
      return;
    }
    const dragged = this.pinch.update(event);
    const receiver = event.button === 0 && !dragged ? this.grab(event, event.pointerType) : undefined;
    this.press = { last: event, dragged, on: this.stage.live, grabbed: receiver && { receiver, event } };
    this.stage.live?.skip?.();
    this.board.surface.setPointerCapture(event.pointerId);
    if (this.press.dragged) this.endStroke('abandon');
    else if (event.pointerType !== 'mouse' && event.button === 0)
      this.beginStroke(this.stage.live?.dragReceiver, event);
  }

  /** A finger that comes down beside a resting hand leads at once, since a browser reports no click for it. */
  private takeOver(event: PointerEvent): void {
    const receiver = this.grab(event, event.pointerType);
    this.endStroke();
    this.press = undefined;
    this.playerDrag = receiver && new PlayerDrag(this.board, receiver, event);
  }

  /** Only the main button draws. The others pan. */
  private onMainPress(event: MouseEvent): void {
    if (!this.press || event.button !== 0) return;
    const dragReceiver = this.stage.live?.dragReceiver;
    if (this.ownership.isSecondPress && event.detail > 1) this.press.receiverOnceDragged = dragReceiver;
    else this.beginStroke(dragReceiver, event);
  }

  private beginStroke(dragReceiver: DragReceiver | undefined, point: ClientPoint): void {
    if (!dragReceiver) return;
    this.notices.decline();
    this.press = undefined;
    this.dragReceiver = dragReceiver;
    dragReceiver.press(this.spotUnder(point));
  }

  private endStroke(how: 'lift' | 'abandon' = 'lift'): void {
    this.dragReceiver?.[how]();
    this.playerDrag?.end(how);
    this.dragReceiver = this.playerDrag = undefined;
  }

  /** A small child leans on the screen with the other hand, so two touches are no pinch. */
  private get isForChild(): boolean {
    return this.stage.activity?.isLocked === true;
  }

  /** Whether it comes from a palm or another finger that touches the board in the middle of tracing, or rests on it. */
  private isStray({ pointerId, pointerType, type }: PointerEvent): boolean {
    if (this.playerDrag?.isUnderWay) return pointerId !== this.playerDrag.pointerId;
    return this.isForChild && pointerType === 'touch' && type !== 'pointerdown' && pointerId !== this.latest;
  }

  private grab(point: ClientPoint, pointerType = 'mouse'): DragReceiver | undefined {
    const { scale, view } = this.board.camera;
    const slack = pointerType === 'touch' ? SLACK.finger : SLACK.other;
    return this.stage.live?.grab?.(this.spotUnder(point), (slack * view.ratio) / scale);
  }

  private hover(point: ClientPoint): void {
    this.stage.live?.hover?.(this.spotUnder(point));
    this.board.surface.classList.toggle('grabbable', this.grab(point) !== undefined);
  }

  /** Returns whether the move belongs to a drag from the player. */
  private dragPlayer(event: PointerEvent): boolean {
    const { press } = this;
    if (press?.grabbed && press.on === this.stage.live && event.buttons !== 0) {
      const { receiver, event: first } = press.grabbed;
      if (Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DRAG_THRESHOLD) return true;
      this.notices.decline();
      this.leave();
      this.press = undefined;
      this.playerDrag = new PlayerDrag(this.board, receiver, first);
    }
    if (event.pointerId === this.playerDrag?.pointerId) this.playerDrag.move(event);
    return this.playerDrag !== undefined;
  }

  private onMove(event: PointerEvent): void {
    const { press, board } = this;
    if (this.isStray(event)) return;
    if (!this.isForChild && this.pinch.update(event)) {
      this.press = undefined;
      return;
    }
    // The release of a button outside the window may not have been reported.
    if (event.buttons === 0) this.endStroke();
    if (this.dragPlayer(event)) return;
    this.dragReceiver?.moveTo(this.spotUnder(event));
    if (!press || event.buttons === 0) {
      if (event.pointerType === 'touch') return;
      this.cursor = event;
      this.hover(event);
      if (edgeSpeed(event.clientX, innerWidth) || edgeSpeed(event.clientY, innerHeight)) board.redraw();
      return;
    }
    const dx = press.last.clientX - event.clientX;
    const dy = press.last.clientY - event.clientY;
    if (event.pointerType === 'touch' && board.camera.showsWholeMaze && Math.hypot(dx, dy) >= SWIPE) {
      // With nothing to pan, a swipe runs to the next junction.
      const across = dx > 0 ? Cardinal.West : Cardinal.East;
      const down = dy > 0 ? Cardinal.North : Cardinal.South;
      this.press = undefined;
      const { live } = this.stage;
      const straight = Math.abs(dx) > Math.abs(dy) ? across : down;
      const arrow = live?.steering?.hasDiagonals ? nearestOf(EIGHT_WAYS, { x: -dx, y: -dy }) : straight;
      live?.pressArrow?.(arrow, 'dash');
      live?.releaseArrow?.(arrow);
      return;
    }
    press.dragged ||= Math.hypot(dx, dy) >= DRAG_THRESHOLD;
    if (press.dragged && press.receiverOnceDragged) {
      this.beginStroke(press.receiverOnceDragged, press.last);
      press.receiverOnceDragged.moveTo(this.spotUnder(event));
      return;
    }
    if (!press.dragged || board.camera.showsWholeMaze) return;
    press.last = event;
    this.leave();
    board.camera.panBy(dx * board.camera.view.ratio, dy * board.camera.view.ratio);
    board.redraw();
  }

  private onClick(event: MouseEvent): void {
    const { press } = this;
    this.press = undefined;
    if (!press || press.dragged || press.on !== this.stage.live || this.ownership.isSecondPress) return;
    this.notices.decline();
    // A quick click can come before the frame that puts the tip in its place.
    this.board.draw(0);
    press.on?.click?.(this.spotUnder(event), this.cursor !== undefined && !this.ownership.isTipCovered);
  }

  private onWheel(event: WheelEvent): void {
    if (!this.ownership.ownsWheel(event)) return;
    event.preventDefault();
    if (!event.ctrlKey && this.stage.live?.changeSpeed?.(PER_NOTCH.speed ** notchesOf(event))) return;
    this.board.zoomBy(zoomOfWheel(event), this.spotUnder(event));
  }

  /** Forgets the cursor until it moves again. */
  leave(): void {
    if (this.cursor) this.stage.activity?.hover?.(undefined);
    this.cursor = undefined;
    this.atEdgeFor = 0;
  }

  private spotUnder(point: ClientPoint): Spot {
    return this.board.camera.toSpot(this.board.pixelUnder(point));
  }
}

export function zoomOfWheel(event: WheelEvent): number {
  return PER_NOTCH.zoom ** notchesOf(event);
}

function notchesOf({ deltaMode, deltaY }: WheelEvent): number {
  const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : (deltaY * PIXELS_PER_NOTCH) / 3;
  return clamp(-pixels / PIXELS_PER_NOTCH, -10, 10);
}

/** The pan speed from -1 to 1 for a cursor at that coordinate. It grows towards the window's edge. */
function edgeSpeed(at: number, length: number): number {
  const depth = EDGE_BAND - Math.min(at, length - 1 - at);
  return depth > 0 ? Math.sign(at - length / 2) * (0.3 + (0.7 * Math.min(depth, EDGE_BAND)) / EDGE_BAND) : 0;
}

/** Zooms around the midpoint of two fingers. */
class Pinch {
  private readonly fingers = new Map<number, ClientPoint>();

  constructor(private readonly board: Board) {
    for (const type of ['pointerup', 'pointercancel'] as const) {
      board.surface.addEventListener(type, ({ pointerId }) => this.fingers.delete(pointerId));
    }
  }

  /** Returns whether the event belongs to a pinch. */
  update(event: PointerEvent): boolean {
    if (event.pointerType !== 'touch') return false;
    const before = this.fingers.get(event.pointerId);
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    this.fingers.set(event.pointerId, event);
    if (!other) return false;
    const gap = (finger: ClientPoint): number =>
      Math.max(1, Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY));
    const middle = { clientX: (event.clientX + other.clientX) / 2, clientY: (event.clientY + other.clientY) / 2 };
    const { board } = this;
    board.zoomBy(gap(event) / gap(before ?? event), board.camera.toSpot(board.pixelUnder(middle)));
    return true;
  }
}
